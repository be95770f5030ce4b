// The memories of one turn, each with the ways to put it right.
import { useEffect } from 'react'
import type { Failure } from '../page/client.ts'
import { useAct } from '../page/memories/actions.tsx'
import { useChange, usePage, useRequest, useUndoable } from '../page/store.ts'
import { TextButton } from '../page/ui/buttons.tsx'
import { ACTIONS, MARKS, nameIn, STATUSES, useWords } from '../page/words.ts'
import type { Activity } from '../plugin/activity.ts'
import { refreshActivity } from './use-activity.ts'

type Memory = NonNullable<Activity['recalled']>[number]

export function MemoryList({ activity: { recalled, saved, changed } }: { activity: Activity }) {
  const t = useWords()
  const { version } = usePage()
  useEffect(() => {
    if (version > 0) refreshActivity()
  }, [version])
  return (
    <div className="mkc-panel">
      <Group title={t('Saved', '记下')} memories={saved} />
      <Group title={t('Changed', '改动')} memories={changed} />
      <Group title={t('Recalled', '想起')} memories={recalled} />
    </div>
  )
}

function Group({ title, memories = [] }: { title: string; memories: Memory[] | undefined }) {
  if (memories.length === 0) return null
  return (
    <>
      <h4 className="mk-hint">{title}</h4>
      <ul aria-label={title}>
        {memories.map((memory) => (
          <Row key={memory.id} {...memory} />
        ))}
      </ul>
    </>
  )
}

function Row({ id, text, status, pinned, write }: Memory) {
  const t = useWords()
  const { edit, toast } = usePage()
  const [send, act, change, undoable] = [useRequest(), useAct(), useChange(), useUndoable()]
  if (!status) return <li className="mk-hint">{t('A memory that has since been deleted', '一条后来被删除的记忆')}</li>

  const isLive = status === 'active' || status === 'resolved'
  const mark = status === 'active' ? pinned && t(...MARKS.pinned) : nameIn(t, STATUSES, status)
  const correct = () =>
    send('entry', { id }).then(
      ({ card }) => edit(card),
      (error: Failure) => toast({ text: t.failure(error), failed: true }),
    )
  const forgotten = t('Forgotten. It is in the archive of the Memory page', '已忘掉，可在记忆页面的归档里找回')
  const forget = () => change('action', { action: 'archive', id }, (reply) => undoable(forgotten, reply))
  const undo = () => change('action', { action: 'undo', write }, { text: t('Undone', '已撤销') })
  return (
    <li className={isLive ? undefined : 'mkc-closed'}>
      <span className="mk-grow">
        <span className="mkc-words">{text}</span>
        {mark && <span className="mk-hint mkc-mark">{mark}</span>}
      </span>
      {status === 'archived' && <TextButton onClick={() => act('restore', id)}>{t(...ACTIONS.restore)}</TextButton>}
      {write && status !== 'archived' && <TextButton onClick={() => void undo()}>{t('Undo', '撤销')}</TextButton>}
      {isLive && <TextButton onClick={() => void correct()}>{t('Wrong', '记错了')}</TextButton>}
      {isLive && <TextButton onClick={() => void forget()}>{t('Forget', '忘掉')}</TextButton>}
    </li>
  )
}
