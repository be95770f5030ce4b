// The small pieces that every block is made of.
import { type ReactNode, useId } from 'react'
import { useWords } from '../words.ts'

export type Tone = 'urgent' | 'soon' | 'distant' | 'good' | 'accent'

/** The ref of something that must be seen when it appears. */
export function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' })
}

function revealInDialog(element: HTMLElement | null): void {
  if (element?.closest(':modal')) reveal(element)
}

export function Badge({ tone, title, children }: { tone?: Tone; title?: string; children: ReactNode }) {
  return (
    <span className="mk-badge" data-tone={tone} title={title}>
      {children}
    </span>
  )
}

export function Notice({ tone = 'soon', action, children }: { tone?: Tone; action?: ReactNode; children: ReactNode }) {
  return (
    <div
      ref={tone === 'urgent' ? revealInDialog : undefined}
      className="mk-notice"
      data-tone={tone}
      role={tone === 'urgent' ? 'alert' : undefined}
    >
      <div className="mk-grow">{children}</div>
      {action}
    </div>
  )
}

export function Problem({ error }: { error: Error | undefined }) {
  const t = useWords()
  return error && <Notice tone="urgent">{t.failure(error)}</Notice>
}

export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="mk-empty">
      <b>{title}</b>
      {children}
    </div>
  )
}

interface BlockProps {
  title: string
  hint?: string
  action?: ReactNode
  children?: ReactNode
}

export function Block({ title, hint, action, children }: BlockProps) {
  const id = useId()
  return (
    <section className="mk-block" aria-labelledby={id}>
      <div className="mk-row">
        <div className="mk-grow">
          <h3 id={id}>{title}</h3>
          {hint && <p className="mk-hint">{hint}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  )
}

/** Names and values. A row with no value is left out. */
export function Facts({ rows }: { rows: [name: string, value: ReactNode][] }) {
  return (
    <dl className="mk-facts">
      {rows
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  )
}

interface GroupProps {
  title: string
  /** How many there are, if not all are listed. */
  total?: number | undefined
  /** A long list scrolls in a box of its own. */
  boxed?: boolean
  children: ReactNode[]
}

/** A titled list, which is left out when it is empty. */
export function Group({ title, boxed, children, total = children.length }: GroupProps) {
  if (children.length === 0) return null
  return (
    <div className="mk-group">
      <h4>
        {title}
        <span>{total > children.length ? `${children.length} / ${total}` : total}</span>
      </h4>
      <ul className={boxed ? 'mk-lines mk-boxed' : 'mk-lines'} aria-label={title} tabIndex={boxed ? 0 : undefined}>
        {children}
      </ul>
    </div>
  )
}
