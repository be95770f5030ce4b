// How components read and change the store.
import { createContext, useContext, useEffect, useRef, useState } from 'react'
import type { Payload, Reply, RouteName } from '../web/routes.ts'
import { type Card, type Failure, request, type Snapshot } from './client.ts'
import { LanguageContext, useWords } from './words.ts'

export interface Toast {
  text: string
  /** Warnings, a line each. */
  notes?: string[]
  failed?: boolean
  /** It stays until it is closed, as one with notes or a failure does. */
  stays?: boolean
  undo?: (() => void) | undefined
}

export interface Page {
  snapshot: Snapshot | undefined
  /** Why the snapshot could not be brought up to date. */
  cutOff: Failure | undefined
  /** Changes when what is shown may be out of date. */
  version: number
  refresh(): void
  /** The toast that is showing. */
  toasted: Toast | undefined
  toast(toast: Toast | undefined): void
  /** Opens the editor, empty if there is no card. */
  edit(card?: Card): void
  /** Opens a memory's details, or closes them. */
  inspect(id: string | undefined): void
  /** Asks whether to erase some memories, or all. */
  erase(which: string[] | 'all', onErased?: () => void): void
}

export const PageContext = createContext<Page | undefined>(undefined)
/** False inside a tab that is kept but hidden, which asks for nothing. */
export const ShownContext = createContext(true)

export function usePage(): Page {
  return useContext(PageContext) as Page
}

export function useRequest() {
  const language = useContext(LanguageContext)
  return <Route extends RouteName>(route: Route, input: Payload<Route>) => request(route, input, language)
}

export interface Answer<Value> {
  value?: Value
  error?: Failure
}

/** The top of the page reports a failure of the whole store, once. Without a connection, what was shown stays. */
function afterFailure<Value>(before: Answer<Value>, error: Failure): Answer<Value> {
  if (error.code === 'unreachable') return before
  return error.code === 'store_unreadable' ? {} : { error }
}

const WATCH_MS = 1000

/**
 * Keeps a route's answer up to date. The last one stays until the next arrives, so nothing flickers.
 * While `isMoving` says so of an answer, the route is asked again and again.
 */
export function useAnswer<Route extends RouteName>(
  route: Route,
  input: Payload<Route>,
  isMoving?: (reply: Reply<Route>) => boolean,
): Answer<Reply<Route>> {
  const { version } = usePage()
  const language = useContext(LanguageContext)
  const shown = useContext(ShownContext)
  const [answer, setAnswer] = useState<Answer<Reply<Route>>>({})
  const [polls, setPolls] = useState(0)
  const asked = JSON.stringify(input)
  const moving = answer.value !== undefined && isMoving?.(answer.value)
  useEffect(() => {
    const timer = moving ? setTimeout(() => setPolls((count) => count + 1), WATCH_MS) : undefined
    return () => clearTimeout(timer)
  }, [answer, moving])
  useEffect(() => {
    if (!shown) return undefined
    let wanted = true
    request(route, JSON.parse(asked) as Payload<Route>, language).then(
      (value) => wanted && setAnswer({ value }),
      (error: Failure) => wanted && setAnswer((before) => afterFailure(before, error)),
    )
    return () => void (wanted = false)
  }, [route, asked, language, version, shown, polls])
  return answer
}

export interface Task<Value> extends Answer<Value> {
  busy: boolean
  /** Does nothing while earlier work is under way. */
  run(work: () => Promise<Value>): Promise<void>
  clear(): void
}

/** Work that a person starts, with its outcome. */
export function useTask<Value>(): Task<Value> {
  const [state, setState] = useState<Answer<Value> & { busy: boolean }>({ busy: false })
  const running = useRef(false)
  async function run(work: () => Promise<Value>) {
    if (running.current) return
    running.current = true
    setState(({ value }) => ({ value, busy: true }))
    try {
      setState({ value: await work(), busy: false })
    } catch (error) {
      setState({ error: error as Failure, busy: false })
    }
    running.current = false
  }
  return { ...state, run, clear: () => setState({ busy: false }) }
}

/** What any reply to a change may have. */
interface Changed {
  write?: string
  warnings?: string[]
}

/** Says that a change was made, with all its warnings, and has the page read again. */
export function useReport() {
  const t = useWords()
  const { refresh, toast } = usePage()
  return (done: Toast, { warnings = [] }: Changed = {}) => {
    toast({ ...done, notes: [...warnings.map((message) => t.failure({ message })), ...(done.notes ?? [])] })
    refresh()
  }
}

/** Makes a change and says how it went. It ignores the same change while that is under way. */
export function useChange() {
  const t = useWords()
  const send = useRequest()
  const report = useReport()
  const underWay = useRef(new Set<string>()).current
  return async <Route extends RouteName>(
    route: Route,
    input: Payload<Route>,
    done: Toast | ((reply: Reply<Route>) => Toast),
  ): Promise<void> => {
    const asked = route + JSON.stringify(input)
    if (underWay.has(asked)) return
    underWay.add(asked)
    try {
      const reply = await send(route, input)
      report(typeof done === 'function' ? done(reply) : done, reply as Changed)
    } catch (error) {
      report({ text: t.failure(error as Failure), failed: true })
    }
    underWay.delete(asked)
  }
}

/** Gives the function that makes the toast of a write to memories, with the button that takes it back. */
export function useUndoable() {
  const t = useWords()
  const change = useChange()
  return (text: string, { write }: Changed): Toast => {
    const undone = { text: t('Undone', '已撤销') }
    const undo = () => void change('action', { action: 'undo', write }, undone)
    return { text, undo: write ? undo : undefined }
  }
}
