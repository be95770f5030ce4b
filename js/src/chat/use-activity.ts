// Asks what memory did in the turns on screen, all in one request.
import { useEffect, useState } from 'react'
import { send } from '../page/client.ts'
import type { Activity, Question } from '../plugin/activity.ts'
import { ACTIVITY_ROUTE } from '../web/wire.ts'

interface Watcher {
  conversation: string
  turn: number
  show(activity: Activity | undefined): void
}

const watchers = new Set<Watcher>()
const waiting = new Set<Watcher>()

function ask(watcher: Watcher): void {
  if (waiting.size === 0) setTimeout(askAll)
  waiting.add(watcher)
}

function askAll(): void {
  for (const conversation of new Set([...waiting].map((watcher) => watcher.conversation))) {
    const asking = [...waiting].filter((watcher) => watcher.conversation === conversation)
    const question: Question = { conversation, turns: asking.map(({ turn }) => turn) }
    // The line is an extra, and the Memory page reports a lost connection.
    send<Activity[]>(ACTIVITY_ROUTE, question, 'en').then(
      (answers) => asking.forEach((watcher, index) => watcher.show(answers[index])),
      () => {},
    )
  }
  waiting.clear()
}

/** Reads every line again, as one memory may be under several replies. */
export function refreshActivity(): void {
  watchers.forEach(ask)
}

export function useActivity(conversation: string, turn: number): Activity | undefined {
  const [activity, show] = useState<Activity>()
  useEffect(() => {
    const watcher = { conversation, turn, show }
    watchers.add(watcher)
    ask(watcher)
    return () => void watchers.delete(watcher)
  }, [conversation, turn])
  return activity
}
