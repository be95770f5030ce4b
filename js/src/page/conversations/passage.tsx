import type { ReactNode } from 'react'
import type { Reply } from '../../web/routes.ts'
import { GLOSSARY } from '../../generated/glossary.ts'
import { useAnswer } from '../store.ts'
import { Dialog } from '../ui/dialog.tsx'
import { Problem } from '../ui/text.tsx'
import { nameIn, useWords, type Words } from '../words.ts'

export type Passage = Reply<'passages'>['passages'][number]

const SPEAKERS = { user: GLOSSARY.actors.person, assistant: GLOSSARY.actors.agent }

export function titleOf(t: Words, title: string | undefined): string {
  return title || t('An untitled conversation', '未命名的对话')
}

function Speech({ passage, folded }: { passage: Passage; folded?: boolean }) {
  const t = useWords()
  return passage.lines.map(({ role, text }, index) => (
    <div key={index} className="mk-speech">
      <span className="mk-hint">{nameIn(t, SPEAKERS, role)}</span>
      <p className={folded ? 'mk-text mk-folded' : 'mk-text'}>{text}</p>
    </div>
  ))
}

export function PassageCard({ passage, children }: { passage: Passage; children: ReactNode }) {
  const t = useWords()
  return (
    <article className="mk-card">
      <b className="mk-clipped">{titleOf(t, passage.title)}</b>
      <Speech passage={passage} folded />
      <div className="mk-row mk-foot">
        <div className="mk-meta">
          <span>{t.minute(passage.at)}</span>
          {passage.project && <span>{t.scope(passage.project)}</span>}
        </div>
        <div className="mk-actions">{children}</div>
      </div>
    </article>
  )
}

/** A passage in full, with what was said before and after it. */
export function Around({ id, title, onClose }: { id: string; title: string | undefined; onClose(): void }) {
  const t = useWords()
  const { value, error } = useAnswer('passages', { query: id })
  return (
    <Dialog title={titleOf(t, title)} onClose={onClose}>
      <Problem error={error} />
      {value?.passages.map((passage) => (
        <div key={passage.id} className="mk-exchange" aria-current={passage.id === id}>
          <time className="mk-hint">{t.minute(passage.at)}</time>
          <Speech passage={passage} />
        </div>
      ))}
    </Dialog>
  )
}

export function ConversationTitle({ id }: { id: string }) {
  const t = useWords()
  const { value } = useAnswer('titles', { ids: [id] })
  if (!value) return '…'
  return id in value.titles
    ? titleOf(t, value.titles[id])
    : t('A conversation that cannot be searched here', '一段在这里搜不到的对话')
}
