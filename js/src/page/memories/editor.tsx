import { type FormEvent, useState } from 'react'
import type { Reply } from '../../web/routes.ts'
import type { Card, Failure } from '../client.ts'
import { usePage, useReport, useRequest, useTask, useUndoable } from '../store.ts'
import { Button } from '../ui/buttons.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { Notice, Problem } from '../ui/text.tsx'
import { useWords } from '../words.ts'
import { CardView } from './card.tsx'
import { changesOf, draftOf, isTouched, type Work } from './draft.ts'
import { DraftFields, SHOWN_FIELDS } from './draft-fields.tsx'
import { unsaved } from './unsaved.ts'

/** What became of the memory while it was being edited. */
interface Meanwhile {
  fate: 'changed' | 'replaced' | 'erased'
  /** Its newer version, or what replaced it. */
  card?: Card | undefined
}

interface Props {
  card: Card | undefined
  onAdded: (() => void) | undefined
  onClose(): void
}

/** Adds a memory, or edits the one on a card. Only Discard throws away what was typed. */
export function Editor({ card, onAdded, onClose }: Props) {
  const t = useWords()
  const send = useRequest()
  const { toast, refresh } = usePage()
  const reportSaved = useSavedReport()
  const [resumed] = useState(() => unsaved.get(card?.id))
  const [work, setWork] = useState<Work>(resumed ?? { draft: draftOf(card), base: card })
  const [meanwhile, setMeanwhile] = useState<Meanwhile>()
  const { busy, error, run } = useTask<void>()
  const isNew = !card || (meanwhile !== undefined && meanwhile.fate !== 'changed')

  function finish() {
    unsaved.delete(card?.id)
    onClose()
  }

  function leave() {
    if (!isTouched(work)) return finish()
    toast({ text: t('Not saved. Your draft is there when you open it again.', '尚未保存。再次打开时草稿还在。') })
    onClose()
  }

  async function fateOf(id: string): Promise<Meanwhile> {
    const now = await send('entry', { id }).catch((failure: Failure) => {
      if (failure.code !== 'not_found') throw failure
    })
    if (!now) return { fate: 'erased' }
    if (now.card.status !== 'superseded') return { fate: 'changed', card: now.card }
    return { fate: 'replaced', card: now.replacedBy && (await send('entry', { id: now.replacedBy.id })).card }
  }

  async function save() {
    if (!isNew && !isTouched(work)) return finish()
    const target = isNew ? {} : { id: card.id, stamp: (meanwhile?.card ?? work.base)?.stamp }
    try {
      reportSaved(await send('item', { ...target, ...changesOf(isNew ? { ...work, base: undefined } : work) }))
    } catch (failure) {
      refresh()
      if (isNew || !['stale', 'not_found'].includes((failure as Failure).code)) throw failure
      return setMeanwhile(await fateOf(card.id))
    }
    if (isNew) onAdded?.()
    finish()
  }

  function submit(event: FormEvent) {
    event.preventDefault()
    void run(save)
  }

  function type(draft: Work['draft']) {
    if (busy) return
    unsaved.set(card?.id, { ...work, draft })
    setWork({ ...work, draft })
  }

  const verb = !meanwhile
    ? t('Save', '保存')
    : isNew
      ? t('Save as new', '另存为新记忆')
      : t('Save mine over it', '仍用我的修改')
  return (
    <Dialog title={card ? t('Edit the memory', '编辑记忆') : t('Add a memory', '记一条')} busy={busy} onClose={leave}>
      <form className="mk-stack" onSubmit={submit}>
        {meanwhile && <Overtaken {...meanwhile} />}
        <DraftFields draft={work.draft} first={draftOf(work.base)} error={error} onChange={type} />
        {!SHOWN_FIELDS.some((name) => name === error?.field) && <Problem error={error} />}
        <div className="mk-row mk-end mk-dialog-foot">
          {resumed && (
            <span className="mk-grow mk-hint">{t('This is your unsaved draft.', '这是你上次没保存的草稿。')}</span>
          )}
          <Button disabled={busy} onClick={finish}>
            {isTouched(work) ? t('Discard', '放弃修改') : t('Cancel', '取消')}
          </Button>
          <Button primary type="submit" busy={busy} disabled={!work.draft.text.trim()}>
            {busy ? t('Saving…', '正在保存…') : verb}
          </Button>
        </div>
      </form>
    </Dialog>
  )
}

function useSavedReport() {
  const t = useWords()
  const report = useReport()
  const undoable = useUndoable()
  return (reply: Reply<'item'>) => {
    const text = reply.action === 'unchanged' ? t('That was known already', '这条已经记过了') : t('Saved', '已保存')
    const notes = (reply.similar ?? []).map((alike) => t(`Similar: ${alike.text}`, `相似的记忆：${alike.text}`))
    report({ ...undoable(text, reply), notes }, reply)
  }
}

function Overtaken({ fate, card }: Meanwhile) {
  const t = useWords()
  const told = {
    changed: t('Not saved: it was changed meanwhile. It now reads:', '没有保存：它刚被改过，现在是：'),
    replaced: t('Not saved: it was replaced meanwhile.', '没有保存：它刚被新的记忆取代了。'),
    erased: t('Not saved: it was deleted meanwhile.', '没有保存：它刚被删除了。'),
  }
  return (
    <div className="mk-stack">
      <Notice tone="urgent">{told[fate]}</Notice>
      {card && <CardView card={card} />}
    </div>
  )
}
