import type { Payload, Reply } from '../../web/routes.ts'
import { useChange, usePage, useRequest, useUndoable } from '../store.ts'
import { TextButton } from '../ui/buttons.tsx'
import { ACTIONS, nameIn, useWords } from '../words.ts'

type Proposed = NonNullable<Reply<'audit'>['findings'][number]['remedies']>[number]

const LABELS = {
  ...ACTIONS,
  delete: ACTIONS.erase,
  edit: ['Edit', '编辑'],
  supersede: ['Keep this one', '以这条为准'],
} as const

/** The button that does one of a finding's remedies. */
export function Remedy({ remedy: { action, id, by } }: { remedy: Proposed }) {
  const t = useWords()
  const send = useRequest()
  const change = useChange()
  const undoable = useUndoable()
  const { edit, erase, inspect } = usePage()

  function apply() {
    if (action === 'delete') erase([id])
    // Where it cannot be read, its details say why.
    else if (action === 'edit')
      send('entry', { id }).then(
        ({ card }) => edit(card),
        () => inspect(id),
      )
    else void change('action', { action, id, by } as Payload<'action'>, (reply) => undoable(t('Done', '已处理'), reply))
  }

  return <TextButton onClick={apply}>{nameIn(t, LABELS, action)}</TextButton>
}
