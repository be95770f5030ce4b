// What lies under every method of an open store: core, its files, its settings and its vectors, kept in step.
import { isDeepStrictEqual } from 'node:util'
import type { Caller, Core, Input, Operation, Output } from '../core/core.ts'
import type { Embeddings } from '../embedding/index.ts'
import { codeOf, MindkeepError, messageOf, type Phrase } from '../errors.ts'
import { Store } from '../store/store.ts'
import { Projects } from './projects.ts'
import { SettingsFile } from './settings-file.ts'
import type { Fault, OpenOptions, Settings } from './types.ts'
import { startEmbeddings } from './vectors.ts'

/** A search or a write that was asked for can wait longer for its vector than a turn can. */
const ASKED_DEADLINE_MS = 2000
const DAY_MS = 86_400_000
const RESTARTED: Phrase = [
  'Mindkeep was restarted, and is reading the store again.',
  'Mindkeep 已重新启动，正在重新读取记忆库。',
]
const CLOSED: Phrase = ['This store was closed. Open it again.', '记忆库已经关闭，请重新打开。']

export class Runtime {
  readonly core: Core
  places!: Output<'open'>
  readonly settingsFile: SettingsFile
  readonly store: Store
  projects!: Projects
  readonly faults = new Map<string, Fault>()
  embeddings!: Embeddings
  beforeSearchOfPast = async () => {}
  readonly #running = new Set<Promise<unknown>>()
  #generation: number
  #backupsAgedAt: number
  #closed = false

  constructor(core: Core, options: OpenOptions) {
    this.core = core
    this.#generation = core.generation
    this.#backupsAgedAt = core.now()
    this.store = new Store(core, {
      reopen: () => this.#openFolders(),
      refreshed: (result) => this.#follow(result),
      heard: ({ changed, faults = [] }) => {
        for (const { code, message } of faults) this.report(new MindkeepError(code, message))
        if (changed) this.embeddings.changed()
      },
      catchUp: () => this.beforeSearchOfPast(),
      vectorOf: (text, asEntry) =>
        this.embeddings[asEntry ? 'passage' : 'query'](
          text,
          Math.max(ASKED_DEADLINE_MS, this.settings.embedding.deadlineMs),
        ),
    })
    this.settingsFile = new SettingsFile(this.store, options)
  }

  async open(): Promise<this> {
    await this.#openFolders()
    this.projects = new Projects(this.core, this.settingsFile, this.places.localDir)
    this.embeddings = startEmbeddings(this.core, this.store, this.settingsFile.inForce)
    await this.store.refresh()
    return this
  }

  get settings(): Settings {
    return this.settingsFile.inForce.settings
  }

  /** The paths that the settings name. */
  get paths() {
    return this.settingsFile.inForce.paths
  }

  async perform<Op extends Operation>(
    op: Op,
    input: Input<Op>,
    caller?: Caller,
    blob?: Uint8Array,
  ): Promise<Output<Op>> {
    this.assertOpen()
    return this.track(this.store.perform(op, input, () => ({ caller: this.#located(caller, true), blob })))
  }

  /** Like `read`, for an operation that reads local files. */
  async performAtOnce<Op extends Operation>(op: Op, input: Input<Op>, caller?: Caller): Promise<Output<Op>> {
    this.#assertLoaded(caller)
    return this.track(this.store.run(op, input, { caller: this.#located(caller), prepared: true }))
  }

  /** Runs an operation on what core holds now, with no look at the disk. */
  read<Op extends Operation>(op: Op, input: Input<Op>, caller?: Caller, blob?: ArrayBufferView): Output<Op> {
    this.#assertLoaded(caller)
    return this.core.call(op, input, { caller: this.#located(caller), blob, prepared: true })
  }

  #assertLoaded(caller?: Caller): void {
    this.assertOpen()
    if (this.#generation !== this.core.generation) {
      // An answer from the new, empty instance would say that everything is gone.
      void this.refresh()
      throw this.core.error('internal', RESTARTED, { caller })
    }
  }

  async refresh(caller?: Caller): Promise<void> {
    if (this.#closed) return
    try {
      await this.track(this.store.refresh())
      this.#located(caller, true)
      this.#ageBackupsDaily()
    } catch (error) {
      this.report(error)
    }
  }

  /** Deleted text must leave the backups in time, even if nothing is written for days. */
  #ageBackupsDaily(): void {
    const now = this.core.now()
    if (this.#closed || Math.abs(now - this.#backupsAgedAt) < DAY_MS) return
    this.#backupsAgedAt = now
    this.perform('ageBackups', {}).catch((error: unknown) => this.report(error))
  }

  /** Makes `idle` and `close` wait for some work. */
  track<T>(work: Promise<T>): Promise<T> {
    this.#running.add(work)
    return work.finally(() => this.#running.delete(work))
  }

  async idle(): Promise<void> {
    await Promise.allSettled(this.#running)
  }

  report(error: unknown): void {
    const code = codeOf(error) ?? 'internal'
    this.faults.set(code, { code, message: messageOf(error), at: this.core.now() })
  }

  async close(): Promise<void> {
    if (!this.#closed) void this.track(this.#recordUse().catch((error: unknown) => this.report(error)))
    this.#closed = true
    await this.idle()
    await this.embeddings.close()
  }

  /** A turn never writes, so what answered a message since the last write is stored now. */
  async #recordUse(): Promise<void> {
    if (this.read('unrecordedUse', {}).waiting) await this.perform('recordUse', {})
  }

  assertOpen(): void {
    if (this.#closed) throw this.core.error('closed', CLOSED)
  }

  async #openFolders(): Promise<void> {
    await this.settingsFile.follow()
    const { dir, localDir } = this.places ?? this.paths
    this.places = await this.store.run('open', { dir, localDir })
  }

  #follow({ inForce }: Output<'refresh'>): void {
    const before = this.settings.embedding
    if (inForce) this.settingsFile.inForce = inForce
    if (this.#generation !== this.core.generation) this.embeddings.reset()
    this.#generation = this.core.generation
    if (!inForce || this.#closed || isDeepStrictEqual(before, this.settings.embedding)) return
    this.track(this.embeddings.close()).catch((error: unknown) => this.report(error))
    this.embeddings = startEmbeddings(this.core, this.store, this.settingsFile.inForce)
    this.embeddings.changed()
  }

  #located(caller?: Caller, afresh = false) {
    return caller?.cwd ? { ...caller, project: this.projects[afresh ? 'lookAt' : 'of'](caller.cwd).project } : caller
  }
}
