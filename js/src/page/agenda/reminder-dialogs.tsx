// The dialogs in which a time is typed. One that is unclear keeps the dialog open, with its readings.
import { type FormEvent, type ReactNode, useState } from 'react'
import type { Payload } from '../../web/routes.ts'
import { useReport, useRequest, useTask } from '../store.ts'
import { Button } from '../ui/buttons.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { Field, ScopeSelect } from '../ui/inputs.tsx'
import { Problem } from '../ui/text.tsx'
import { FIELDS, useWords } from '../words.ts'
import { type Occurrence, usePlanned } from './plan.ts'

export function NewReminder({ onClose }: { onClose(): void }) {
  const t = useWords()
  const [reason, setReason] = useState('')
  const [project, setProject] = useState('')
  return (
    <TimeDialog
      title={t('New reminder', '新建提醒')}
      hint={t('tomorrow 9am · every Friday 5pm · lunar August 3', '明天上午9点 · 每周五下午5点 · 农历八月初三提前三天')}
      input={{ action: 'timer', reason, project }}
      ready={reason.trim() !== ''}
      onClose={onClose}
    >
      <Field label={t('Remind me to', '提醒内容')}>
        <input data-first value={reason} onChange={({ target }) => setReason(target.value)} />
      </Field>
      <Field label={t(...FIELDS.scope)}>
        <ScopeSelect value={project} onChange={setProject} />
      </Field>
    </TimeDialog>
  )
}

export function PutOff({ one: { id, at, text }, onClose }: { one: Occurrence; onClose(): void }) {
  const t = useWords()
  return (
    <TimeDialog
      title={t('Put off', '推迟')}
      hint={t('in 2 hours · tomorrow 9am', '2小时后 · 明天上午9点')}
      input={{ action: 'snooze', timer_id: id, from: at }}
      onClose={onClose}
    >
      <p className="mk-text mk-folded">{`${t.minute(at)} · ${text}`}</p>
    </TimeDialog>
  )
}

interface Props {
  title: string
  hint: string
  input: Payload<'plan'>
  ready?: boolean
  onClose(): void
  children: ReactNode
}

function TimeDialog({ title, hint, input, ready = true, onClose, children }: Props) {
  const t = useWords()
  const [send, report, planned, task] = [useRequest(), useReport(), usePlanned(), useTask<void>()]
  const [at, setAt] = useState('')
  const aboutTime = task.error?.field === 'at'
  function submit(event: FormEvent) {
    event.preventDefault()
    void task.run(async () => {
      const reply = await send('plan', { ...input, at })
      const { next } = reply
      const said = next && [t('Next: ', '下一次：') + t.minute(next.at), next.repeat].filter(Boolean).join(' · ')
      report(planned(said ?? t('Saved', '已保存'), reply))
      onClose()
    })
  }
  return (
    <Dialog title={title} busy={task.busy} onClose={onClose}>
      <form className="mk-stack" onSubmit={submit}>
        {children}
        <Field label={t('When', '时间')} hint={hint} error={aboutTime ? task.error : undefined}>
          <input data-first value={at} onChange={({ target }) => setAt(target.value)} />
        </Field>
        {!aboutTime && <Problem error={task.error} />}
        <div className="mk-row mk-end mk-dialog-foot">
          <Button primary type="submit" busy={task.busy} disabled={!ready || !at.trim()}>
            {t('Save', '保存')}
          </Button>
        </div>
      </form>
    </Dialog>
  )
}
