import { useState } from 'react'
import { useAnswer, useReport, useRequest, useTask, useUndoable } from '../store.ts'
import { Confirm } from '../ui/dialog.tsx'
import { Check, Field, ScopeSelect } from '../ui/inputs.tsx'
import { Group } from '../ui/text.tsx'
import { ACTIONS, FIELDS, memories, type Phrase, useWords } from '../words.ts'
import { tagsIn } from './draft.ts'

export type BulkAction = 'archive' | 'restore' | 'pin' | 'unpin' | 'tag' | 'move'

export const BULK_ACTIONS: Record<BulkAction, { verb: Phrase; effect: Phrase }> = {
  archive: { verb: ACTIONS.archive, effect: ['They are kept, but never brought up.', '它们会留着，但不再被想起。'] },
  restore: { verb: ACTIONS.restore, effect: ['They become active again.', '它们会重新生效。'] },
  pin: { verb: ACTIONS.pin, effect: ['They go into every conversation.', '每次对话都会带上它们。'] },
  unpin: { verb: ACTIONS.unpin, effect: ['They come up only when called for.', '它们只在聊到时才会被想起。'] },
  tag: { verb: ['Tag', '加标签'], effect: ['Their other tags stay.', '它们的其他标签不变。'] },
  move: {
    verb: ['Move', '移动'],
    effect: ['A project’s memories stay in that project.', '项目的记忆只在该项目里使用。'],
  },
}

/** How many of the chosen are named before a change to them all. */
const NAMED = 5

export function Chosen({ ids }: { ids: string[] }) {
  const t = useWords()
  const { entries = [] } = useAnswer('briefs', { ids: ids.slice(0, NAMED) }).value ?? {}
  return (
    <Group title={t('Selected', '所选记忆')} total={ids.length}>
      {entries.map(({ id, text }) => (
        <li key={id} className="mk-clipped">
          {text}
        </li>
      ))}
    </Group>
  )
}

interface Props {
  action: BulkAction
  ids: string[]
  onDone(): void
  onClose(): void
}

/** One change to many memories, with one confirmation and one undo. */
export function Bulk({ action, ids, onDone, onClose }: Props) {
  const t = useWords()
  const send = useRequest()
  const report = useReport()
  const undoable = useUndoable()
  const task = useTask<void>()
  const [tags, setTags] = useState('')
  const [untag, setUntag] = useState(false)
  const [project, setProject] = useState('')
  const verb = untag ? t('Untag', '去掉标签') : t(...BULK_ACTIONS[action].verb)

  async function change() {
    const details = { tag: { tags: tagsIn(tags) }, move: { project } }[action as string]
    const reply = await send('bulk', { action: untag ? 'untag' : action, ids, ...details })
    const changed = t(`Changed ${memories(t, reply.changed)}.`, `已修改 ${memories(t, reply.changed)}。`)
    report({ ...undoable(reply.skipped > 0 ? reply.message : changed, reply), stays: true }, reply)
    onDone()
  }

  const many = memories(t, ids.length)
  const ready = action !== 'tag' || tagsIn(tags).length > 0
  return (
    <Confirm title={t(`${verb} ${many}`, `${verb}：${many}`)} {...{ verb, ready, task, onClose }} work={change}>
      <p>{t(...BULK_ACTIONS[action].effect)}</p>
      {action === 'tag' && (
        <>
          <Field label={t(...FIELDS.tags)}>
            <input data-first value={tags} onChange={({ target }) => setTags(target.value)} />
          </Field>
          <Check checked={untag} onChange={setUntag}>
            {t('Take these tags away instead', '改为去掉这些标签')}
          </Check>
        </>
      )}
      {action === 'move' && (
        <Field label={t(...FIELDS.scope)}>
          <ScopeSelect data-first value={project} onChange={setProject} />
        </Field>
      )}
      <Chosen ids={ids} />
    </Confirm>
  )
}
