// Typed calls into core, on an instance that is replaced if it traps.
import { randomUUID } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import { MindkeepError, messageOf, type Phrase } from '../errors.ts'
import type { Operations } from '../generated/operations.ts'
import { compileModule, Instance, type Response } from './instance.ts'

export type Operation = keyof Operations
export type Input<Op extends Operation> = Operations[Op]['input']
export type Output<Op extends Operation> = Operations[Op]['output']

/** Who is calling, and from where. */
export interface Caller {
  /** The conversation's folder, which decides its project. */
  cwd?: string | undefined
  /** `agent` is the model in a turn that a person started, and `heartbeat` the model in any other. */
  actor?: 'person' | 'agent' | 'heartbeat' | undefined
  conversation?: string | undefined
  /** Nothing is stored or recalled for this caller, and the standing block says so. */
  offRecord?: boolean | undefined
  /** For a reply that a person reads. It wins over the setting. */
  language?: 'zh' | 'en' | undefined
  /** The language of the conversation, which counts where the setting is `auto`. */
  speaks?: 'zh' | 'en' | undefined
  /** An IANA name, when the person's zone is not this computer's. */
  timeZone?: string | undefined
}

export interface CallOptions {
  caller?: Caller & { project?: Output<'locate'>['project'] }
  blob?: ArrayBufferView | undefined
  prepared?: boolean
}

export class Core {
  /** Counts the instances. A new one holds nothing, so whoever filled the last must do so again. */
  generation = 0
  readonly now: () => number
  readonly #module: WebAssembly.Module
  #instance: Instance

  static async start(now: () => number = () => Date.now()): Promise<Core> {
    const module = await compileModule()
    const instance = new Instance(module)
    // Starting Go's runtime is a slice of work by itself.
    await setImmediate()
    return new Core(module, instance, now)
  }

  private constructor(module: WebAssembly.Module, instance: Instance, now: () => number) {
    this.now = now
    this.#module = module
    this.#instance = instance
    this.#configure()
  }

  get memoryBytes(): number {
    return this.#instance.memoryBytes
  }

  call<Op extends Operation>(op: Op, input: Input<Op>, options?: CallOptions): Output<Op> {
    return this.request(op, input, options).result
  }

  request<Op extends Operation>(op: Op, input: Input<Op>, options: CallOptions = {}): Response<Output<Op>> {
    const request = toJson(this.envelope(op, input, options))
    const response = this.#survive(() => this.#instance.call(request, options.blob))
    return unlessRefused(response as Response<Output<Op>>)
  }

  recycle(blob: Uint8Array | undefined): void {
    this.#instance.recycle(blob)
  }

  envelope<Op extends Operation>(op: Op, input: Input<Op>, { caller, prepared }: CallOptions) {
    return { op, input, now: Math.floor(this.now()), caller, prepared }
  }

  /** A failure of the host's own, in the language of core's replies. */
  error(
    code: string,
    [english, chinese]: Phrase,
    { caller, ...options }: ErrorOptions & { caller?: Caller | undefined } = {},
  ) {
    const { language } = this.call('language', {}, { caller: { language: caller?.language, speaks: caller?.speaks } })
    return new MindkeepError(code, language === 'zh' ? chinese : english, options)
  }

  #configure(): void {
    const { locale, timeZone } = Intl.DateTimeFormat().resolvedOptions()
    this.call('configure', { seed: randomUUID(), locale, timeZone })
  }

  #survive(call: () => Response): Response {
    try {
      return call()
    } catch (cause) {
      this.generation++
      this.#instance = new Instance(this.#module)
      this.#configure()
      const why = messageOf(cause)
      throw this.error('internal', [`Mindkeep failed and was restarted: ${why}`, `Mindkeep 出错，已重新启动：${why}`], {
        cause,
      })
    }
  }
}

function unlessRefused<Result>(response: Response<Result>): Response<Result> {
  if (response.error) throw new MindkeepError(response.error.code, response.error.message, response.error)
  return response
}

/** A response's result, with its blob as `content`. */
export function answerOf<Result>(response: Response<Result>): Result {
  const { result, blob } = unlessRefused(response)
  return blob ? { ...result, content: blob } : result
}

export function toJson(value: unknown): string {
  try {
    const json = JSON.stringify(value)
    // NaN has become null, which means "not given". A replacer is slow, so it runs only then.
    return json.includes('null') ? JSON.stringify(value, spellNonFinite) : json
  } catch (cause) {
    throw new MindkeepError('invalid_input', `Bad input: it is not JSON (${messageOf(cause)}).`, { cause })
  }
}

function spellNonFinite(_name: string, value: unknown): unknown {
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value
}
