// The timer behind heartbeats and reminders. Core decides; this asks it, wakes, and records. See docs/agenda.md.
import { uptime } from 'node:os'
import type { Keep } from '../api/index.ts'
import { Opener } from './opener.ts'
import { type Ending, idsIn, type Notice, type Past, type Sleeper, Watch } from './watch.ts'

/** A timer does not notice sleep, a changed clock or another program's write, so the clock also looks this often. */
const LOOK_MS = 5000
/** Lets a message that is on its way start its turn first. */
const SETTLE_MS = 250

export class Clock {
  readonly #keep: Keep
  readonly #now: () => number
  readonly #watches = new Set<Watch>()
  /** What has been done and is not on disk yet. Nothing more is raised until it is, so nothing is raised twice. */
  readonly #unrecorded: (() => Promise<unknown>)[] = []
  #recording: Promise<void> = Promise.resolve()
  #ticking: Promise<void> = Promise.resolve()
  #timer: NodeJS.Timeout | undefined
  #opener: Opener | undefined
  /** Counts the turns that delivered reminders. A decision made across one of them is stale, and is dropped. */
  #endings = 0
  #started = false
  #hurried = false
  #stopped = false

  constructor(keep: Keep, now: () => number = () => Date.now()) {
    this.#keep = keep
    this.#now = now
  }

