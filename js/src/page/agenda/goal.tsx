import type { Reply } from '../../web/routes.ts'
import { usePage } from '../store.ts'
import { TextButton } from '../ui/buttons.tsx'
import { Icon } from '../ui/icon.tsx'
import { Badge } from '../ui/text.tsx'
import { useWords } from '../words.ts'
import { usePlan } from './plan.ts'

export function Goal({ goal: { item, focus, stepsDone, currentStep } }: { goal: Reply<'agenda'>['goals'][number] }) {
  const t = useWords()
  const plan = usePlan()
  const { inspect } = usePage()
  const { steps = [], promise } = item
  const abandon = { action: 'abandon', plan_id: item.id, reason: t('Abandoned by the user', '用户放弃') } as const
  return (
    <article className="mk-card">
      <div className="mk-row mk-top">
        <b className="mk-grow mk-text">{item.objective}</b>
        {item.project && <Badge title={item.project}>{t.scope(item.project)}</Badge>}
        {focus && <Badge tone="accent">{t('In focus', '当前焦点')}</Badge>}
      </div>
      <ol className="mk-steps">
        {steps.map(({ id, title, status, evidence, missing = [], note, dueAt }) => (
          <li key={id} data-status={status}>
            <i role="img" aria-label={status === 'done' ? t('Done', '已完成') : t('Not done', '未完成')}>
              {status === 'done' && <Icon name="check" />}
            </i>
            <div className="mk-grow">
              {title} {id === currentStep && <Badge tone="accent">{t('Current', '当前')}</Badge>}
              {status === 'blocked' && <Badge tone="soon">{t('Blocked', '受阻')}</Badge>}
              <p className="mk-hint">{[evidence, ...missing, note, dueAt].filter(Boolean).join(' · ')}</p>
            </div>
          </li>
        ))}
      </ol>
      <footer className="mk-row">
        <div className="mk-grow mk-meta">
          <span>{t(`${stepsDone} of ${steps.length} done`, `完成 ${stepsDone} / ${steps.length} 步`)}</span>
          {item.createdAt && <span>{t.day(item.createdAt)}</span>}
        </div>
        <div className="mk-actions">
          {promise && <TextButton onClick={() => inspect(promise)}>{t('Its promise', '关联的约定')}</TextButton>}
          <TextButton onClick={() => plan({ action: 'finish', plan_id: item.id }, t('Finished', '已完成'))}>
            {t('Finish', '完成')}
          </TextButton>
          <TextButton onClick={() => plan(abandon, t('Abandoned', '已放弃'))}>{t('Abandon', '放弃')}</TextButton>
        </div>
      </footer>
    </article>
  )
}
