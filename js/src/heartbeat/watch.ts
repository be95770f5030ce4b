// Follows one conversation's activity, and knows whether the shared state has heard of it.
import type { Caller, Input, Output } from '../api/index.ts'

export type Notice = Output<'due'>
type Report = Input<'attend'>

/** A conversation as the clock needs it. */
export interface Sleeper {
  caller(): Caller
  /** While this is false the conversation is neither woken nor reminded, and counts for nothing. */
  wakeable(): boolean
  running(): boolean
  /** Starts a turn. */
  wake(notice: Notice): void
}

/** What is known of a conversation from before it was watched. */
export interface Past {
  spokeAt?: number | undefined
  usedAt?: number | undefined
  /** It was opened for a reminder, not by a person. */
  reopened?: boolean
}

/** How a turn ended: `stopped` by the person, or `turned away` by the host, as in an archived conversation. */
export type Ending = 'completed' | 'failed' | 'stopped' | 'turned away'

export class Watch {
  readonly sleeper: Sleeper
  readonly #now: () => number
  #activeAt: number
  #usedAt: number
  #spokeAt: number
  #reopened: boolean
  #turnedAway = false
  #inWokenTurn = false
  /** The notices in the running turn. They are delivered only if it completes. */
  #carried: Notice[] = []
  #failed: boolean | undefined
  #reported: string | undefined

  constructor(sleeper: Sleeper, now: () => number, past: Past) {
    this.sleeper = sleeper
    this.#now = now
    // The silence starts here, so time that the host was switched off is never made up for.
    this.#activeAt = now()
    this.#usedAt = past.usedAt ?? now()
    this.#spokeAt = past.spokeAt ?? 0
    this.#reopened = past.reopened ?? false
  }

  get wakeable(): boolean {
    return !this.#turnedAway && this.sleeper.wakeable()
  }

  get listed(): boolean {
    return this.#reported !== undefined
  }

  /** Whether the shared state has all that a decision depends on. */
  get current(): boolean {
    return this.#reported === gistOf(this.#report()) && this.#failed === undefined
  }

  /** The ids of the reminders in the running turn. */
  get carrying(): string[] {
    return this.#carried.flatMap(idsIn)
  }

  stirred(): void {
    this.#activeAt = this.#now()
    if (this.sleeper.running() && !this.#inWokenTurn) this.#usedAt = this.#activeAt
  }

  personSpoke(): void {
    this.#activeAt = this.#usedAt = this.#spokeAt = this.#now()
    this.#reopened = this.#turnedAway = false
  }

  carry(notice: Notice): void {
    this.#carried.push(notice)
  }

  /** Gives what the turn delivered, and whether that was with nobody known to be there. */
  turnEnded(ending: Ending): { notices: Notice[]; woken: boolean } {
    const [notices, woken] = [this.#carried, this.#inWokenTurn]
    // Whoever stops a woken turn has seen what woke it. One who stops their own may have seen nothing.
    const delivered = ending === 'completed' || (ending === 'stopped' && woken)
    if (ending === 'turned away') this.#turnedAway = woken
    else if (woken || notices.length > 0) this.#failed = !delivered
    this.#carried = []
    this.#inWokenTurn = false
    return { notices: delivered ? notices : [], woken: woken && ending === 'completed' }
  }

  /** A wake that the host refuses counts as a failed turn. */
  wake(notice: Notice): void {
    this.#inWokenTurn = true
    this.carry(notice)
    try {
      this.sleeper.wake(notice)
    } catch (error) {
      this.turnEnded('failed')
      throw error
    }
  }

  async reportTo(send: (report: Report) => Promise<unknown>): Promise<void> {
    const [report, failed] = [this.#report(), this.#failed]
    await send(failed === undefined ? report : { ...report, failed })
    this.#reported = gistOf(report)
    if (failed !== undefined) this.#failed = undefined
  }

  unlist(): void {
    this.#reported = undefined
  }

  #report(): Report {
    // After the clock was set back, these would lie in the future.
    const now = this.#now()
    this.#activeAt = Math.min(this.#activeAt, now)
    this.#usedAt = Math.min(this.#usedAt, now)
    this.#spokeAt = Math.min(this.#spokeAt, now)
    const times = { activeAt: this.#activeAt, usedAt: this.#usedAt, spokeAt: this.#spokeAt }
    const doing = { running: this.sleeper.running(), reopened: this.#reopened, carrying: this.carrying }
    return { ...times, ...doing, process: process.pid }
  }
}

export function idsIn({ timers, promises }: Notice): string[] {
  return [...timers, ...promises].map(({ id }) => id)
}

/** A running turn is active all the time, which is not worth a write. */
function gistOf({ running, carrying, activeAt, usedAt, spokeAt }: Report): string {
  return JSON.stringify(running ? [carrying, spokeAt] : [carrying, spokeAt, activeAt, usedAt])
}
