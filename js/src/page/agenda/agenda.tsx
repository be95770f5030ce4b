import { useState } from 'react'
import { GLOSSARY } from '../../generated/glossary.ts'
import { AllowNotifications } from '../reminders/notifications.tsx'
import { useAnswer } from '../store.ts'
import { Button, ConfirmButton, TextButton } from '../ui/buttons.tsx'
import { Badge, Block, Empty, Group, Problem } from '../ui/text.tsx'
import { nameIn, useWords } from '../words.ts'
import { Goal } from './goal.tsx'
import { type Item, usePlan, useSettle } from './plan.ts'
import { NewReminder } from './reminder-dialogs.tsx'
import { Upcoming } from './upcoming.tsx'

/** The next wake changes with what conversations do, which changes no file that the page follows. */
const ALWAYS = () => true

const ENDINGS = { ...GLOSSARY.recordStatuses, active: ['Reminded', '已提醒'] } as const

export function Agenda() {
  const t = useWords()
  const plan = usePlan()
  const settle = useSettle()
  const [adding, setAdding] = useState(false)
  const { value, error } = useAnswer('agenda', {})
  const nextWake = useAnswer('nextWake', {}, ALWAYS).value
  if (!value) return <Problem error={error} />
  const { goals, reminders, inert, conflicts, past } = value
  const add = (
    <Button icon="plus" onClick={() => setAdding(true)}>
      {t('New reminder', '新建提醒')}
    </Button>
  )
  return (
    <>
      {conflicts.length > 0 && (
        <Block
          title={t('Changed on two computers', '两台电脑都改过')}
          hint={t('The other version is the one in use.', '目前使用的是另一个版本。')}
        >
          <Group title={t('Versions set aside', '被搁置的版本')}>
            {conflicts.map((item) => (
              <li key={item.id} className="mk-row">
                <Line item={item} whole />
                <TextButton onClick={() => settle(item, true)}>{t('Use this one', '改用这个')}</TextButton>
                <ConfirmButton
                  icon="trash"
                  label={t('Drop this version', '丢弃这个版本')}
                  question={t('Drop it?', '确定丢弃？')}
                  onConfirm={() => settle(item, false)}
                />
              </li>
            ))}
          </Group>
        </Block>
      )}
      <Block title={t('Reminders', '提醒')} action={add}>
        <Upcoming reminders={reminders} />
        <Group
          title={t('Will not ring: overdue when imported, or no clear time', '不会提醒：导入时已过期，或时间不明')}
        >
          {inert.map((item) => (
            <li key={item.id} className="mk-row">
              <Line item={item} />
              <TextButton onClick={() => plan({ action: 'cancel', timer_id: item.id }, t('Cancelled', '已取消'))}>
                {t('Cancel', '取消')}
              </TextButton>
            </li>
          ))}
        </Group>
        <div>
          <AllowNotifications />
        </div>
      </Block>
      <Block title={t('Goals', '目标')} hint={nextWake?.message}>
        {goals.length === 0 && (
          <Empty title={t('No goal is open', '没有进行中的目标')}>
            {t('Ask the agent to plan something.', '可以让智能体做个计划。')}
          </Empty>
        )}
        {goals.map((goal) => (
          <Goal key={goal.item.id} goal={goal} />
        ))}
        <Group title={t('Earlier', '此前')}>
          {past.map((item) => (
            <li key={item.id} className="mk-row">
              <Line item={item} />
              <Badge>{nameIn(t, ENDINGS, item.status)}</Badge>
            </li>
          ))}
        </Group>
      </Block>
      {adding && <NewReminder onClose={() => setAdding(false)} />}
    </>
  )
}

/** `whole` adds all that two versions may differ in. */
function Line({ item, whole }: { item: Item; whole?: boolean }) {
  const t = useWords()
  const time = item.firedAt ?? item.at ?? item.finishedAt
  const steps = item.steps?.map(({ title, status, evidence, note }) =>
    [status === 'done' ? '✓' : '○', title, evidence, note].filter(Boolean).join(' '),
  )
  return (
    <div className="mk-grow">
      <p className="mk-text">{item.objective ?? item.reason}</p>
      <div className="mk-meta">
        {(time ?? item.when) && <span>{time ? t.minute(time) : item.when}</span>}
        {item.project && <span title={item.project}>{t.scope(item.project)}</span>}
        {whole && item.status !== 'active' && <span>{nameIn(t, ENDINGS, item.status)}</span>}
        {item.note && <span>{item.note}</span>}
      </div>
      {whole && steps && <p className="mk-hint mk-text">{steps.join('\n')}</p>}
    </div>
  )
}
