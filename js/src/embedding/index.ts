// Vectors for queries and entries, from the mindkeep-embed service. Nothing here throws:
// whatever fails leaves search by words working, and shows in the status.

import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Connection } from './connection.ts'
import { Filler } from './filler.ts'
import { cannotStart, type Language, type Problem } from './problems.ts'
import type { Model } from './protocol.ts'
import type { EmbeddingOptions, EmbeddingStatus, Progress } from './types.ts'

export type { EmbeddingOptions, EmbeddingSettings, EmbeddingStatus, Unembedded, VectorSink } from './types.ts'

const SERVICE_NAME = process.platform === 'win32' ? 'mindkeep-embed.exe' : 'mindkeep-embed'
const SERVICE_PATH = fileURLToPath(new URL(`../../assets/native/${SERVICE_NAME}`, import.meta.url))

const FIRST_RESTART_MS = 500
const RESTART_GROWTH = 3
const LONGEST_RESTART_MS = 60 * 60_000
/** A service that was ready for this long earns a quick restart again. */
const HEALTHY_MS = 60_000
/** Enough for the messages between a prefetch and its query. The service keeps a larger cache. */
const RECENT_QUERIES = 32

type State =
  | { name: 'off' | 'starting' }
  | { name: 'downloading'; progress: Progress }
  | { name: 'ready'; since: number }
  | { name: 'failed'; problem: Problem }

export class Embeddings {
  readonly #options: EmbeddingOptions
  readonly #filler: Filler
  readonly #recent = new Map<string, Promise<Float32Array | undefined>>()
  #state: State = { name: 'off' }
  #stateChanged = Promise.withResolvers<void>()
  /** A text that was just written is asked for twice: to find its neighbours, and to fill in its vector. */
  #passage: { text: string; vector: Promise<Float32Array | undefined> | undefined } | undefined
  /** What the service was asked to run, and what it turned out to be. */
  #chosen: string | undefined
  #modelName: string
  #connection: Connection | undefined
  #restart: NodeJS.Timeout | undefined
  #restartMs = FIRST_RESTART_MS

  /** Starts and warms the service in the background, once it is known which model suits. An idle one lets Node exit. */
  constructor(options: EmbeddingOptions) {
    this.#options = options
    this.#modelName = options.settings.model
    this.#filler = new Filler(options.sink, async (text) => this.#entryVector(text))
    if (options.settings.enabled) this.#enter({ name: 'starting' })
    if (!options.choose) this.#follow()
  }

  /** Asks for a vector that `query` will soon want. */
  prefetch(text: string): void {
    void this.#vectorFor(text)
  }

