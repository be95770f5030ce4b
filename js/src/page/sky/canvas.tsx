import { useEffect, useRef, useState } from 'react'
import { IconButton } from '../ui/buttons.tsx'
import { useWords } from '../words.ts'
import { launch, type Launched } from './launch.ts'
import type { Choice, Graph } from './orders.ts'
import { watchInput, watchSurroundings, ZOOM_STEP } from './watch.ts'

interface Props {
  graph: Graph
  choice: Choice | undefined
  full: boolean
  onChoice(choice: Choice | undefined): void
  onFull(full: boolean): void
}

export function SkyCanvas({ graph, choice, full, onChoice, onFull }: Props) {
  const t = useWords()
  const frame = useRef<HTMLDivElement>(null)
  const [sky, setSky] = useState<Launched>()
  const [spin, setSpin] = useState(() => !matchMedia('(prefers-reduced-motion: reduce)').matches)

  useEffect(() => {
    // A canvas can be handed over only once, so each sky gets a new one.
    const canvas = Object.assign(document.createElement('canvas'), { tabIndex: 0, role: 'img' })
    frame.current?.prepend(canvas)
    const launched = launch(canvas, (report) => {
      if (report.type === 'chosen') onChoice(report.choice)
      else canvas.toggleAttribute('data-over', report.over)
    })
    const watching = new AbortController()
    watchInput(canvas, launched.send, watching.signal)
    watchSurroundings(canvas, launched.send, watching.signal)
    setSky(launched)
    return () => {
      watching.abort()
      launched.stop()
      canvas.remove()
    }
  }, [onChoice])

  const label = t('Map of memories. Arrow keys turn it, and + and - zoom.', '记忆图。方向键旋转，加号和减号缩放。')
  useEffect(() => frame.current?.firstElementChild?.setAttribute('aria-label', label), [sky, label])
  useEffect(() => sky?.send({ type: 'graph', graph }), [sky, graph])
  useEffect(() => sky?.send({ type: 'choose', choice }), [sky, choice])
  useEffect(() => sky?.send({ type: 'spin', on: spin }), [sky, spin])

  return (
    <div ref={frame} className="mk-sky">
      <div className="mk-sky-tools">
        <IconButton
          icon={spin ? 'pause' : 'play'}
          label={spin ? t('Pause', '暂停旋转') : t('Spin', '继续旋转')}
          onClick={() => setSpin(!spin)}
        />
        <IconButton
          data-repeats
          icon="plus"
          label={t('Zoom in', '放大')}
          onClick={() => sky?.send({ type: 'zoom', factor: ZOOM_STEP })}
        />
        <IconButton
          data-repeats
          icon="minus"
          label={t('Zoom out', '缩小')}
          onClick={() => sky?.send({ type: 'zoom', factor: 1 / ZOOM_STEP })}
        />
        <IconButton icon="reset" label={t('Reset the view', '复位')} onClick={() => sky?.send({ type: 'reset' })} />
        <IconButton
          icon={full ? 'shrink' : 'expand'}
          label={full ? t('Leave the full window', '退出全窗口') : t('Fill the window', '铺满窗口')}
          onClick={() => onFull(!full)}
        />
      </div>
    </div>
  )
}
