import { type KeyboardEvent, type ReactNode, useContext, useId, useRef } from 'react'
import { ShownContext } from '../store.ts'

interface Props<Key extends string> {
  label: string
  tabs: { key: Key; label: string; content: ReactNode }[]
  current: Key
  /** Tabs within a tab. */
  minor?: boolean
  onChange(key: Key): void
}

/** A tab that was opened is kept, so that what was typed in it is there on the way back. */
export function Tabs<Key extends string>({ label, tabs, current, minor, onChange }: Props<Key>) {
  const id = useId()
  const shown = useContext(ShownContext)
  const opened = useRef(new Set<Key>()).current.add(current)

  function move(event: KeyboardEvent) {
    const at = tabs.findIndex(({ key }) => key === current)
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key]
    const next = to === undefined ? undefined : tabs.at(to)
    if (!next) return
    event.preventDefault()
    onChange(next.key)
    document.getElementById(id + next.key)?.focus()
  }

  return (
    <>
      <div className={minor ? 'mk-segments' : 'mk-tabs'} role="tablist" aria-label={label} onKeyDown={move}>
        {tabs.map((tab) => (
          <button
            key={tab.key}
            id={id + tab.key}
            type="button"
            role="tab"
            aria-selected={tab.key === current}
            tabIndex={tab.key === current ? 0 : -1}
            onClick={() => onChange(tab.key)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      {tabs
        .filter(({ key }) => opened.has(key))
        .map(({ key, content }) => (
          <div key={key} className="mk-stack" role="tabpanel" aria-labelledby={id + key} hidden={key !== current}>
            <ShownContext.Provider value={shown && key === current}>{content}</ShownContext.Provider>
          </div>
        ))}
    </>
  )
}
