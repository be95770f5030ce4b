// The quiet line under a reply.
import { useState } from 'react'
import { Shell } from '../page/shell.tsx'
import { memories, useWords, type Words } from '../page/words.ts'
import type { Activity } from '../plugin/activity.ts'
import { Glyph } from './glyph.tsx'
import { MemoryList } from './memory-list.tsx'
import { NoticeCard } from './notice.tsx'
import { Unsaved } from './unsaved.tsx'
import { refreshActivity, useActivity } from './use-activity.ts'

export interface TurnProps {
  sessionId: string
  turn: { turn: number }
  /** The host has a place above the reply for the notice that woke a conversation. */
  showsWakes: boolean
}

export function TurnLine({ sessionId, turn, showsWakes }: TurnProps) {
  const t = useWords()
  const activity = useActivity(sessionId, turn.turn)
  const [open, setOpen] = useState(false)
  if (!activity) return null
  const counts = countsOf(t, activity)
  const notices = activity.notices.slice(activity.isWake && showsWakes ? 1 : 0)
  if (!counts && !activity.unsaved && notices.length === 0) return null
  function toggle() {
    if (!open) refreshActivity()
    setOpen(!open)
  }
  return (
    <div className="mkc mkc-turn" lang={t.language}>
      {notices.map((notice) => (
        <NoticeCard key={notice.text} {...notice} />
      ))}
      {counts && (
        <button type="button" className="mkc-head" aria-expanded={open} onClick={toggle}>
          <Glyph name="memory" />
          {counts}
          <Glyph name="open" />
        </button>
      )}
      {activity.unsaved && <Unsaved conversation={sessionId} words={activity.unsaved.words} />}
      {open && (
        <Shell>
          <MemoryList activity={activity} />
        </Shell>
      )}
    </div>
  )
}

function countsOf(t: Words, { recalled = [], saved = [], changed = [] }: Activity): string {
  const parts = [
    recalled.length > 0 && t('Recalled ', '想起 ') + memories(t, recalled.length),
    saved.length > 0 && t('Saved ', '记下 ') + memories(t, saved.length),
    changed.length > 0 && t('Changed ', '改动 ') + memories(t, changed.length),
  ]
  return parts.filter(Boolean).join(' · ')
}
