import { type FormEvent, Fragment, type ReactNode, useContext, useState } from 'react'
import { Button } from '../ui/buttons.tsx'
import { ScopeSelect } from '../ui/inputs.tsx'
import { ProjectsContext, useWords } from '../words.ts'
import type { Trial } from './verdict.tsx'

interface Props {
  /** The scope to begin with. */
  project?: string | undefined
  /** Shows the outcome. It is made afresh at each try. */
  children(trial: Trial): ReactNode
}

export function TrialForm({ project: first = '', children }: Props) {
  const t = useWords()
  const [typed, setTyped] = useState('')
  const [project, setProject] = useState(first)
  const [{ message, tries }, setTried] = useState({ message: '', tries: 0 })

  function submit(event: FormEvent) {
    event.preventDefault()
    setTried({ message: typed.trim(), tries: tries + 1 })
  }

  return (
    <>
      <form className="mk-row" onSubmit={submit}>
        <input
          className="mk-grow"
          aria-label={t('Message', '消息')}
          placeholder={t('Something that you might say', '你可能会说的一句话')}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {(useContext(ProjectsContext).length > 0 || first) && <ScopeSelect value={project} onChange={setProject} />}
        <Button type="submit">{t('Try', '试一下')}</Button>
      </form>
      {message && <Fragment key={tries}>{children({ message, project })}</Fragment>}
    </>
  )
}
