import { useState } from 'react'
import { useAnswer, usePage } from '../store.ts'
import { TextButton } from '../ui/buttons.tsx'
import { Search } from '../ui/inputs.tsx'
import { Badge, Empty, Group } from '../ui/text.tsx'
import { useWords } from '../words.ts'
import { type Occurrence, useFinish, usePlan } from './plan.ts'
import { PutOff } from './reminder-dialogs.tsx'

/** A store may have thousands of due memories. */
const MOST_ROWS = 200

const isPast = ({ at }: Occurrence) => Date.parse(at) <= Date.now()

/** Each reminder at its next time or, for a period in words, each time in it. */
export function Upcoming({ reminders }: { reminders: Occurrence[] }) {
  const t = useWords()
  const [period, setPeriod] = useState('')
  if (reminders.length === 0) {
    return (
      <Empty title={t('Nothing is coming up', '没有待办的提醒')}>
        {t('Set a reminder here, or ask the agent to remind you.', '可以在这里新建提醒，或让智能体到时提醒你。')}
      </Empty>
    )
  }
  return (
    <>
      <div className="mk-row">
        <Search
          label={t('Show a period, such as "next month"', '查看一段时间，例如“下个月”')}
          value={period}
          onChange={setPeriod}
        />
      </div>
      {period.trim() ? (
        <Period words={period} />
      ) : (
        <>
          <Rows title={t('Ahead', '接下来')} all={reminders.filter((one) => !isPast(one))} />
          <Rows title={t('Came due, still open', '已到期，未结案')} all={reminders.filter(isPast).toReversed()} />
        </>
      )}
    </>
  )
}

function Period({ words }: { words: string }) {
  const t = useWords()
  const { value, error } = useAnswer('plan', { action: 'upcoming', at: words })
  if (error) return <p className="mk-hint">{t.failure(error)}</p>
  if (value?.items?.length === 0) return <Empty title={t('Nothing is due then', '这段时间没有安排')} />
  return <Rows title={words} all={value?.items ?? []} />
}

function Rows({ title, all }: { title: string; all: Occurrence[] }) {
  return (
    <Group title={title} total={all.length}>
      {all.slice(0, MOST_ROWS).map((one) => (
        <Row key={one.id + one.at} one={one} />
      ))}
    </Group>
  )
}

function Row({ one }: { one: Occurrence }) {
  const t = useWords()
  const plan = usePlan()
  const finish = useFinish()
  const { inspect } = usePage()
  const [puttingOff, setPuttingOff] = useState(false)
  const { id, at, text, timer, repeat, project } = one
  const weekday = new Date(at).toLocaleDateString(t.language, { weekday: 'short' })
  return (
    <li className="mk-row">
      <div className="mk-grow">
        <p className="mk-text mk-folded">
          {text} {!timer && <Badge>{t('Memory', '记忆')}</Badge>}
        </p>
        <div className="mk-meta">
          <span>{`${t.minute(at)} ${weekday}`}</span>
          {repeat && <span>{repeat}</span>}
          {project && <span title={project}>{t.scope(project)}</span>}
        </div>
      </div>
      <div className="mk-actions">
        {!repeat && isPast(one) && <TextButton onClick={() => finish(one)}>{t('Done', '完成')}</TextButton>}
        {repeat && !isPast(one) && (
          <TextButton onClick={() => plan({ action: 'skip', timer_id: id, at }, t('Skipped once', '已跳过这一次'))}>
            {t('Skip', '跳过')}
          </TextButton>
        )}
        <TextButton onClick={() => setPuttingOff(true)}>{t('Put off', '推迟')}</TextButton>
        {timer ? (
          <TextButton onClick={() => plan({ action: 'cancel', timer_id: id }, t('Cancelled', '已取消'))}>
            {repeat ? t('Stop', '停止') : t('Cancel', '取消')}
          </TextButton>
        ) : (
          <TextButton onClick={() => inspect(id)}>{t('Details', '详情')}</TextButton>
        )}
      </div>
      {puttingOff && <PutOff one={one} onClose={() => setPuttingOff(false)} />}
    </li>
  )
}
