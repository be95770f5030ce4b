import { useState } from 'react'
import { useAnswer, useReport, useRequest, useTask } from '../store.ts'
import { Confirm } from '../ui/dialog.tsx'
import { Check } from '../ui/inputs.tsx'
import { Problem } from '../ui/text.tsx'
import { ACTIONS, memories, useWords } from '../words.ts'
import { Chosen } from './bulk.tsx'
import { unsaved } from './unsaved.ts'

/** Says what erasing would reach and what it would not, and then does it. */
export function Erase({ which, onErased, onClose }: { which: string[] | 'all'; onErased(): void; onClose(): void }) {
  const t = useWords()
  const send = useRequest()
  const report = useReport()
  const task = useTask<void>()
  const target = which === 'all' ? { all: true } : { ids: which }
  const { value: preview, error } = useAnswer('erase', { ...target, dryRun: true })
  const [sure, setSure] = useState(which !== 'all')
  const verb = t(...ACTIONS.erase)

  async function erase() {
    const { ids, unreachable } = await send('erase', target)
    for (const id of ids) unsaved.delete(id)
    const warnings = unreachable.filter((place) => !preview?.unreachable.includes(place))
    report({ text: t('Erased', '已彻底删除') }, { warnings })
    onErased()
  }

  const many = which === 'all' ? t('everything', '全部内容') : memories(t, which.length)
  const ready = sure && Boolean(preview)
  return (
    <Confirm
      dangerous
      title={t(`${verb} ${many}`, `${verb}：${many}`)}
      {...{ verb, ready, task, onClose }}
      work={erase}
    >
      <p>
        {t(
          'This reaches every copy on this computer, backups included, and cannot be undone.',
          '这台电脑上的所有副本（包括备份）都会一并删除，无法撤销。',
        )}
      </p>
      <Problem error={error} />
      {which !== 'all' && <Chosen ids={which} />}
      {preview && (
        <div className="mk-group">
          <h4>{t('Out of reach', '删不到的地方')}</h4>
          <p className="mk-hint mk-text">{preview.unreachable.join('\n')}</p>
        </div>
      )}
      {which === 'all' && preview && (
        <Check checked={sure} onChange={setSure}>
          {t(
            `Yes: ${memories(t, preview.memories)}, and ${t.number(preview.agenda)} goals and reminders`,
            `确定删除 ${memories(t, preview.memories)}，以及 ${t.number(preview.agenda)} 个目标和提醒`,
          )}
        </Check>
      )}
    </Confirm>
  )
}
