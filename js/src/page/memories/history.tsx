import { GLOSSARY } from '../../generated/glossary.ts'
import type { Reply } from '../../web/routes.ts'
import { useChange } from '../store.ts'
import { ConfirmButton, TextButton } from '../ui/buttons.tsx'
import { Badge, Group } from '../ui/text.tsx'
import { ACTIONS, nameIn, useWords } from '../words.ts'

const CHANGES = {
  ...ACTIONS,
  remember: ['Said again', '再次提到'],
  import: ['Imported', '导入'],
  update: ['Edited', '编辑'],
  expire: ['Marked out of date', '标为过时'],
  supersede: ['Replaced', '被取代'],
  undo: ['A change was undone', '撤销了一次改动'],
} as const

type Detail = Reply<'entry'>

/** A memory's changes, each of which can be taken back. */
export function History({ detail: { card, history } }: { detail: Detail }) {
  const t = useWords()
  const change = useChange()
  const undo = (write: string) =>
    void change('action', { action: 'undo', id: card.id, write }, { text: t('Undone', '已撤销') })
  return (
    <Group title={t('History', '历史')}>
      {history.map((revision, index) => (
        <Change key={revision.write + index} change={revision} onUndo={() => undo(revision.write)} />
      ))}
    </Group>
  )
}

function Change({ change, onUndo }: { change: Detail['history'][number]; onUndo(): void }) {
  const t = useWords()
  const { action, by, at, was, others, undone } = change
  const all = t.number(others + 1)
  return (
    <li className="mk-row">
      <div className="mk-grow">
        {change.new && action !== 'import' ? t('Remembered', '记下') : nameIn(t, CHANGES, action)}
        <div className="mk-meta">
          <span>{nameIn(t, GLOSSARY.actors, by)}</span>
          <span>{t.minute(at)}</span>
          {others > 0 && <span>{t(`With ${t.number(others)} more`, `连同另外 ${t.number(others)} 条`)}</span>}
        </div>
        {was && <p className="mk-hint mk-text mk-folded">{t(`Was: ${was}`, `原为：${was}`)}</p>}
      </div>
      {undone && <Badge>{t('Undone', '已撤销')}</Badge>}
      {!undone && others === 0 && <TextButton onClick={onUndo}>{t(...ACTIONS.undo)}</TextButton>}
      {!undone && others > 0 && (
        <ConfirmButton
          icon="restore"
          label={t(...ACTIONS.undo)}
          question={t(`Undo all ${all}?`, `${all} 条全部撤销？`)}
          onConfirm={onUndo}
        />
      )}
    </li>
  )
}
