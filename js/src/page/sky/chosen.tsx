// What is chosen on the map. Its buttons also lead from tag to star without a mouse.
import { useEffect, useRef, useState } from 'react'
import { Actions } from '../memories/actions.tsx'
import { Briefs } from '../memories/brief.tsx'
import { CardView } from '../memories/card.tsx'
import { Particulars } from '../memories/details.tsx'
import { useAnswer } from '../store.ts'
import { Search } from '../ui/inputs.tsx'
import { Problem } from '../ui/text.tsx'
import { useWords } from '../words.ts'
import type { Choice } from './orders.ts'

interface Props {
  choice: Choice | undefined
  onChoice(choice: Choice | undefined): void
}

export function Chosen({ choice, onChoice }: Props) {
  if (!choice) return null
  const View = choice.type === 'star' ? Star : Tagged
  return <View key={choice.key} name={choice.key} onOpen={(key) => onChoice({ type: 'star', key })} />
}

interface ChosenProps {
  name: string
  onOpen(id: string): void
}

/** Brings what was chosen into view, and gives it the focus, once it has arrived. */
function useRevealed(arrived: boolean) {
  const ref = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const { current: element } = ref
    if (!document.activeElement?.matches('canvas')) element?.focus({ preventScroll: true })
    element?.querySelector('article, li')?.scrollIntoView({ block: 'nearest' })
  }, [arrived])
  return { ref, tabIndex: -1, className: 'mk-stack' }
}

function Star({ name: id, onOpen }: ChosenProps) {
  const t = useWords()
  const { value: detail, error } = useAnswer('entry', { id })
  const revealed = useRevealed(Boolean(detail))
  if (!detail) return error?.code === 'not_found' ? null : <Problem error={error} />
  return (
    <div {...revealed}>
      <CardView card={detail.card}>
        <Actions card={detail.card} />
      </CardView>
      <Particulars detail={detail} />
      <Briefs title={t('Sharing its tags', '标签相同的记忆')} briefs={detail.related} onOpen={onOpen} />
    </div>
  )
}

function Tagged({ name: tag, onOpen }: ChosenProps) {
  const { value, error } = useAnswer('tagged', { tag })
  const revealed = useRevealed(Boolean(value))
  if (!value) return <Problem error={error} />
  return (
    <div {...revealed}>
      <Briefs title={`#${tag}`} briefs={value.entries} total={value.total} onOpen={onOpen} />
    </div>
  )
}

/** The commonest tags, or those that a search finds, whether they are drawn or not. */
export function Tags({ choice, onChoice }: Props) {
  const t = useWords()
  const [query, setQuery] = useState('')
  const { value, error } = useAnswer('tags', { query })
  const isChosen = (name: string) => choice?.type === 'tag' && choice.key === name
  return (
    <div className="mk-badges">
      <Search label={t('Find a tag', '查找标签')} value={query} onChange={setQuery} />
      {value?.tags.map(({ name, count }) => (
        <button
          key={name}
          type="button"
          className="mk-chip"
          aria-pressed={isChosen(name)}
          onClick={() => onChoice(isChosen(name) ? undefined : { type: 'tag', key: name })}
        >
          #{name} <span>{t.number(count)}</span>
        </button>
      ))}
      {query && value?.tags.length === 0 && <span className="mk-hint">{t('No such tag', '没有这个标签')}</span>}
      <Problem error={error} />
    </div>
  )
}
