// Runs core's requests for /memory learn past the user's model, one after another.
import type { Runtime } from '../api/runtime.ts'
import type { Caller, Input } from '../core/core.ts'
import { messageOf } from '../errors.ts'

/** Asks the user's model. A provider's error is given as `failure`. */
export type Model = (
  request: { prompt: string; maxTokens: number },
  signal: AbortSignal,
) => Promise<{ text: string; tokens: number; failure?: string | undefined }>

interface Run {
  done: number
  error: string | undefined
  stop: AbortController
  ended: Promise<void> | undefined
}

export class Learning {
  /** The host sets this. */
  model: Model | undefined
  readonly #runtime: Runtime
  #run: Run | undefined

  constructor(runtime: Runtime) {
    this.#runtime = runtime
  }

  /** `done` and `total` count the requests of the latest run. */
  async state(caller: Caller) {
    const { done = 0, error, ended } = this.#run ?? {}
    const run = { running: ended !== undefined, ...(error && { error }) }
    const state = await this.#runtime.perform('learnState', run, caller)
    return { ...state, ...run, done, total: done + state.requests }
  }

  /** Starts, or goes on from where the last run stopped. Resolves when the run ends, and never rejects. */
  start(caller: Caller): Promise<void> {
    if (this.#run?.ended) return this.#run.ended
    if (!this.model) {
      throw this.#runtime.core.error(
        'refused',
        ['This host offers no model to learn with.', '当前宿主没有可用的模型。'],
        { caller },
      )
    }
    const run: Run = { done: 0, error: undefined, stop: new AbortController(), ended: undefined }
    this.#run = run
    return (run.ended = this.#work(run, this.model, caller)
      .catch((error: unknown) => void (run.error = messageOf(error)))
      .finally(() => (run.ended = undefined)))
  }

  async stop(): Promise<void> {
    this.#run?.stop.abort()
    await this.#run?.ended
  }

  async approve(choice: Input<'learnApprove'>, caller: Caller) {
    const approved = await this.#runtime.perform('learnApprove', choice, caller)
    // Core drops the proposals when it next finds them stored.
    await this.#runtime.perform('tendConversations', {})
    return approved
  }

  async #work(run: Run, model: Model, caller: Caller): Promise<void> {
    for (const { signal } = run.stop; !signal.aborted; run.done++) {
      const { batch, ...request } = await this.#runtime.perform('learnRequest', {}, caller)
      if (!request.prompt) return
      const { text, tokens, failure } = await model(request, signal)
      const taken = this.#runtime.perform('learnReply', { batch, tokens, failure }, caller, Buffer.from(text))
      // What a stopped request cost is counted, and its failure is no news.
      if (signal.aborted) return void (await taken.catch(() => {}))
      await taken
    }
  }
}
