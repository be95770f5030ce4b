import { useRef, useState } from 'react'
import type { Payload, Reply } from '../../web/routes.ts'
import { IconButton } from '../ui/buttons.tsx'
import { Check } from '../ui/inputs.tsx'
import { useWords } from '../words.ts'
import { Actions } from './actions.tsx'
import { CardView } from './card.tsx'
import { SelectionBar } from './selection-bar.tsx'

/** State that starts afresh when a filter changes. */
export function usePerFilter<Value>(filter: object, initial: Value) {
  const key = JSON.stringify(filter)
  const [state, setState] = useState({ key, value: initial })
  if (state.key !== key) setState({ key, value: initial })
  const set = (value: Value) => setState((now) => (now.key === key ? { key, value } : now))
  return [state.value, set] as const
}

interface Props {
  listing: Reply<'list'>
  /** What the listing is a page of. */
  filter: Payload<'matches'>
  onPage(page: number): void
}

/** A page of cards, with the way to the other pages and to act on many. */
export function Cards({ listing: { cards, total, page, pages }, filter, onPage }: Props) {
  const t = useWords()
  const top = useRef<HTMLDivElement>(null)
  const [selected, select] = usePerFilter<string[]>(filter, [])
  const toggle = (id: string, on: boolean) => select(on ? [...selected, id] : selected.filter((other) => other !== id))

  function turnTo(wanted: number) {
    onPage(wanted)
    top.current?.scrollIntoView({ block: 'start' })
  }

  return (
    <div ref={top} className="mk-cards">
      <SelectionBar filter={filter} total={total} selected={selected} onSelect={select} />
      {cards.map((card) => (
        <CardView
          key={card.id}
          card={card}
          lead={
            <Check
              aria-label={t('Select', '选择')}
              aria-description={card.text.slice(0, 80)}
              checked={selected.includes(card.id)}
              onChange={(on) => toggle(card.id, on)}
            />
          }
        >
          <Actions card={card} />
        </CardView>
      ))}
      {pages > 1 && (
        <div className="mk-row mk-end mk-meta" role="group" aria-label={t('Pages', '翻页')}>
          <IconButton
            icon="left"
            label={t('Previous page', '上一页')}
            disabled={page === 1}
            onClick={() => turnTo(page - 1)}
          />
          {`${page} / ${pages}`}
          <IconButton
            icon="right"
            label={t('Next page', '下一页')}
            disabled={page === pages}
            onClick={() => turnTo(page + 1)}
          />
        </div>
      )}
    </div>
  )
}
