// What the plugin knows of one conversation. It all comes from the session's log, so a restart loses nothing.
import type { Caller, Injection, Keep } from '../api/index.ts'
import { logOf, type Message, type Session, type SessionEvent } from './host.ts'
import { isFromPerson, textOf } from './messages.ts'

/** How many of the person's messages make up a query. */
const QUERY_MESSAGES = 4

export const COMMAND = 'memory'

/** The log is the only record of `/memory off`, so it holds after a restart, and in a fork. */
export function switchIn({ type, data }: SessionEvent): 'off' | 'on' | undefined {
  const { name, args = '' } = (type === 'command/run' ? data : {}) as { name?: string; args?: string }
  const [word] = args.trim().toLowerCase().split(/\s/, 1)
  return name === COMMAND && (word === 'off' || word === 'on') ? word : undefined
}

export class Conversation {
  readonly session: Session
  lastSpokeAt: number | undefined
  compactedAt: number | undefined
  title: string | undefined
  /** Grows with each turn, compaction and change of folder: the moments at which the standing block is looked at. */
  epoch = 0
  /** No step has begun since the start or the last compaction. */
  isAtStart = true
  /** What this turn's tool calls have brought to mind. */
  noticed: Injection[] = []
  /** The log could not be read, so a `/memory off` in it would be missed. That lasts until the person says which. */
  isUnknown: boolean
  readonly #keep: Keep
  #cwd: string | undefined
  #opener: string | undefined
  #said: string[] = []
  #speaks: Caller['speaks']
  #timeZone: string | undefined
  #personInTurn = false
  #offRecord = false

  constructor(session: Session, keep: Keep) {
    const log = logOf(session)
    this.session = session
    this.isUnknown = !Array.isArray(log)
    this.#keep = keep
    this.#cwd = session.header.cwd
    if (!this.isUnknown) for (const event of log ?? []) this.observe(event)
    this.#speaks = this.#spokenIn([this.#opener ?? '', ...this.#said])
  }

  get caller(): Caller {
    return {
      cwd: this.#cwd,
      conversation: this.session.header.id,
      actor: this.#personInTurn ? 'agent' : 'heartbeat',
      speaks: this.#speaks,
      timeZone: this.#timeZone,
      offRecord: this.#offRecord || this.isUnknown,
    }
  }

  /** The language of the first message, which is the same whenever it is asked for. */
  get openedIn(): Caller['speaks'] {
    return this.#spokenIn([this.#opener ?? ''])
  }

  /** The person's last few messages, ending with those that are not in the log yet. */
  query(arriving: readonly Message[]): string[] {
    return [...this.#said, ...arriving.map(textOf)].slice(-QUERY_MESSAGES)
  }

  /** Notes a person's message when the turn takes it up, which is before the prompt is built and the log has it. */
  hear(message: Message): void {
    this.#note(message)
    this.#speaks ??= this.#spokenIn([textOf(message)])
  }

  observe(event: SessionEvent): void {
    switch (event.type) {
      case 'turn/start':
        this.#personInTurn = false
        this.noticed = []
        this.epoch++
        break
      case 'step/start':
        this.isAtStart = false
        break
      case 'compaction/summary':
        this.compactedAt = event.time
        this.isAtStart = true
        this.epoch++
        break
      case 'working-directory/change':
        this.#cwd = (event.data as { cwd: string }).cwd
        this.epoch++
        break
      case 'session/title':
        this.title = (event.data as { title?: string }).title
        break
      case 'command/run':
        this.#obey(switchIn(event))
        break
      case 'user/message':
        this.#record(event.data as Message, event.time)
        break
    }
  }

  #spokenIn(messages: string[]): Caller['speaks'] {
    return this.#keep.read('spoken', { messages }).speaks
  }

  #note(message: Message): void {
    this.#personInTurn = true
    this.#opener ??= textOf(message)
    this.#timeZone = message.source.clientTimeZone ?? this.#timeZone
  }

  #obey(word: 'off' | 'on' | undefined): void {
    if (!word) return
    this.#offRecord = word === 'off'
    this.isUnknown = false
    this.#said = []
  }

  #record(message: Message, time: number): void {
    if (!isFromPerson(message)) return
    this.#note(message)
    this.#said = this.query([message])
    this.lastSpokeAt = time
  }
}
