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
      {briefs.map((brief) => (
        <BriefLine key={brief.id} brief={brief} onOpen={onOpen ?? inspect} />
      ))}
    </Group>
  )
}

export function BriefLine({ brief: { id, text }, onOpen }: { brief: Brief; onOpen(id: string): void }) {
  return (
    <li className="mk-brief">
      <button type="button" title={text} onClick={() => onOpen(id)}>
        {text}
      </button>
    </li>
  )
}
