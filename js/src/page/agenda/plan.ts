// Changes of goals and reminders, each with its way back.
import type { Payload, Reply } from '../../web/routes.ts'
import { type Toast, useChange } from '../store.ts'
import { useWords } from '../words.ts'

export type Item = Reply<'agenda'>['past'][number]
export type Occurrence = Reply<'agenda'>['reminders'][number]

/** Gives the function that makes the toast of a change to a goal, timer or memory. */
export function usePlanned() {
  const t = useWords()
  const change = useChange()
  return (text: string, { id }: { id?: string }): Toast => ({
    text,
    undo: () => void change('action', { action: 'undo', id }, { text: t('Undone', '已撤销') }),
  })
}

export function usePlan() {
  const change = useChange()
  const planned = usePlanned()
  return (input: Payload<'plan'>, done: string) => void change('plan', input, (reply) => planned(done, reply))
}

/** Closes a timer or a memory that has come due. */
export function useFinish() {
  const t = useWords()
  const change = useChange()
  const planned = usePlanned()
  return ({ id, timer }: Occurrence) => {
    const done = planned(t('Done', '已完成'), { id })
    void (timer ? change('answerAlert', { id, done: true }, done) : change('action', { id, action: 'resolve' }, done))
  }
}

export function useSettle() {
  const t = useWords()
  const change = useChange()
  return ({ id }: Item, use: boolean) => void change('settleAgenda', { id, use }, { text: t('Settled', '已处理') })
}
