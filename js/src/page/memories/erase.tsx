import { useReport, useRequest, useTask } from '../store.ts'
import { Confirm } from '../ui/dialog.tsx'
import { ACTIONS, useWords } from '../words.ts'

export function Erase({ which, onErased, onClose }: { which: string[] | 'all'; onErased(): void; onClose(): void }) {
  const t = useWords()
  const send = useRequest()
  const report = useReport()
  const task = useTask<void>()
  async function erase() {
    for (const id of which === 'all' ? [] : which) await send('action', { action: 'delete', id })
    report({ text: t('Erased', '已彻底删除') })
    onErased()
  }
  const verb = t(...ACTIONS.erase)
  return (
    <Confirm dangerous title={verb} verb={verb} task={task} work={erase} onClose={onClose}>
      <p>{t('This cannot be undone.', '此操作无法撤销。')}</p>
    </Confirm>
  )
}
