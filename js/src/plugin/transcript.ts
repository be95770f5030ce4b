// What the person and the assistant said in a session's log, on the record.
import type { Conversation } from '../past/conversations.ts'
import { switchIn } from './conversation.ts'
import type { Message, Session, SessionEvent } from './host.ts'
import { isFromPerson, isOurs, textOf } from './messages.ts'

export interface Log {
  header: Session['header'] & { seedLength?: number }
  events: readonly SessionEvent[]
  /** How many events a fork took over from its parent. Before DSH 0.1.5 the header says it. */
  inheritedEventCount?: number | undefined
}

interface Title {
  title: string
  source?: { kind: string }
}

/** What was said in one folder. */
interface Stretch {
  cwd: string | undefined
  messages: Conversation['messages']
}

export class Transcript {
  readonly stretches: Stretch[] = []
  title = ''
  /** When the part begins that the model still sees. */
  inContextFrom: number
  /** How many messages the person has sent. */
  asked = 0
  readonly #skipped: number
  #opening = ''
  #cwd: string | undefined
  #offRecord = false
  #wasOffRecord = false
  /** The assistant is answering a message that is left out. */
  #muted = true
  /** What it says to a heartbeat or a reminder of ours is no conversation. */
  #woken = false
  #askedInTurn = false

  /** Leaves out the first `skipped` exchanges. */
  constructor({ header, events, inheritedEventCount = header.seedLength ?? 0 }: Log, skipped = 0) {
    this.#skipped = skipped
    this.#cwd = header.cwd
    this.inContextFrom = header.createdAt ?? 0
    events.forEach((event, index) => this.#observe(event, index < inheritedEventCount))
  }

  #observe(event: SessionEvent, inherited: boolean): void {
    const { type, data, time } = event
    const switched = switchIn(event)
    if (switched) this.#offRecord = switched === 'off'
    if (this.#offRecord) this.#muted = this.#wasOffRecord = true
    if (type === 'working-directory/change') this.#cwd = (data as { cwd: string }).cwd
    if (type === 'compaction/summary') this.inContextFrom = time
    if (type === 'user/message' && isFromPerson(data as Message)) this.#opening ||= textOf(data as Message)
    // The host makes titles of what was said.
    if (type === 'session/title' && !this.#wasOffRecord) this.#name(data as Title)
    if (type === 'turn/start') this.#woken = this.#askedInTurn = false
    if (type === 'user/message' && !inherited) this.#hear(data as Message, time)
    if (type === 'assistant/message' && !this.#muted && (this.#askedInTurn || !this.#woken)) {
      const text = textOf((data as { message: Message }).message)
      this.stretches.at(-1)?.messages.push({ role: 'assistant', text, at: time })
    }
  }

  /** The host's fallback is the first message cut short, perhaps within a secret, which can be masked only whole. */
  #name({ title, source }: Title): void {
    this.title = source?.kind === 'fallback' ? this.#opening : title
  }

  #hear(message: Message, at: number): void {
    if (isOurs(message) && message.source.form === 'notice') this.#woken = true
    if (!isFromPerson(message)) return
    this.#askedInTurn = true
    this.#muted = ++this.asked <= this.#skipped || this.#offRecord
    if (this.#muted) return
    if (this.stretches.length === 0 || this.stretches.at(-1)?.cwd !== this.#cwd)
      this.stretches.push({ cwd: this.#cwd, messages: [] })
    this.stretches.at(-1)?.messages.push({ role: 'user', text: textOf(message), at })
  }
}
