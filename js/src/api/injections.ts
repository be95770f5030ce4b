// What conversations were really sent, for the person to see. Only the day's total outlives the process.
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { readIfPresent } from '../store/files.ts'
import type { Caller, Output } from '../core/core.ts'
import type { Runtime } from './runtime.ts'
import type { Injection } from './types.ts'

const KEPT_CONVERSATIONS = 50

/** What came after a turn's recall: with a tool's result, from the clock, or as a hint to the model. */
interface Addition {
  layer: 'tool' | 'reminder' | 'hint'
  text: string
}

interface Turn extends Injection {
  conversation: string
  title?: string | undefined
  at: number
  /** The person's messages that were the query. */
  messages: string[]
  /** What was sent of the standing block: all of it, its changes, or nothing. */
  standing: string
  additions: Addition[]
}

type Entry = Output<'readSent'>[number]['entries'][number]

export interface Sent extends Turn {
  /** Each as it was worded then. One that has since been deleted has no text. */
  entries: (Omit<Entry, 'layer'> & { layer: string })[]
  /** The length of all that was sent. */
  chars: number
}

const textsOf = ({ standing, text, additions }: Turn) => [standing, text, ...additions.map((added) => added.text)]

export class Injections {
  readonly #runtime: Runtime
  readonly #path: string
  /** For each conversation: its turn under way, and the last in which it was sent something. The latest comes last. */
  readonly #turns = new Map<string, { current: Turn; last: Turn | undefined }>()
  #today: { day: string; chars: number }
  #saved: Promise<void> = Promise.resolve()

  constructor(runtime: Runtime) {
    this.#runtime = runtime
    this.#path = join(runtime.places.stateDir, 'injected-today')
    const [day = '', chars] = readIfPresent(this.#path).split('\n')
    this.#today = { day, chars: Number(chars) || 0 }
  }

  /** The last that a conversation, or any, was sent. Core leaves out what has been deleted since, in whatever way. */
  last(conversation?: string): Sent | undefined {
    const turn = conversation
      ? this.#turns.get(conversation)?.last
      : [...this.#turns.values()].findLast(({ last }) => last)?.last
    if (!turn) return undefined
    const read = this.#runtime.read('readSent', { texts: textsOf(turn) })
    const [standing = '', text = '', ...later] = read.map((part) => part.text)
    const additions = turn.additions.map(({ layer }, index) => ({ layer, text: later[index] ?? '' }))
    const layers = [undefined, undefined, ...additions.map(({ layer }) => layer)]
    const entries = read.flatMap((part, index) =>
      part.entries.map((one) => ({ ...one, layer: layers[index] ?? one.layer })),
    )
    return { ...turn, standing, text, additions, entries, chars: textsOf(turn).join('').length }
  }

  charsOn(now: number): number {
    return this.#today.day === new Date(now).toDateString() ? this.#today.chars : 0
  }

  /** Notes what a turn began with. */
  record({ conversation, offRecord }: Caller, sent: Omit<Turn, 'conversation' | 'at' | 'additions'>): void {
    if (!conversation || offRecord) return
    const current = { ...sent, conversation, at: this.#runtime.core.now(), additions: [] }
    this.#turns.set(conversation, { current, last: this.#turns.get(conversation)?.last })
    if (this.#turns.size > KEPT_CONVERSATIONS) this.#turns.delete(this.#turns.keys().next().value ?? '')
    this.#count(current, sent.standing + sent.text)
  }

  /** Notes what was added to a turn later. */
  add({ conversation = '', offRecord }: Caller, layer: Addition['layer'], text: string): void {
    const current = this.#turns.get(conversation)?.current
    if (!current || offRecord) return
    current.additions.push({ layer, text })
    this.#count(current, text)
  }

  #count(current: Turn, text: string): void {
    if (!text) return
    this.#turns.delete(current.conversation)
    this.#turns.set(current.conversation, { current, last: current })
    const now = this.#runtime.core.now()
    this.#today = { day: new Date(now).toDateString(), chars: this.charsOn(now) + text.length }
    this.#saved = this.#runtime.track(this.#saved.then(() => this.#save()))
  }

  /** A figure for display is not worth an error. */
  async #save(): Promise<void> {
    try {
      await mkdir(dirname(this.#path), { recursive: true, mode: 0o700 })
      await writeFile(this.#path, `${this.#today.day}\n${this.#today.chars}`, { mode: 0o600 })
    } catch {}
  }
}
