import { useState } from 'react'
import type { Payload } from '../../web/routes.ts'
import { usePage, useRequest, useTask } from '../store.ts'
import { TextButton } from '../ui/buttons.tsx'
import { Check } from '../ui/inputs.tsx'
import { Problem } from '../ui/text.tsx'
import { ACTIONS, memories, useWords } from '../words.ts'
import { Bulk, BULK_ACTIONS, type BulkAction } from './bulk.tsx'

interface Props {
  filter: Payload<'matches'>
  total: number
  selected: string[]
  onSelect(ids: string[]): void
}

/** Selects all that a filter matches, on every page, and acts on what is selected. */
export function SelectionBar({ filter, total, selected, onSelect }: Props) {
  const t = useWords()
  const send = useRequest()
  const { erase } = usePage()
  const selecting = useTask<void>()
  const [action, setAction] = useState<BulkAction>()
  const count = t.number(selected.length)
  const selectAll = () => void selecting.run(async () => onSelect((await send('matches', filter)).ids))
  return (
    <>
      <div className="mk-row mk-selection" role="group" aria-label={t('Selection', '所选记忆')}>
        <Check
          aria-label={t('Select all that match', '全选符合条件的记忆')}
          checked={selected.length >= total || selecting.busy}
          onChange={(on) => (on ? selectAll() : onSelect([]))}
        >
          {selected.length > 0 ? t(`${count} selected`, `已选 ${count} 条`) : memories(t, total)}
        </Check>
        {selected.length > 0 && (
          <div className="mk-actions">
            {(Object.keys(BULK_ACTIONS) as BulkAction[]).map((name) => (
              <TextButton key={name} onClick={() => setAction(name)}>
                {t(...BULK_ACTIONS[name].verb)}
              </TextButton>
            ))}
            <TextButton data-tone="urgent" onClick={() => erase(selected, () => onSelect([]))}>
              {t(...ACTIONS.erase)}
            </TextButton>
          </div>
        )}
      </div>
      <Problem error={selecting.error} />
      {action && (
        <Bulk action={action} ids={selected} onDone={() => onSelect([])} onClose={() => setAction(undefined)} />
      )}
    </>
  )
}
