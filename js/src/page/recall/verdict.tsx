// Why a memory is sent with a message or is not, and the buttons that change that.
import { Fragment, type ReactNode, useContext } from 'react'
import type { Reply } from '../../web/routes.ts'
import { useAct } from '../memories/actions.tsx'
import { NavigationContext } from '../navigation.ts'
import { TurnOn } from '../settings/turn-on.tsx'
import { useChange, usePage, useUndoable } from '../store.ts'
import { Button } from '../ui/buttons.tsx'
import { ACTIONS, useWords } from '../words.ts'

export type Candidate = Reply<'explain'>['candidates'][number]

/** A message, as if it opened a conversation in a project. */
export interface Trial {
  message: string
  project: string
}

interface Props {
  candidate: Candidate
  trial: Trial
}

export function Verdict({ candidate, trial }: Props) {
  const t = useWords()
  const { sent, reason } = candidate
  return (
    <div className="mk-verdict">
      <p className="mk-hint" data-tone={sent ? 'good' : undefined}>
        {t.failure({ message: reason })}
      </p>
      <Remedies candidate={candidate} trial={trial} />
    </div>
  )
}

function Remedies({ candidate: { item, remedies, setting }, trial }: Props) {
  const t = useWords()
  const act = useAct()
  const change = useChange()
  const undoable = useUndoable()
  const { id, cues = [] } = item
  const edit = (fields: { cues?: string[]; project?: string }) =>
    void change('item', { id, ...fields }, (reply) => undoable(t('Saved', '已保存'), reply))
  const buttons: Record<string, ReactNode> = {
    cue: (
      <Button onClick={() => edit({ cues: [...cues, trial.message] })}>
        {t('Add this as a cue', '把这句话加为线索')}
      </Button>
    ),
    pin: <Button onClick={() => act('pin', id)}>{t(...ACTIONS.pin)}</Button>,
    restore: <Button onClick={() => act('restore', id)}>{t(...ACTIONS.restore)}</Button>,
    scope: <Button onClick={() => edit({ project: '' })}>{t('Use it everywhere', '改为在哪里都能用')}</Button>,
    setting: setting ? <TurnOn setting={setting} /> : <AllowMore />,
  }
  return (
    <div className="mk-badges">
      {remedies.map((remedy) => (
        <Fragment key={remedy}>{buttons[remedy]}</Fragment>
      ))}
    </div>
  )
}

/** The chat has no way to the options. */
function AllowMore() {
  const t = useWords()
  const { inspect } = usePage()
  const navigation = useContext(NavigationContext)
  function open() {
    inspect(undefined)
    navigation?.go({ tab: 'manage', manage: 'options' })
  }
  return navigation && <Button onClick={open}>{t('Allow more', '调大上限')}</Button>
}
