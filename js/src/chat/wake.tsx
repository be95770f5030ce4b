// The message by which a reminder or a heartbeat started a turn.
import { useWords } from '../page/words.ts'
import { Glyph } from './glyph.tsx'

export interface WakeProps {
  node: { data: { time: number; content: { text?: string }[]; source?: { kind?: string; summary?: string } } }
}

export function isOurWake({ node }: WakeProps): boolean {
  return node.data.source?.kind === 'plugin:mindkeep'
}

export function Wake({ node: { data } }: WakeProps) {
  const t = useWords()
  return (
    <details className="mkc mkc-wake" lang={t.language}>
      <summary className="mkc-head">
        <Glyph name="bell" />
        <span className="mkc-title">{data.source?.summary}</span>
        <time>{t.minute(data.time)}</time>
        <Glyph name="open" />
      </summary>
      <p className="mkc-body">{data.content.map(({ text }) => text).join('\n')}</p>
    </details>
  )
}
