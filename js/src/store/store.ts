// Performs core's operations with the disk: hands it the replies to its file calls until it has an answer.
import { answerOf, type CallOptions, type Core, type Input, type Operation, type Output } from '../core/core.ts'
import type { News, Response } from '../core/instance.ts'
import { type Call, makeCall } from './disk.ts'
import { releaseLock } from './lock.ts'
import { Watch } from './watch.ts'

export interface StoreHooks {
  /** Makes a new instance of core ready for a refresh. */
  reopen(): Promise<unknown>
  refreshed(result: Output<'refresh'>): void
  heard(news: News): void
  /** Brings the index of past conversations up to date. */
  catchUp(): Promise<void>
  vectorOf(text: string, asEntry?: boolean): Promise<Float32Array | undefined>
}

export class Store {
  readonly #core: Core
  readonly #hooks: StoreHooks | undefined
  /** Refreshes, writes and long reads take their turn here. */
  #queue: Promise<unknown> = Promise.resolve()
  #writes = 0
  #watch: Watch | undefined
  #generation: number

  constructor(core: Core, hooks?: StoreHooks) {
    this.#core = core
    this.#hooks = hooks
    this.#generation = core.generation
  }

  /** Takes in the files as they are now. A write under way does that itself. */
  async refresh(): Promise<void> {
    if (this.#writes > 0) return
    if (this.#generation === this.#core.generation && (await this.#watch?.isUnchanged())) return
    await this.#inTurn(async () => {
      const result = await this.run('refresh', {})
      this.#watch = result.watch && new Watch(result.watch, result.localDir)
      this.#hooks?.refreshed(result)
    })
  }

  /** Resolves once the result, if it changed anything, is on disk. Its options are asked for under the latest settings. */
  async perform<Op extends Operation>(op: Op, input: Input<Op>, optionsNow: () => CallOptions): Promise<Output<Op>> {
    // A write in flight may yet be taken back, so nothing is answered from it.
    await this.#queue
    await this.refresh()
    const options = optionsNow()
    const first = this.#core.request(op, input, options)
    const { needs } = first
    if (!needs) return answerOf(first)
    if (needs.past) await this.#hooks?.catchUp()
    const blob = needs.vector ? await this.#hooks?.vectorOf(needs.vector, needs.asEntry) : options.blob
    const run = () => this.run(op, input, { ...options, blob, prepared: true })
    if (!needs.lock && !needs.steady) return run()
    this.#writes++
    return this.#inTurn(run).finally(() => this.#writes--)
  }

  /** Runs an operation with the disk, at once and on what core holds. */
  async run<Op extends Operation>(op: Op, input: Input<Op>, options: CallOptions = {}) {
    const core = this.#core
    const claims: string[] = []
    let step = core.request('begin', { request: core.envelope(op, input, options) }, { blob: options.blob })
    try {
      for (let calls; (calls = step.result.calls as Call[] | undefined);) {
        const made = await Promise.all(calls.map((call) => makeCall(call, step.blob)))
        core.recycle(step.blob)
        if (calls[0]?.do === 'lock' && made[0]?.path) claims.push(made[0].path)
        const contents = made.flatMap(({ content }) => content ?? [])
        const replies = made.map((reply) => ({ ...reply, content: undefined }))
        const read = contents.length > 1 ? Buffer.concat(contents) : contents[0]
        step = core.request('resume', { job: step.result.job, replies }, { blob: read })
      }
    } catch (error) {
      // Core has trapped, and will not release what it locked.
      claims.forEach(releaseLock)
      throw error
    }
    const response = { ...(step.result.response as Response<Output<Op>>), blob: step.blob }
    if (response.news) this.#hooks?.heard(response.news)
    return answerOf(response)
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(async () => {
      this.#watch = undefined
      if (this.#generation !== this.#core.generation) {
        this.#generation = this.#core.generation
        await this.#hooks?.reopen()
      }
      return work()
    })
    this.#queue = done.catch(() => {})
    return done
  }
}
