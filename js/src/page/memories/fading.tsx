import { useState } from 'react'
import { useAnswer } from '../store.ts'
import { Empty, Problem } from '../ui/text.tsx'
import { some, useWords } from '../words.ts'
import { Cards } from './cards.tsx'

export function Fading() {
  const t = useWords()
  const [page, setPage] = useState(1)
  const { value: fading, error } = useAnswer('fading', { page })
  if (!fading) return <Problem error={error} />
  const { withinDays: days, nearest } = fading
  if (fading.total === 0) {
    return (
      <Empty title={t(`Nothing fades within ${days} days`, `${days} 天内没有会淡忘的记忆`)}>
        {nearest &&
          t(`The nearest has ${some(nearest.days, 'day')} left.`, `最近的一条还有 ${t.number(nearest.days)} 天。`)}
      </Empty>
    )
  }
  return (
    <>
      <p className="mk-hint">
        {t(
          `These fade within ${days} days unless they are used or kept. A faded memory is not deleted: it comes up only when it is asked about.`,
          `这些记忆如果不再用到，会在 ${days} 天内淡忘。淡忘不是删除：问起时仍能找到。`,
        )}
      </p>
      <Cards listing={fading} filter={{ fading: true }} onPage={setPage} />
    </>
  )
}
