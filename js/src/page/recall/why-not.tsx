import type { Card } from '../client.ts'
import { useAnswer } from '../store.ts'
import { Problem } from '../ui/text.tsx'
import { useWords } from '../words.ts'
import { TrialForm } from './trial-form.tsx'
import { type Trial, Verdict } from './verdict.tsx'

/** Tries messages on one memory. */
export function WhyNot({ card: { id, project } }: { card: Card }) {
  const t = useWords()
  return (
    <div className="mk-group mk-stack">
      <h4>{t('Would a message bring it up?', '说这句话时，会想起它吗？')}</h4>
      <TrialForm project={project}>{(trial) => <VerdictOn id={id} trial={trial} />}</TrialForm>
    </div>
  )
}

export function VerdictOn({ id, trial }: { id: string; trial: Trial }) {
  const { value, error } = useAnswer('explain', { messages: [trial.message], project: trial.project, id })
  return value?.subject ? <Verdict candidate={value.subject} trial={trial} /> : <Problem error={error} />
}
