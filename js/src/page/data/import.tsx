import { useState } from 'react'
import type { Reply } from '../../web/routes.ts'
import { useAnswer, useReport, useRequest, useTask } from '../store.ts'
import { Button } from '../ui/buttons.tsx'
import { Confirm } from '../ui/dialog.tsx'
import { Block, Group } from '../ui/text.tsx'
import { ACTIONS, some, useWords } from '../words.ts'
import { FilePicker } from './file-picker.tsx'
import { ImportPreview } from './import-preview.tsx'
import type { Picked } from './upload.ts'

const TOOLS: Record<string, string> = {
  lens: 'dsh-memory-lens',
  sinecause: 'dsh-sinecause',
  mindkeep: 'Mindkeep',
  claude: 'Claude Code',
  codex: 'Codex',
  openclaw: 'OpenClaw',
  hermes: 'Hermes',
}

export function Import() {
  const t = useWords()
  const { stores = [] } = useAnswer('stores', {}).value ?? {}
  const [picked, pick] = useState<Picked>()
  return (
    <Block
      title={t('Import', '导入')}
      hint={t(
        'The memories of another plugin or agent, a table, or notes. You see a preview first.',
        '其他插件或智能体的记忆、表格或笔记都可以，会先预览。',
      )}
    >
      <div className="mk-columns">
        <FilePicker label={t('Choose or drop a file', '选择或拖入文件')} onPick={pick} />
        <FilePicker folder label={t('Choose a folder', '选择文件夹')} onPick={pick} />
      </div>
      {picked && <ImportPreview picked={picked} onClose={() => pick(undefined)} />}
      <Group title={t('Found on this computer', '在这台电脑上找到')}>
        {stores.map(({ plugin, path }) => (
          <li key={path} className="mk-row">
            <div className="mk-grow">
              {TOOLS[plugin] ?? plugin}
              <p className="mk-hint">{path}</p>
            </div>
            <Button onClick={() => pick({ name: path, found: true, read: async () => ({ found: path }) })}>
              {t('Preview', '预览')}
            </Button>
          </li>
        ))}
      </Group>
      <Earlier />
    </Block>
  )
}

type Past = Reply<'imports'>['imports'][number]

/** They are read from the store, so an undo is there for as long as the import is. */
function Earlier() {
  const t = useWords()
  const send = useRequest()
  const report = useReport()
  const { imports = [] } = useAnswer('imports', {}).value ?? {}
  const [asked, ask] = useState<Past>()
  const task = useTask<void>()
  const brought = ({ count, at }: Past) =>
    t(`${some(count, 'entry', 'entries')}, ${t.minute(at)}`, `${t.number(count)} 条，${t.minute(at)}`)
  const undo = async ({ write }: Past) =>
    report({ text: t('Undone', '已撤销') }, await send('action', { action: 'undo', write }))
  return (
    <>
      <Group title={t('Earlier imports', '此前的导入')}>
        {imports.map((past) => (
          <li key={past.write} className="mk-row">
            <div className="mk-grow">
              {brought(past)}
              <p className="mk-hint mk-clipped">{past.first}</p>
            </div>
            <Button onClick={() => ask(past)}>{t(...ACTIONS.undo)}</Button>
          </li>
        ))}
      </Group>
      {asked && (
        <Confirm
          title={t(`Undo the import of ${brought(asked)}`, `撤销导入：${brought(asked)}`)}
          verb={t(...ACTIONS.undo)}
          task={task}
          work={() => undo(asked)}
          onClose={() => ask(undefined)}
        >
          {t(
            'What it brought is taken out again. A memory that has been changed since is archived instead.',
            '这次导入的内容会被移除；之后改过的记忆则改为归档。',
          )}
        </Confirm>
      )}
    </>
  )
}
