// Puts one conversation under the clock, and turns the clock's notices into messages.
import type { Keep } from '../api/index.ts'
import type { Clock } from '../heartbeat/clock.ts'
import type { Ending, Notice, Watch } from '../heartbeat/watch.ts'
import type { Conversation } from './conversation.ts'
import type { Agent, Message, SessionEvent } from './host.ts'
import { isFromPerson, ourMessage } from './messages.ts'

interface Setting {
  keep: Keep
  clock: Clock
  agent: Agent
  conversation: Conversation
  /** False for a conversation that was already open when the plugin loaded. */
  justOpened: boolean
}

/** The service by which the host's headless profile hands over its one task. */
const ONE_SHOT_SERVICE = 'headlessStartup'

/** A one-shot run that prints to no terminal: a reminder raised there would be used up unseen. */
function isScripted(agent: Agent): boolean {
  const services = agent.ctx as { get?(name: string): unknown }
  return !process.stdout.isTTY && services.get?.(ONE_SHOT_SERVICE) !== undefined
}

interface TurnEnd {
  reason?: { kind: string; reason?: { kind: string } }
}

function endingOf({ reason }: TurnEnd): Ending {
  if (reason?.kind === 'blocked') return 'turned away'
  if (reason?.kind === 'aborted' && reason.reason?.kind === 'user') return 'stopped'
  return reason?.kind === 'completed' || reason?.kind === 'max-tokens' ? 'completed' : 'failed'
}

export class Alarm {
  readonly #setting: Setting
  readonly #watch: Watch
  /** The notice that was added to a step, until the log has it. */
  #entering: { id: string; notice: Notice } | undefined

  constructor(setting: Setting) {
    const { clock, agent, conversation, justOpened } = setting
    const spokeAt = conversation.lastSpokeAt
    this.#setting = setting
    this.#watch = clock.watch(
      {
        caller: () => conversation.caller,
        wakeable: () => this.#wakeable(),
        running: () => agent.status === 'running',
        wake: (notice) => agent.followup(this.#messageOf(notice)),
      },
      { spokeAt, usedAt: justOpened ? undefined : (spokeAt ?? agent.session.header.createdAt) },
    )
  }

  observe({ type, data }: SessionEvent): void {
    this.#watch.stirred()
    if (type === 'user/message' && isFromPerson(data as Message)) this.#watch.personSpoke()
    if (type === 'user/message' && this.#entering?.id === (data as Message).id)
      this.#setting.clock.carry(this.#watch, this.#entering.notice)
    if (type === 'turn/end') this.#setting.clock.turnEnded(this.#watch, endingOf(data as TurnEnd))
  }

  /** The reminders to add to a step that a person's message enters. */
  async remind(entering: readonly Message[]): Promise<Message | undefined> {
    const notice = entering.some(isFromPerson) ? await this.#setting.clock.dueFor(this.#watch) : undefined
    if (!notice) return undefined
    const message = this.#messageOf(notice)
    this.#entering = { id: message.id, notice }
    return message
  }

  release(): void {
    this.#setting.clock.release(this.#watch)
  }

  /** The one test of whether the clock may wake or remind this conversation. */
  #wakeable(): boolean {
    const { keep, agent, conversation } = this.#setting
    return !conversation.caller.offRecord && !isScripted(agent) && keep.admits(conversation.caller)
  }

  #messageOf({ text, summary }: Notice): Message {
    return ourMessage(this.#setting.agent.session, text, { form: 'notice', summary })
  }
}
