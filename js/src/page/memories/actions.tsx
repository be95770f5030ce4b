import type { Card } from '../client.ts'
import { useChange, usePage, useUndoable } from '../store.ts'
import { IconButton, TextButton } from '../ui/buttons.tsx'
import { ACTIONS, nameIn, type Phrase, useWords } from '../words.ts'

/** What each action is for, and what is said once it is done. */
const EFFECTS = {
  pin: { hint: ['Have it in every conversation', '每次对话都带上'], done: ['Pinned', '已固定'] },
  unpin: { hint: ['Bring it up only when it is called for', '只在聊到时才想起'], done: ['Unpinned', '已取消固定'] },
  renew: { hint: ['Start its countdown again', '重新开始淡忘倒计时'], done: ['Kept for longer', '已继续保留'] },
  resolve: {
    hint: ['The matter is over, but can still come up', '事情已了结，仍可被想起'],
    done: ['Resolved', '已结案'],
  },
  archive: { hint: ['Keep it, but never bring it up', '留着，但不再想起'], done: ['Archived', '已归档'] },
  restore: { hint: ['Make it active again', '让它重新生效'], done: ['Restored', '已恢复'] },
} satisfies Record<string, { hint: Phrase; done: Phrase }>

export type Action = keyof typeof EFFECTS

/** Does something to one memory, with a toast that can undo it. */
export function useAct() {
  const t = useWords()
  const change = useChange()
  const undoable = useUndoable()
  return (action: Action, id: string) =>
    void change('action', { action, id }, (reply) => undoable(t(...(EFFECTS[action].done as Phrase)), reply))
}

/** A list offers only what a memory is likely to need. Its details offer all. */
function offered({ status, kind, pinned, standing, expired, countdown, dueAt }: Card, all: boolean): Action[] {
  if (status !== 'active') return standing ? ['unpin', 'restore'] : ['restore']
  const wanted: [Action, unknown][] = [
    [pinned ? 'unpin' : 'pin', true],
    ['restore', expired],
    ['renew', !expired && countdown && (all || countdown.band !== 'distant')],
    ['resolve', all || kind === 'promise' || dueAt],
    ['archive', true],
  ]
  return wanted.flatMap(([action, applies]) => (applies ? action : []))
}

export function Actions({ card, inDetails = false }: { card: Card; inDetails?: boolean }) {
  const t = useWords()
  const { edit, inspect, erase } = usePage()
  const act = useAct()
  return (
    <div className="mk-actions">
      {offered(card, inDetails).map((action) => (
        <TextButton
          // Pin and Unpin are one button, which keeps the focus.
          key={action === 'unpin' ? 'pin' : action}
          title={t(...(EFFECTS[action].hint as Phrase))}
          onClick={() => act(action, card.id)}
        >
          {nameIn(t, ACTIONS, action)}
        </TextButton>
      ))}
      {card.status !== 'superseded' && <TextButton onClick={() => edit(card)}>{t('Edit', '编辑')}</TextButton>}
      {!inDetails && <TextButton onClick={() => inspect(card.id)}>{t('Details', '详情')}</TextButton>}
      <IconButton icon="trash" label={t(...ACTIONS.erase)} onClick={() => erase([card.id])} />
    </div>
  )
}
