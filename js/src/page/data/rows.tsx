// The lists that import and diff both show.
import { GLOSSARY } from '../../generated/glossary.ts'
import type { Reply } from '../../web/routes.ts'
import { Badge, Group } from '../ui/text.tsx'
import { nameIn, useWords } from '../words.ts'

type Imported = Reply<'import'>

export function Rows({ title, rows, total }: { title: string; rows: Imported['preview']; total: number }) {
  const t = useWords()
  return (
    <Group boxed title={title} total={total}>
      {rows.map(({ title: heading, text, kind, status }, index) => (
        <li key={index} className="mk-row mk-top">
          <p className="mk-grow mk-text">
            {heading && <b>{heading} </b>}
            {text}
          </p>
          {status !== 'active' && <Badge>{nameIn(t, GLOSSARY.recordStatuses, status)}</Badge>}
          <Badge>{nameIn(t, GLOSSARY.recordKinds, kind)}</Badge>
        </li>
      ))}
    </Group>
  )
}

export function Skips({ title, skips, total }: { title: string; skips: Imported['skips']; total: number }) {
  const t = useWords()
  return (
    <Group boxed title={title} total={total}>
      {skips.map(({ text, file, entry, message, field }, index) => (
        <li key={index}>
          <p className="mk-text">{text}</p>
          <p className="mk-hint">
            {[file ?? t(`Entry ${entry}`, `第 ${entry} 条`), t.failure({ message, field })].join(t(': ', '：'))}
          </p>
        </li>
      ))}
    </Group>
  )
}
