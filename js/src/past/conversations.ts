// keep.conversations: the index of past conversations. docs/conversations.md is its manual.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Runtime } from '../api/runtime.ts'
import type { Caller, Input, Output } from '../core/core.ts'
import { Learning } from './learning.ts'

export type Conversation = Omit<Input<'addConversation'>, 'batch' | 'more'>

/** Something that fills the index from a host's logs. */
export interface Reader {
  progress: NonNullable<Input<'conversationStatus'>['logs']>
  /** Resolves when the index has what the logs do. It never rejects. */
  catchUp(): Promise<void>
}

/** Core takes in this much in a few milliseconds. */
const BATCH_CHARS = 32_000
/** What a message costs beside its text. */
const MESSAGE_CHARS = 40
const EMBEDDED_AT_ONCE = 64
/** Additions that come together are indexed together. */
const TEND_DELAY_MS = 500
/** A search waits this long for a reader, and then answers from what there is. */
const READER_WAIT_MS = 3000

export class Conversations {
  reader: Reader | undefined
  readonly learning: Learning
  readonly #runtime: Runtime
  #additions: Promise<unknown> = Promise.resolve()
  #timer: NodeJS.Timeout | undefined
  #embedding: Promise<void> | undefined
  #closed = false

  constructor(runtime: Runtime) {
    this.#runtime = runtime
    this.learning = new Learning(runtime)
  }

  /** Adds a conversation, or replaces the one with its id. With `append`, what was added before stays. */
  add(conversation: Conversation & Caller, caller?: Caller): Promise<Output<'addConversation'>> {
    // In turn, so that two versions of one conversation do not mix their batches.
    const added = this.#additions.then(() => this.#add({ ...caller, ...conversation }))
    this.#additions = added.catch(() => {})
    return added
  }

  async remove(id: string | string[]): Promise<Output<'removeConversations'>> {
    await this.#additions
    return this.#runtime.perform('removeConversations', { ids: [id].flat() })
  }

  /** Hides passages for good: by their ids, or by words that one sentence of each has. */
  forget(input: Input<'forgetPassages'>, caller?: Caller): Promise<Output<'forgetPassages'>> {
    return this.#runtime.perform('forgetPassages', input, caller)
  }

  status(caller?: Caller): Promise<Output<'conversationStatus'>> {
    return this.#runtime.perform('conversationStatus', { logs: this.reader?.progress }, caller)
  }

  /** Gives a reader a moment to bring in what is new, and take out what was deleted. */
  async beforeSearch(): Promise<void> {
    if (!this.reader) return
    const behind = await Promise.race([this.reader.catchUp(), sleep(READER_WAIT_MS, true, { ref: false })])
    this.#runtime.read('noteReader', { behind: behind === true })
  }

  /** Indexes what waits, or removes the index if it is turned off, and starts on missing vectors. It never rejects. */
  async tend(): Promise<void> {
    this.#timer = void clearTimeout(this.#timer)
    try {
      while (!this.#closed && (await this.#runtime.perform('tendConversations', {})).more);
      this.#embedding ??= this.#embed().finally(() => (this.#embedding = undefined))
    } catch (error) {
      this.#runtime.report(error)
    }
  }

  /** Resolves when all that was added is indexed, and has its vector if there is a model. */
  async settled(): Promise<void> {
    await this.reader?.catchUp()
    await this.#additions
    await this.#embedding
    await this.tend()
    await this.#embedding
  }

  /** What is not yet indexed stays on the disk, for whoever searches next. */
  async close(): Promise<void> {
    await Promise.all([this.#additions, this.learning.stop()])
    this.#closed = true
    clearTimeout(this.#timer)
  }

  async #add(given: Conversation & Caller): Promise<Output<'addConversation'>> {
    const { cwd, actor, conversation, offRecord, language, timeZone, ...input } = given
    const caller = { cwd, actor, conversation, offRecord, language, timeZone }
    let added = { passages: 0 }
    if (offRecord || (input.messages?.length > 0 && !this.#runtime.projects.lookAt(cwd).admitted)) return added
    const batches = batchesOf(input.messages)
    for (const [batch, messages] of batches.entries()) {
      const more = batch < batches.length - 1
      const { passages, marks } = await this.#runtime.perform(
        'addConversation',
        { ...input, messages, batch, more },
        caller,
      )
      if (marks && !more) await this.#runtime.perform('keepHidden', { marks })
      added = { passages }
      this.#timer ??= setTimeout(() => void this.tend(), TEND_DELAY_MS).unref()
    }
    return added
  }

  async #embed(): Promise<void> {
    const runtime = this.#runtime
    try {
      while (await this.#modelIsFree()) {
        const { shard, rows, texts } = await runtime.perform('unembeddedPassages', { limit: EMBEDDED_AT_ONCE })
        const vectors = texts.length > 0 && (await runtime.embeddings.passages(texts))
        if (!vectors || this.#closed) return
        const { refused } = await runtime.perform(
          'setPassageVectors',
          { shard, rows },
          {},
          new Uint8Array(vectors.buffer),
        )
        if (refused > 0) return
      }
    } catch (error) {
      if (!this.#closed) runtime.report(error)
    }
  }

  /** Memories get their vectors first. */
  async #modelIsFree(): Promise<boolean> {
    await this.#runtime.embeddings.settled()
    return !this.#closed && this.#runtime.embeddings.status().state === 'ready'
  }
}

/** What is not a list is left for core to refuse. */
function batchesOf(messages: Conversation['messages']): Conversation['messages'][] {
  if (!Array.isArray(messages) || messages.length === 0) return [messages]
  const batches: Conversation['messages'][] = []
  let chars = Infinity
  for (const message of messages) {
    if (chars >= BATCH_CHARS) {
      batches.push([])
      chars = 0
    }
    batches.at(-1)?.push(message)
    chars += MESSAGE_CHARS + String(message?.text).length
  }
  return batches
}
