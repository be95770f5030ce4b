// Keeps the index of past conversations in step with DSH's logs, in the background.
import type { Keep } from '../api/index.ts'
import type { Reader } from '../past/conversations.ts'
import { logOf, type Session } from './host.ts'
import { listLogs, type Persistence, readLog } from './logs.ts'
import { type Log, Transcript } from './transcript.ts'
import type { Plugin } from './turn.ts'

interface Services {
  sessionPersistence: Persistence
  sessions: { get(id: string): (Session & Pick<Log, 'inheritedEventCount'>) | undefined }
}

/** The boot goes first. */
const START_DELAY_MS = 1000
/** DSH does not say when a log is removed. Searches look too. */
const SWEEP_EVERY_MS = 10 * 60_000
/** Sweeps take up at most this share of the time, however often there are searches. */
const SWEEP_SHARE = 0.1
const ENDINGS = new Set(['turn/end', 'compaction/end', 'session/title'])

export function indexHistory({ ctx, keep }: Plugin): void {
  ctx.inject<Services & Pick<typeof ctx, 'on' | 'effect'>>(['sessionPersistence', 'sessions'], (host) => {
    const history = new History(keep, host)
    keep.conversations.reader = history
    host.on('session/event', (session, { type }) => {
      if (ENDINGS.has(type) && session.header.origin !== 'subagent') history.changed(session.header.id)
    })
    host.effect(() => {
      const sweep = () => void history.catchUp()
      const timers = [setTimeout(sweep, START_DELAY_MS).unref(), setInterval(sweep, SWEEP_EVERY_MS).unref()]
      return () => {
        timers.forEach(clearTimeout)
        history.stopped = true
      }
    })
  })
}

/** A log's stamp, how many of its exchanges are indexed for good, and the epoch and workspaceRoot under which they were. */
type Revision = [stamp: string, settled: number, basis: string]

class History implements Reader {
  readonly progress = { read: 0, total: 0, skipped: 0 }
  stopped = false
  readonly #keep: Keep
  readonly #host: Services
  readonly #source: string
  /** The stamps of logs that could not be read, which are not tried again until they change. */
  readonly #unreadable = new Map<string, string>()
  readonly #changed = new Set<string>()
  #working: Promise<void> | undefined
  #sweepWanted = false
  #restUntil = 0

  constructor(keep: Keep, host: Services) {
    this.#keep = keep
    this.#host = host
    this.#source = `dsh ${host.sessionPersistence.root ?? ''}`
  }

  changed(id: string): void {
    this.#changed.add(id)
    void this.#work()
  }

  catchUp(): Promise<void> {
    this.#sweepWanted ||= performance.now() >= this.#restUntil
    return this.#work()
  }

  get #isOn(): boolean {
    return !this.stopped && this.#keep.settings.conversations && this.#keep.settings.memory
  }

  #work(): Promise<void> {
    return (this.#working ??= this.#workOff().finally(() => (this.#working = undefined)))
  }

  async #workOff(): Promise<void> {
    try {
      await this.#keep.refresh()
      if (!this.#keep.settings.conversations) await this.#keep.conversations.tend()
      while (this.#isOn && (this.#sweepWanted || this.#changed.size > 0)) {
        await (this.#sweepWanted ? this.#sweep() : this.#readChanged())
      }
    } catch (error) {
      if (!this.stopped) this.#keep.report(error)
    }
  }

  async #indexed(only?: string) {
    const { epoch, byId } = await this.#keep.perform('conversationRevisions', { source: this.#source, id: only })
    const basis = `${epoch} ${this.#keep.settings.workspaceRoot}`
    const revisionOf = (id: string): Revision => {
      const revision = JSON.parse(byId[id] || '[]') as Revision
      return revision[2] === basis ? revision : ['', 0, basis]
    }
    return { ids: Object.keys(byId), revisionOf }
  }

  async #readChanged(): Promise<void> {
    for (const id of this.#changed) {
      this.#changed.delete(id)
      await this.#read(id, '', (await this.#indexed(id)).revisionOf(id))
    }
  }

  async #sweep(): Promise<void> {
    const started = performance.now()
    this.#sweepWanted = false
    // In this order, so that a conversation which begins meanwhile is not taken for a deleted one.
    const { ids, revisionOf } = await this.#indexed()
    const { logs, unlisted } = await listLogs(this.#host.sessionPersistence)
    this.#restUntil = started + (performance.now() - started) / SWEEP_SHARE
    const own = logs.filter(({ header }) => header.origin !== 'subagent')
    const stored = new Set(own.map(({ header }) => header.id))
    const deleted = ids.filter((id) => !stored.has(id) && !this.#host.sessions.get(id))
    if (deleted.length > 0) await this.#keep.conversations.remove(deleted)

    const behind = own.filter(({ header, stamp }) => revisionOf(header.id)[0] !== stamp)
    const total = own.length + unlisted
    Object.assign(this.progress, { total, read: total - behind.length, skipped: unlisted })
    for (const { header, stamp } of behind) {
      if (!this.#isOn) return
      const isRead =
        this.#unreadable.get(header.id) !== stamp && (await this.#read(header.id, stamp, revisionOf(header.id)))
      this.progress.read++
      if (!isRead) this.progress.skipped++
      await this.#readChanged()
    }
    await this.#keep.conversations.tend()
  }

  async #read(id: string, stamp: string, [, settled, basis]: Revision): Promise<boolean> {
    const transcript = await this.#logOf(id)
      .then((log) => new Transcript(log, settled))
      .catch(() => void this.#unreadable.set(id, stamp))
    if (!transcript) return false
    const { title, inContextFrom, asked } = transcript
    const stretches = transcript.stretches.filter(({ cwd }) => this.#keep.admits({ cwd }))
    // With nothing to index, the revision is still noted, so that the log is not read again.
    const [last = { messages: [] }] = stretches.splice(-1)
    const about = { id, source: this.#source, inContextFrom, title: last.messages.length > 0 ? title : '' }
    let append = settled > 0
    for (const stretch of stretches) {
      await this.#keep.conversations.add({ ...about, ...stretch, append })
      append = true
    }
    // The last exchange is read again next time, as the reply may go on.
    const read: Revision = [stamp, Math.max(0, asked - 1), basis]
    await this.#keep.conversations.add({ ...about, ...last, append, revision: JSON.stringify(read) })
    return true
  }

  async #logOf(id: string): Promise<Log> {
    const live = this.#host.sessions.get(id)
    const events = live && logOf(live)
    if (!events) return readLog(this.#host.sessionPersistence, id)
    return { header: live.header, inheritedEventCount: live.inheritedEventCount, events }
  }
}
