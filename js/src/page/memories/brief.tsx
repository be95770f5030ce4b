import type { Brief } from '../client.ts'
import { usePage } from '../store.ts'
import { Group } from '../ui/text.tsx'

interface Props {
  title: string
  briefs: Brief[]
  total?: number
  /** By default a line opens the memory's details. */
  onOpen?(id: string): void
}

/** Memories on a line each, which leads to it. */
export function Briefs({ title, briefs, total, onOpen }: Props) {
  const { inspect } = usePage()
  return (
    <Group title={title} total={total}>
      {briefs.map(({ id, text }) => (
        <li key={id} className="mk-brief">
          <button type="button" title={text} onClick={() => (onOpen ?? inspect)(id)}>
            {text}
          </button>
        </li>
      ))}
    </Group>
  )
}
