// A reminder, a heartbeat or an outage. It opens to show what the model was told.
import { useWords } from '../page/words.ts'
import type { Notice } from '../plugin/activity.ts'
import { Glyph } from './glyph.tsx'

export function NoticeCard({ summary, text, time, outage }: Notice) {
  const t = useWords()
  return (
    <details className="mkc mkc-card" lang={t.language} open={outage}>
      <summary className="mkc-head">
        <Glyph name={outage ? 'memory' : 'bell'} />
        <span className="mkc-title">{outage ? t('Memory is off', '记忆已停用') : summary}</span>
        <time>{t.minute(time)}</time>
        <Glyph name="open" />
      </summary>
      <p className="mkc-body">{text}</p>
    </details>
  )
}

/** The host's node for the message that started a turn, when no person did. */
export interface WakeProps {
  node: { data: { time: number; content: { text?: string }[]; source?: { kind?: string; summary?: string } } }
}

export function isOurWake({ node }: WakeProps): boolean {
  return node.data.source?.kind === 'plugin:mindkeep'
}

export function Wake({ node: { data } }: WakeProps) {
  const text = data.content.map((block) => block.text).join('\n')
  return <NoticeCard summary={data.source?.summary ?? ''} text={text} time={data.time} outage={false} />
}
