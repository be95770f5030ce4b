// Keeps the sink supplied with a vector for every entry. The sink has the cache, and asks only for what that lacks.

import { setImmediate as yieldToHost } from 'node:timers/promises'
import { fillFailed, type Problem } from './problems.ts'
import type { Model } from './protocol.ts'
import type { VectorSink } from './types.ts'

const BATCH_SIZE = 64

type Embed = (text: string) => Promise<Float32Array | undefined>

export class Filler {
  /** Why vectors are missing although the service works. */
  problem: Problem | undefined
  readonly #sink: VectorSink
  readonly #embed: Embed
  #model: Model | undefined
  #filling: Promise<void> | undefined
  #mayLackVectors = false
  /** The batch after the one being stored, by key. The service works on it meanwhile. */
  #ahead = new Map<string, ReturnType<Embed>>()

  constructor(sink: VectorSink, embed: Embed) {
    this.#sink = sink
    this.#embed = embed
  }

  get busy(): boolean {
    return this.#filling !== undefined
  }

  /** Resolves once the work under way is done. More may have begun by then. */
  async drained(): Promise<void> {
    await this.#filling
  }

  useModel(model: Model): void {
    this.#ahead.clear()
    if (model.fingerprint === this.#model?.fingerprint) return this.fill()
    this.#model = model
    this.reset()
  }

  /** Starts again with a sink that has lost its model and vectors. */
  reset(): void {
    if (!this.#model) return
    const { fingerprint, dimensions, calibration } = this.#model
    try {
      this.#sink.useModel({ fingerprint, dimensions, calibration })
    } catch (error) {
      this.problem = fillFailed(error)
    }
    this.fill()
  }

  fill(): void {
    this.#mayLackVectors = true
    this.#filling ??= this.#fillAll()
  }

  close(): Promise<void> {
    this.#model = undefined
    return this.drained()
  }

  async #fillAll(): Promise<void> {
    do {
      await yieldToHost()
      this.#mayLackVectors = false
      if (this.#model) await this.#fillBatch(this.#model).catch((error: unknown) => (this.problem = fillFailed(error)))
    } while (this.#mayLackVectors)
    this.#filling = undefined
  }

  async #fillBatch(model: Model): Promise<void> {
    const wanted = await this.#sink.unembedded(2 * BATCH_SIZE)
    this.problem = undefined
    const asked = wanted.map(({ key, text }) => [key, this.#ahead.get(key) ?? this.#embed(text)] as const)
    this.#ahead = new Map(asked.splice(BATCH_SIZE))
    const vectors = await Promise.all(asked.map(([, vector]) => vector))
    const keys = asked.filter((_, at) => vectors[at]).map(([key]) => key)
    if (keys.length === 0 || model !== this.#model) return
    const joined = new Float32Array(keys.length * model.dimensions)
    vectors.filter((vector) => vector !== undefined).forEach((vector, at) => joined.set(vector, at * model.dimensions))
    // With none taken, either the service is gone or the entries changed, and both lead to a new fill.
    if ((await this.#sink.setVectors(keys, joined)).includes(true)) this.fill()
  }
}
