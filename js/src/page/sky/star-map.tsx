import { useRef, useState } from 'react'
import { useAnswer } from '../store.ts'
import { useModal } from '../ui/dialog.tsx'
import { Empty, Problem } from '../ui/text.tsx'
import { ToastBar } from '../ui/toast.tsx'
import { MARKS, memories, some, STATUSES, useWords } from '../words.ts'
import { SkyCanvas } from './canvas.tsx'
import { Chosen, Tags } from './chosen.tsx'
import { colourOf, hueOf, RESOLVED_HUE } from './colours.ts'
import type { Choice, Graph } from './orders.ts'

export function StarMap() {
  const t = useWords()
  const { value: graph, error } = useAnswer('map', {})
  if (!graph) return <Problem error={error} />
  if (graph.stars.length > 0) return <Atlas graph={graph} />
  return (
    <Empty title={t('The map is empty', '记忆图还是空的')}>
      {t('Each memory will be a star, joined to others by its tags.', '每条记忆会是一颗星，靠标签彼此相连。')}
    </Empty>
  )
}

/** It is always a dialog element, so that filling the window keeps the canvas and its layout. */
function Atlas({ graph }: { graph: Graph }) {
  const t = useWords()
  const ref = useRef<HTMLDialogElement>(null)
  const [full, setFull] = useState(false)
  const [choice, setChoice] = useState<Choice>()
  useModal(ref, () => setFull(false), full)
  return (
    <dialog ref={ref} className="mk-atlas" role={full ? undefined : 'group'} aria-label={t('Map', '记忆图')}>
      <SkyCanvas graph={graph} choice={choice} full={full} onChoice={setChoice} onFull={setFull} />
      <div className="mk-stack">
        <Legend graph={graph} />
        <Tags choice={choice} onChoice={setChoice} />
        <Chosen choice={choice} onChoice={setChoice} />
      </div>
      {full && <ToastBar />}
    </dialog>
  )
}

const SCALE = `linear-gradient(90deg, ${[0, 0.25, 0.5, 0.75, 1].map((freshness) => colourOf(hueOf(freshness))).join()})`

function Legend({ graph: { stars, omittedStars, omittedTags, freshDays } }: { graph: Graph }) {
  const t = useWords()
  return (
    <div>
      <div className="mk-legend">
        <span>
          {t(...MARKS.fading)}
          <i className="mk-scale" style={{ background: SCALE }} />
          {t(`${freshDays}+ days`, `${freshDays} 天以上`)}
        </span>
        <span>
          <i className="mk-dot" style={{ color: colourOf(RESOLVED_HUE) }} />
          {t(...STATUSES.resolved)}
        </span>
        <span>
          <i className="mk-dot" />
          {t('Tag', '标签')}
        </span>
        <span>{memories(t, stars.length)}</span>
      </div>
      {omittedStars + omittedTags > 0 && (
        <p className="mk-hint">
          {t('Left out, to keep it readable: ', '为了看得清，没有画出：')}
          {[
            omittedStars > 0 &&
              t(some(omittedStars, 'weaker memory', 'weaker memories'), `${t.number(omittedStars)} 条较弱的记忆`),
            omittedTags > 0 && t(some(omittedTags, 'rarer tag'), `${t.number(omittedTags)} 个较少用的标签`),
          ]
            .filter(Boolean)
            .join(t(', ', '、'))}
        </p>
      )}
    </div>
  )
}
