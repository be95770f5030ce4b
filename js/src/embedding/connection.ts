// One run of the service: the child process, its requests in flight, and noticing its death or silence.

import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process'
import type { Socket } from 'node:net'
import { createInterface } from 'node:readline'
import { cannotStart, crashed, garbled, silent, wrongVersion, type Problem } from './problems.ts'
import { decodeVector, PROTOCOL_VERSION } from './protocol.ts'
import type { Model, ModelChoice, Reply, Request, TextRole } from './protocol.ts'
import type { Progress } from './types.ts'

/** Seconds of silence allowed in each phase while a reply is due. */
const PATIENCE = { greeting: 5, preparing: 120, serving: 15 }
/** No model reads this far, so longer text is not sent. */
const MAX_TEXT_LENGTH = 20_000
/** The service refuses a longer queue. */
const MAX_IN_FLIGHT = 256
const KEPT_STDERR_LENGTH = 300

export interface ConnectionEvents {
  downloading(progress: Progress): void
  ready(model: Model): void
  /** Called at most once, and not after `close`. */
  failed(problem: Problem): void
}

export class Connection {
  readonly #child: ChildProcessWithoutNullStreams
  readonly #events: ConnectionEvents
  readonly #exited: Promise<unknown>
  readonly #inFlight = new Map<number, (vector?: Float32Array) => void>()
  readonly #watchdog: NodeJS.Timeout
  #silentSeconds = 0
  #phase: keyof typeof PATIENCE | 'ended' = 'greeting'
  #nextId = 1
  #stderr = ''

  /** Throws where the system refuses outright to run the file. */
  constructor(path: string, choice: ModelChoice, events: ConnectionEvents) {
    this.#events = events
    const child = spawn(path, [], { env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' }, windowsHide: true })
    this.#child = child
    // Counting ticks, unlike one long timer, does not blame the service for a sleeping computer or a busy host.
    this.#watchdog = setInterval(() => this.#tick(), 1000).unref()
    this.#exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve))
    child.on('error', (error) => this.#fail(cannotStart(path, error)))
    if (child.pid === undefined) return

    child.on('close', (code, signal) => this.#fail(crashed(`${signal ?? `exit code ${code}`} ${this.#stderr}`.trim())))
    // A broken pipe means that the service has died, which 'close' reports.
    child.stdin.on('error', () => {})
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#stderr = (this.#stderr + text).slice(0, KEPT_STDERR_LENGTH)
    })
    createInterface({ input: child.stdout })
      .on('line', (line) => this.#read(line))
      .on('error', (error) => this.#fail(garbled(error)))
    for (const handle of [child, ...(child.stdio as unknown as Socket[])]) handle.unref()
    this.#send({ type: 'start', protocol: PROTOCOL_VERSION, choice })
  }

  /** Resolves to undefined if the service cannot answer. What is urgent goes before the entries that wait. */
  embed(role: TextRole, text: string, urgent = role === 'query'): Promise<Float32Array | undefined> {
    if (this.#phase !== 'serving') return Promise.resolve(undefined)
    if (urgent && this.#inFlight.size >= MAX_IN_FLIGHT) return Promise.resolve(undefined)
    const id = this.#nextId++
    if (!urgent) {
      // A batch of entries goes in one write.
      this.#child.stdin.cork()
      process.nextTick(() => this.#child.stdin.uncork())
    }
    this.#send({ type: role, id, text: text.slice(0, MAX_TEXT_LENGTH).toWellFormed(), urgent })
    return new Promise((resolve) => this.#inFlight.set(id, resolve))
  }

  async close(): Promise<void> {
    this.#end()
    this.#child.ref()
    await this.#exited
  }

  #send(request: Request): void {
    this.#child.stdin.write(`${JSON.stringify(request)}\n`)
  }

  #read(line: string): void {
    if (this.#phase === 'ended') return
    this.#silentSeconds = 0
    try {
      this.#handle(JSON.parse(line) as Reply)
    } catch (error) {
      this.#fail(garbled(error))
    }
  }

  #handle(reply: Reply): void {
    switch (reply.type) {
      case 'hello':
        if (reply.protocol !== PROTOCOL_VERSION) return this.#fail(wrongVersion(PROTOCOL_VERSION, reply.protocol))
        this.#phase = 'preparing'
        return
      case 'downloading':
        return this.#events.downloading(reply.progress)
      case 'ready':
        this.#phase = 'serving'
        return this.#events.ready(reply.model)
      case 'failed':
        return this.#fail(reply.problem)
      case 'vector':
        this.#inFlight.get(reply.id)?.(decodeVector(reply.vector))
        this.#inFlight.delete(reply.id)
        return
      default:
        throw new Error('its type is unknown')
    }
  }

  #tick(): void {
    if (this.#phase === 'ended' || (this.#phase === 'serving' && this.#inFlight.size === 0)) return
    if (++this.#silentSeconds >= PATIENCE[this.#phase]) this.#fail(silent(this.#silentSeconds))
  }

  #fail(problem: Problem): void {
    if (this.#phase === 'ended') return
    this.#end()
    this.#events.failed(problem)
  }

  #end(): void {
    this.#phase = 'ended'
    clearInterval(this.#watchdog)
    // The service holds nothing that a kill could lose: a download resumes from what is on disk.
    if (this.#child.pid !== undefined) this.#child.kill('SIGKILL')
    for (const resolve of this.#inFlight.values()) resolve()
    this.#inFlight.clear()
  }
}
