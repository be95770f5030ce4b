import { useContext, useEffect, useState } from 'react'
import type { Payload, Reply } from '../../web/routes.ts'
import { useReport, useRequest, useTask, useUndoable } from '../store.ts'
import { Confirm } from '../ui/dialog.tsx'
import { Field, ScopeSelect, Select } from '../ui/inputs.tsx'
import { Notice, Problem } from '../ui/text.tsx'
import { FIELDS, ProjectsContext, useWords } from '../words.ts'
import { EncodingField } from './file-picker.tsx'
import { Rows, Skips } from './rows.tsx'
import type { Picked } from './upload.ts'

type Choices = Pick<Payload<'import'>, 'encoding' | 'user' | 'project'>

const AS_WRITTEN = 'as written'

/** What an import would do, with the choices that a file may need, and the button that does it. */
export function ImportPreview({ picked, onClose }: { picked: Picked; onClose(): void }) {
  const t = useWords()
  const send = useRequest()
  const report = useReport()
  const undoable = useUndoable()
  const hasProjects = useContext(ProjectsContext).length > 0
  const [upload] = useState(picked.read)
  const [choices, setChoices] = useState<Choices>({})
  const { value: preview, error, busy, run } = useTask<Reply<'import'>>()
  const importing = useTask<void>()

  function choose(more: Choices) {
    void run(async () => {
      setChoices({ ...choices, ...more })
      return send('import', { ...(await upload), ...choices, ...more, dryRun: true })
    })
  }
  useEffect(() => choose({}), [])

  async function commit() {
    const done = await send('import', { ...(await upload), ...choices })
    const [added, skipped] = [done.added, done.skipped].map(t.number)
    const text = t(`Imported ${added}, skipped ${skipped}.`, `已导入 ${added} 条，跳过 ${skipped} 条。`)
    const warnings = done.notes.filter((note) => !preview?.notes.includes(note))
    report({ ...undoable(text, done), stays: true }, { warnings })
  }

  const isUnread = error?.code === 'encoding_needed' || preview?.skips.some(({ reason }) => reason === 'unreadable')
  const users = (preview?.users ?? []).map((user): [string, string] => [user, user])
  const added = t.number(preview?.added ?? 0)
  return (
    <Confirm
      title={picked.name}
      verb={busy ? t('Reading…', '正在读取…') : t(`Import ${added}`, `导入 ${added} 条`)}
      ready={!busy && Boolean(preview?.added)}
      task={importing}
      work={commit}
      onClose={onClose}
    >
      <Problem error={error} />
      {preview?.notes.map((message) => (
        <Notice key={message}>{t.failure({ message })}</Notice>
      ))}
      <div className="mk-columns">
        {(isUnread || choices.encoding !== undefined) && (
          <EncodingField value={choices.encoding} onChange={(encoding) => choose({ encoding })} />
        )}
        {users.length > 0 && (
          <Field label={t('Whose memories', '导入谁的记忆')}>
            <Select
              value={choices.user ?? ''}
              options={[['', t('Choose…', '请选择…')], ...users]}
              onChange={(user) => choose({ user })}
            />
          </Field>
        )}
        {hasProjects && preview && !picked.found && (
          <Field label={t(...FIELDS.scope)}>
            <ScopeSelect
              any={[AS_WRITTEN, t('As the file has it', '按文件里的')]}
              value={choices.project ?? AS_WRITTEN}
              onChange={(project) => choose({ project: project === AS_WRITTEN ? undefined : project })}
            />
          </Field>
        )}
      </div>
      {preview && <Rows title={t('To be added', '将导入')} rows={preview.preview} total={preview.added} />}
      {preview && <Skips title={t('To be skipped', '将跳过')} skips={preview.skips} total={preview.skipped} />}
    </Confirm>
  )
}
