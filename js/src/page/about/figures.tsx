import { useNavigation } from '../navigation.ts'
import { usePage } from '../store.ts'
import { MARKS, STATUSES, useWords } from '../words.ts'

const NONE = '—'

/** The five figures. Each leads to what it counts. */
export function Figures() {
  const t = useWords()
  const { list, go } = useNavigation()
  const { counts, injected } = usePage().snapshot ?? {}
  const shelves = [
    ['active', t(...STATUSES.active)],
    ['pinned', t(...MARKS.pinned)],
    ['resolved', t(...STATUSES.resolved)],
    ['archived', t(...STATUSES.archived)],
  ] as const
  return (
    <div className="mk-figures" role="group" aria-label={t('Figures', '概况')}>
      {shelves.map(([shelf, label]) => (
        <button key={shelf} type="button" onClick={() => list({ shelf })}>
          <b>{counts ? t.number(counts[shelf]) : NONE}</b>
          <span>{label}</span>
        </button>
      ))}
      <button type="button" onClick={() => go({ tab: 'recall' })}>
        <b>
          {injected ? t.number(injected.count) : NONE}
          {injected && (
            <small>{t(` · ${t.number(injected.chars)} chars`, ` 条 · ${t.number(injected.chars)} 字`)}</small>
          )}
        </b>
        <span>{t('Last sent', '上次发送')}</span>
      </button>
    </div>
  )
}