  watch(sleeper: Sleeper, past: Past = {}): Watch {
    const reopened = this.#opener !== undefined && this.#opener.opening === sleeper.caller().conversation
    const watch = new Watch(sleeper, this.#now, { ...past, reopened })
    this.#watches.add(watch)
    this.lookSoon()
    return watch
  }

  release(watch: Watch): void {
    this.#watches.delete(watch)
    // A reminder can open it again only if the state knows that it was used.
    if (!watch.current && this.#takesPart(watch))
      this.#unrecorded.push(() => this.#attend(watch).then(() => this.#delist(watch)))
    else this.#delist(watch, !this.#takesPart(watch))
    this.lookSoon()
  }

  /** Lets reminders wake closed conversations. `open` must lead to `watch` before it resolves. */
  openWith(open: (conversation: string) => Promise<unknown>): void {
    this.#opener = new Opener(open)
    this.lookSoon()
  }

  lookSoon(): void {
    if (this.#hurried) return
    this.#setTimer(SETTLE_MS)
    this.#hurried = true
  }

  /** Looks now, and wakes a conversation if there is a reason. It never rejects. */
  tick(): Promise<void> {
    this.#hurried = false
    this.#ticking = this.#ticking.then(() => this.#lookAndWait())
    return this.#ticking
  }

  /** What has come due for a conversation that is about to get a message anyway. Pass it to `carry` once it is sent. */
  async dueFor({ sleeper }: Watch): Promise<Notice | undefined> {
    if (!sleeper.wakeable()) return undefined
    await this.record()
    const endings = this.#endings
    await this.#keep.refresh(sleeper.caller())
    const notice = await this.#keep.performAtOnce('due', {}, sleeper.caller())
    // The shared state may not have heard of these yet.
    const carried = [...this.#watches].flatMap(({ carrying }) => carrying)
    const isOurs = endings === this.#endings && !idsIn(notice).some((id) => carried.includes(id))
    return notice.text && isOurs ? notice : undefined
  }

  carry(watch: Watch, notice: Notice): void {
    watch.carry(notice)
    void this.tick()
  }

  turnEnded(watch: Watch, ending: Ending): void {
    const { notices, woken } = watch.turnEnded(ending)
    const caller = watch.sleeper.caller()
    for (const { timers, promises } of notices) {
      const raised = [...timers, ...promises]
      if (raised.length > 0) this.#unrecorded.push(() => this.#keep.perform('timersRaised', { raised, woken }, caller))
    }
    if (notices.length === 0) return
    this.#endings++
    this.record().catch((error: unknown) => this.#keep.report(error))
  }

  /** Writes down what has been done. What fails is kept for the next try. */
  record(): Promise<void> {
    const done = this.#recording.then(() => this.#drain())
    this.#recording = done.catch(() => {})
    return done
  }

  /** It never rejects. */
  async stop(): Promise<void> {
    this.#stopped = true
    clearTimeout(this.#timer)
    await this.#ticking
    await this.#report().catch((error: unknown) => this.#keep.report(error))
    for (const watch of this.#watches) this.#delist(watch)
    await this.record().catch((error: unknown) => this.#keep.report(error))
  }

  async #drain(): Promise<void> {
    for (let write = this.#unrecorded[0]; write; write = this.#unrecorded[0]) {
      await write()
      this.#unrecorded.shift()
    }
  }

  #setTimer(delayMs: number): void {
    clearTimeout(this.#timer)
    if (!this.#stopped) this.#timer = setTimeout(() => void this.tick(), delayMs).unref()
  }

  async #lookAndWait(): Promise<void> {
    if (this.#stopped) return
    const at = await this.#look().catch((error: unknown) => this.#keep.report(error))
    const waitMs = at === undefined ? LOOK_MS : Math.min(Math.max(at - this.#now(), SETTLE_MS), LOOK_MS)
    if (!this.#hurried && (this.#opener || this.#watches.size + this.#unrecorded.length > 0)) this.#setTimer(waitMs)
  }

  /** Gives the time of the next wake, if there is one. */
  async #look(): Promise<number | undefined> {
    if (!this.#started) await this.#start()
    const endings = this.#endings
    await this.#report()
    const opener = this.#opener
    const asker = { process: process.pid, opens: opener !== undefined, cannotOpen: opener?.tried ?? [] }
    const { at, kind, notice, closed, conversation, processes } = await this.#keep.perform('nextWake', asker)
    // The file was deleted or damaged.
    if (!processes.includes(process.pid)) this.#watches.forEach((watch) => watch.unlist())
    const watch = [...this.#watches].find(({ sleeper }) => sleeper.caller().conversation === conversation)
    if (watch && notice && kind && (await this.#stillHolds(watch, endings))) {
      watch.wake(notice)
      this.#unrecorded.push(() => this.#keep.perform('woke', { kind }, watch.sleeper.caller()))
      await this.#report()
    }
    const time = at === undefined ? undefined : Date.parse(at)
    if (
      closed &&
      conversation &&
      time !== undefined &&
      time <= this.#now() &&
      opener &&
      !opener.opening &&
      this.#allReported()
    ) {
      // Not awaited: a host that is shutting down waits for the clock.
      opener.open(conversation).catch((error: unknown) => this.#keep.report(error))
    }
    return time
  }

  /** A clock before a reload, or a process that had an id which is in use again, may have left conversations listed. */
  async #start(): Promise<void> {
    const { processes } = await this.#keep.perform('nextWake', {})
    if (processes.length > 0) await this.#keep.perform('leave', { process: process.pid, bootedAt: bootedAt() })
    this.#started = true
  }

  async #report(): Promise<void> {
    for (const watch of this.#watches) {
      // A turn's reminders must be on record before the state hears that it no longer carries them.
      await this.record()
      if (!this.#takesPart(watch)) this.#delist(watch, true)
      else if (!watch.current) await this.#attend(watch)
      // It was closed during the write.
      if (!this.#watches.has(watch)) this.#delist(watch)
    }
    await this.record()
  }

  #attend(watch: Watch): Promise<void> {
    const caller = watch.sleeper.caller()
    return watch.reportTo((report) => this.#keep.perform('attend', { ...report, bootedAt: bootedAt() }, caller))
  }

  /** The decision took time, in which someone may have spoken. */
  async #stillHolds(chosen: Watch, endings: number): Promise<boolean> {
    await this.#keep.refresh(chosen.sleeper.caller())
    const unchanged = this.#unrecorded.length === 0 && endings === this.#endings && this.#allReported()
    return !this.#stopped && unchanged && this.#watches.has(chosen) && this.#takesPart(chosen)
  }

  #allReported(): boolean {
    return [...this.#watches].every((watch) => watch.current || !this.#takesPart(watch))
  }

  #takesPart(watch: Watch): boolean {
    return this.#keep.settings.wake !== 'off' && watch.wakeable
  }

  #delist(watch: Watch, forget = false): void {
    if (!watch.listed) return
    watch.unlist()
    const input = { process: process.pid, id: watch.sleeper.caller().conversation ?? '', forget }
    this.#unrecorded.push(() => this.#keep.perform('leave', input))
  }
}

function bootedAt(): number {
  return Math.round(Date.now() - uptime() * 1000)
}
