// Shows reminders that have come due over DSH's window, until the person answers them. No model takes part.
import { useState } from 'react'
import type { Payload } from '../../web/routes.ts'
import { type Browser, inHostLanguage, NAME } from '../host.ts'
import { useRequest, useTask } from '../store.ts'
import { STYLES } from '../styles/index.ts'
import { Button, IconButton, TextButton } from '../ui/buttons.tsx'
import { Problem } from '../ui/text.tsx'
import { type Phrase, useWords } from '../words.ts'
import { AllowNotifications, useNotifications } from './notifications.tsx'
import css from './toasts.css'
import { type Alert, useAlerts } from './use-alerts.ts'

const SLOT = 'shell.overlay'
const SHOWN = 3
const SNOOZES: [words: string, label: Phrase][] = [
  ['in 10 minutes', ['10 min', '10 分钟']],
  ['in 1 hour', ['1 hour', '1 小时']],
  ['tomorrow 9am', ['Tomorrow 09:00', '明天 09:00']],
]

export function showReminders(ctx: Browser): void {
  const entry = { name: SLOT, id: `${NAME}-reminders`, locale: NAME }
  ctx.slots.inject(SLOT, () => ctx.slots.register(entry, inHostLanguage(Toasts)))
}

function Toasts() {
  const t = useWords()
  const { alerts, refresh } = useAlerts(t.language)
  useNotifications(alerts, t('Reminder', '提醒'))
  if (alerts.length === 0) return null
  const hidden = alerts.length - SHOWN
  return (
    <section className="mk mk-alerts" lang={t.language} aria-label={t('Reminders', '提醒')}>
      <style>{STYLES + css}</style>
      {alerts.slice(0, SHOWN).map((alert) => (
        <Toast key={alert.id + alert.at} alert={alert} onAnswered={refresh} />
      ))}
      <div className="mk-row mk-alerts-foot">
        {hidden > 0 && <span className="mk-hint">{t(`${hidden} more`, `另有 ${hidden} 条`)}</span>}
        <AllowNotifications />
      </div>
    </section>
  )
}

function Toast({ alert: { id, at, text, repeat }, onAnswered }: { alert: Alert; onAnswered(): void }) {
  const t = useWords()
  const send = useRequest()
  const task = useTask<void>()
  const [snoozing, setSnoozing] = useState(false)
  const answer = (given: Omit<Payload<'answerAlert'>, 'id'>) =>
    void task.run(() => send('answerAlert', { id, ...given }).then(onAnswered))
  return (
    <div role="alert">
      <div className="mk-row mk-top">
        <div className="mk-grow">
          <b className="mk-text mk-folded">{text || t('Reminder', '提醒')}</b>
          <div className="mk-meta">
            <span>{t.minute(at)}</span>
            {repeat && <span>{repeat}</span>}
          </div>
        </div>
        <IconButton icon="close" label={t('Dismiss', '知道了')} onClick={() => answer({})} />
      </div>
      <Problem error={task.error} />
      <div className="mk-row mk-end">
        {/* The second click of a double click on Snooze would land on one of these. */}
        {snoozing ? (
          SNOOZES.map(([snooze, label], index) => (
            <TextButton key={snooze} autoFocus={index === 0} onClick={({ detail }) => detail < 2 && answer({ snooze })}>
              {t(...label)}
            </TextButton>
          ))
        ) : (
          <Button onClick={() => setSnoozing(true)}>{t('Snooze', '稍后提醒')}</Button>
        )}
        <Button primary busy={task.busy} onClick={() => answer({ done: true })}>
          {t('Done', '完成')}
        </Button>
      </div>
    </div>
  )
}