  /** Resolves to undefined when the vector is late, and at once when no model is ready. */
  query(text: string, deadlineMs = this.#options.settings.deadlineMs): Promise<Float32Array | undefined> {
    return within(deadlineMs, this.#vectorFor(text))
  }

  /** Like `query`, for a text that is to be compared with entries as one of them. */
  passage(text: string, deadlineMs: number): Promise<Float32Array | undefined> {
    this.#passage = { text, vector: this.#entryVector(text, true) }
    return within(deadlineMs, this.#passage.vector)
  }

  /** Entries have changed: fills in missing vectors in the background. */
  changed(): void {
    this.#follow()
    if (this.#state.name !== 'off') this.#filler.fill()
  }

  /** Vectors for texts that are not entries, one after another, or nothing unless all could be had. */
  async passages(texts: string[]): Promise<Float32Array | undefined> {
    const before = this.#state
    const vectors = await Promise.all(texts.map(async (text) => this.#entryVector(text)))
    const dimensions = vectors[0]?.length
    if (!dimensions || vectors.includes(undefined) || this.#state !== before) return undefined
    const joined = new Float32Array(dimensions * vectors.length)
    vectors.forEach((vector, index) => joined.set(vector ?? [], index * dimensions))
    return joined
  }

  /** Starts a failed service now, and not when its pause is over. */
  retry(): void {
    if (this.#state.name !== 'failed') return
    this.#restartMs = FIRST_RESTART_MS
    this.#start()
  }

  /** The sink was replaced by an empty one: tells it the model and refills it. */
  reset(): void {
    this.#filler.reset()
  }

  /** Resolves when no work is left, or none can be done. */
  async settled(): Promise<void> {
    this.#follow()
    while (this.#preparing || this.#filler.busy) {
      await keepingNodeAlive(this.#preparing ? this.#stateChanged.promise : this.#filler.drained())
    }
  }

  status(language: Language = 'en'): EmbeddingStatus {
    const state = this.#state
    const status: EmbeddingStatus = { state: state.name, model: this.#modelName }
    if (state.name === 'downloading') status.progress = state.progress
    const { unsuited } = this.#options.choose?.(this.#modelName, language) ?? {}
    if (state.name === 'ready' && unsuited) status.unsuited = unsuited
    const problem = state.name === 'failed' ? state.problem : this.#filler.problem
    return problem ? { ...status, cause: problem.cause[language], remedy: problem.remedy[language] } : status
  }

  /** The sink is not called once this has resolved. */
  async close(): Promise<void> {
    clearTimeout(this.#restart)
    this.#enter({ name: 'off' })
    await Promise.all([this.#filler.close(), this.#connection?.close()])
  }

  get #preparing(): boolean {
    return this.#state.name === 'starting' || this.#state.name === 'downloading'
  }

  #enter(state: State): void {
    this.#state = state
    this.#recent.clear()
    this.#passage = undefined
    this.#stateChanged.resolve()
    this.#stateChanged = Promise.withResolvers()
  }

  /** Starts the model that the store wants, unless that one has been started. */
  #follow(): void {
    if (this.#state.name === 'off') return
    const { model } = this.#options.choose?.() ?? this.#options.settings
    if (model === this.#chosen) return
    this.#chosen = this.#modelName = model
    this.#start()
  }

  #start(): void {
    const { settings, localDir, servicePath = SERVICE_PATH } = this.#options
    const { modelPath, dtype, pooling, endpoint } = settings
    const model = this.#chosen ?? settings.model
    clearTimeout(this.#restart)
    void this.#connection?.close()
    this.#enter({ name: 'starting' })
    try {
      const choice = { model, modelPath, dtype, pooling, endpoint, localDir: resolve(localDir) }
      this.#connection = new Connection(servicePath, choice, {
        downloading: (progress) => this.#enter({ name: 'downloading', progress }),
        ready: (ready) => this.#adopt(ready),
        failed: (problem) => this.#fail(problem),
      })
    } catch (error) {
      this.#fail(cannotStart(servicePath, error))
    }
  }

  #adopt(model: Model): void {
    this.#filler.useModel(model)
    this.#modelName = model.name
    this.#enter({ name: 'ready', since: performance.now() })
  }

  #fail(problem: Problem): void {
    const wasHealthy = this.#state.name === 'ready' && performance.now() - this.#state.since >= HEALTHY_MS
    if (wasHealthy) this.#restartMs = FIRST_RESTART_MS
    this.#enter({ name: 'failed', problem })
    this.#restart = setTimeout(() => this.#start(), this.#restartMs).unref()
    this.#restartMs = Math.min(this.#restartMs * RESTART_GROWTH, LONGEST_RESTART_MS)
  }

  /** A restarted service may have another model, which the sink must hear of first. */
  #entryVector(text: string, urgent = false): Promise<Float32Array | undefined> | undefined {
    if (this.#state.name !== 'ready') return undefined
    return this.#passage?.text === text ? this.#passage.vector : this.#connection?.embed('entry', text, urgent)
  }

  #vectorFor(text: string): Promise<Float32Array | undefined> | undefined {
    if (this.#state.name !== 'ready' || !this.#connection || text.trim() === '') return undefined
    let vector = this.#recent.get(text)
    if (!vector) {
      vector = this.#connection.embed('query', text)
      this.#recent.set(text, vector)
      const [oldest = ''] = this.#recent.keys()
      if (this.#recent.size > RECENT_QUERIES) this.#recent.delete(oldest)
    }
    return vector
  }
}

/** The service's pipes let Node exit, so whoever waits for its work with no deadline must hold Node. */
export function keepingNodeAlive<T>(work: Promise<T>): Promise<T> {
  const holding = setInterval(() => {}, LONGEST_RESTART_MS)
  return work.finally(() => clearInterval(holding))
}

function within<T>(deadlineMs: number, work: Promise<T> | undefined): Promise<T | undefined> {
  if (!work) return Promise.resolve(undefined)
  return new Promise((answer) => {
    // After a busy spell timers run before pipes are read, so an answer that is already there gets one more turn.
    const deadline = setTimeout(() => setImmediate(answer, undefined), deadlineMs)
    void work.then(answer).then(() => clearTimeout(deadline))
  })
}
