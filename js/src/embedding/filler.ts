// Keeps the sink supplied with a vector for every entry: from the cache where it can, else from the service.

import { setImmediate as yieldToHost } from 'node:timers/promises'
import { VectorCache } from './cache.ts'
import { cacheUnusable, fillFailed, type Problem } from './problems.ts'
import type { Model } from './protocol.ts'
import type { KeyedVector, Unembedded, VectorSink } from './types.ts'

const BATCH_SIZE = 32
/** Edits leave unused vectors behind. They are dropped once they outnumber both this and the used ones. */
const TOLERATED_UNUSED = 1000

type Embed = (text: string) => Promise<Float32Array | undefined>

/** By folder. A successor waits for these, or a purge that is finishing would hand the old model's vectors to its sink. */
const closing = new Map<string, Promise<void>>()

export class Filler {
  /** Why vectors are missing or not cached although the service works. */
  problem: Problem | undefined
  readonly #sink: VectorSink
  readonly #folder: string
  readonly #embed: Embed
  #current: { model: Model; cache: VectorCache } | undefined
  /** Whatever touches both the cache and the sink takes its turn here. */
  #queue: Promise<unknown>
  #queued = 0
  #filling: Promise<void> | undefined
  #mayLackVectors = false
  #queuedPurge: Promise<void> | undefined
  #closed = false

  constructor(sink: VectorSink, folder: string, embed: Embed) {
    this.#sink = sink
    this.#folder = folder
    this.#embed = embed
    this.#queue = closing.get(folder) ?? Promise.resolve()
  }

  get busy(): boolean {
    return this.#queued > 0 || this.#filling !== undefined
  }

  /** Resolves once the work queued so far is done. More may have been queued by then. */
  async drained(): Promise<void> {
    await Promise.all([this.#queue, this.#filling])
  }

  /** Resolves once the sink holds no other model's vectors. */
  useModel(model: Model): Promise<void> {
    return this.#enqueue(() => {
      this.fill()
      if (model.fingerprint === this.#current?.model.fingerprint) return
      this.#current = { model, cache: new VectorCache(this.#folder, model) }
      this.#announce(model)
    })
  }

  /** Starts again with a sink that has lost its model and vectors. */
  reset(): void {
    if (!this.#current || this.#closed) return
    try {
      this.#announce(this.#current.model)
    } catch (error) {
      this.problem = fillFailed(error)
    }
    void this.#enqueue(() => {
      this.#current?.cache.rewind()
      this.fill()
    })
  }

  fill(): void {
    this.#mayLackVectors = true
    this.#filling ??= this.#fillAll()
  }

  purge(): Promise<void> {
    if (this.#closed) return this.drained()
    return (this.#queuedPurge ??= this.#enqueue(async () => {
      this.#queuedPurge = undefined
      await this.#onDisk(() => (this.#current ? this.#dropUnused(this.#current.cache) : this.#purgeWithoutModel()))
    }))
  }

  /** Stops filling, but finishes a purge that was asked for. */
  close(): Promise<void> {
    this.#closed = true
    const closed = this.drained().then(() => {
      if (closing.get(this.#folder) === closed) closing.delete(this.#folder)
    })
    closing.set(this.#folder, closed)
    return closed
  }

  #enqueue<T>(task: () => T | Promise<T>): Promise<T | undefined> {
    this.#queued++
    const result = this.#queue
      .then(task)
      .catch((error: unknown) => void (this.problem = fillFailed(error)))
      .finally(() => this.#queued--)
    this.#queue = result
    return result
  }

  #announce({ fingerprint, dimensions, calibration }: Model): void {
    this.#sink.useModel({ fingerprint, dimensions, calibration })
  }

  async #fillAll(): Promise<void> {
    do {
      await yieldToHost()
      this.#mayLackVectors = false
      if (this.#current && !this.#closed) await this.#fillBatch(this.#current.cache)
    } while (this.#mayLackVectors)
    this.#filling = undefined
  }

  async #fillBatch(cache: VectorCache): Promise<void> {
    const uncached = (await this.#enqueue(() => this.#fillFromCache(cache))) ?? []
    // Outside the queue, so that a purge never waits for the service.
    const computed = await this.#compute(uncached)
    await this.#enqueue(async () => {
      const accepted = this.#offer(computed)
      // With none accepted, either the service is gone or the entries changed, and both lead to a new fill.
      if (accepted.length > 0) this.fill()
      await this.#onDisk(() => cache.add(accepted))
    })
  }

  /** Returns the next texts for the service. */
  async #fillFromCache(cache: VectorCache): Promise<Unembedded[]> {
    if (cache !== this.#current?.cache) return []
    await this.#onDisk(() => this.#load(cache))
    const wanted = this.#closed ? [] : this.#sink.unembedded(BATCH_SIZE)
    if (wanted.length > 0) this.problem = undefined
    const cached = (await this.#onDisk(() => cache.find(wanted.map(({ key }) => key)))) ?? []
    if (this.#offer(cached).length === 0) return wanted
    this.fill()
    return []
  }

  async #compute(wanted: Unembedded[]): Promise<KeyedVector[]> {
    const vectors = await Promise.all(wanted.map(({ text }) => this.#embed(text)))
    return wanted.flatMap(({ key }, index) => (vectors[index] ? [{ key, vector: vectors[index] }] : []))
  }

  async #load(cache: VectorCache): Promise<void> {
    let read = 0
    let used = 0
    for await (const slice of cache.unread()) {
      if (this.#closed) return
      read += slice.length
      used += this.#offer(slice).length
    }
    // With none in use, the store may simply be unreadable for now.
    if (used > 0 && read - used > Math.max(used, TOLERATED_UNUSED)) await cache.compact((slice) => this.#offer(slice))
  }

  async #dropUnused(cache: VectorCache): Promise<void> {
    await cache.removeOthers()
    await cache.compact((slice) => this.#offer(slice))
  }

  /** Only the sink knows which texts are in use, so it borrows the last model's dimensions to be asked. */
  async #purgeWithoutModel(): Promise<void> {
    const cache = await VectorCache.latest(this.#folder)
    if (!cache) return
    this.#sink.useModel({ dimensions: cache.dimensions })
    try {
      await this.#dropUnused(cache)
    } finally {
      this.#sink.useModel({ dimensions: cache.dimensions })
    }
  }

  /** Hands vectors to the sink, and returns those that an entry uses. */
  #offer(items: KeyedVector[]): KeyedVector[] {
    const dimensions = items[0]?.vector.length
    if (!dimensions) return []
    const vectors = new Float32Array(items.length * dimensions)
    items.forEach(({ vector }, index) => vectors.set(vector, index * dimensions))
    const keys = items.map(({ key }) => key)
    const used = this.#sink.setVectors(keys, vectors)
    return items.filter((_, index) => used[index])
  }

  /** A cache that the system cannot read or write is reported, and the work goes on without it. */
  async #onDisk<T>(action: () => Promise<T>): Promise<T | undefined> {
    try {
      return await action()
    } catch (error) {
      if (!(error instanceof Error && 'syscall' in error)) throw error
      this.problem = cacheUnusable(this.#folder, error)
      return undefined
    }
  }
}
