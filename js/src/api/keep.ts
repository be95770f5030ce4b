// One open store. Every method is a thin view of an operation in core; docs/api.md is the manual.
import { resolve } from 'node:path'
import { type Caller, type Input, type Operation, type Output, toJson } from '../core/core.ts'
import { keepingNodeAlive } from '../embedding/index.ts'
import type { MindkeepError, Phrase } from '../errors.ts'
import { Conversations } from '../past/conversations.ts'
import { Injections, type Sent } from './injections.ts'
import { findOldStores, isReplaced, type OldStore } from './old-stores.ts'
import type { Runtime } from './runtime.ts'
import { isValues, type Values } from './settings-file.ts'
import { readableCall } from './tool-call.ts'
import type { Injection, InjectOptions, NoticeOptions, Settings, ToolCall, Tool, Turn } from './types.ts'

type WithCaller<Op extends Operation> = Input<Op> & Caller

const CALLER_FIELDS = new Set(['cwd', 'actor', 'conversation', 'offRecord', 'language', 'timeZone'])

export class Keep {
  readonly #runtime: Runtime
  /** What conversations were really sent. */
  readonly sent: Injections
  readonly conversations: Conversations
  #offered: { settings: Settings; tools: Tool[] } | undefined

  /** Use `open`. */
  constructor(runtime: Runtime) {
    this.#runtime = runtime
    this.conversations = new Conversations(runtime)
    runtime.beforeSearchOfPast = () => this.conversations.beforeSearch()
    this.sent = new Injections(runtime)
  }

  get places(): Output<'open'> {
    return this.#runtime.places
  }

  get settings(): Settings {
    return this.#runtime.settings
  }

  readonly remember = this.#view('remember')
  readonly recall = this.#view('recall')
  readonly forget = this.#view('forget')
  readonly memory = this.#view('memory')
  readonly plan = this.#view('plan')
  readonly heartbeat = this.#view('heartbeat')
  readonly list = this.#view('list')
  readonly bulk = this.#view('bulk')
  readonly erase = this.#view('erase')
  readonly restore = this.#view('restore')
  readonly tidy = this.#view('tidy')
  readonly audit = this.#view('audit')
  readonly explain = this.#view('explain')

  /** The next wake on this computer, or the reason for none. */
  nextWake(caller?: Caller) {
    return this.perform('nextWake', {}, caller)
  }

  /** Takes parsed JSON, or a file's content as text or bytes. */
  async import(data: unknown, options: WithCaller<'import'> = {}, caller?: Caller) {
    return this.perform('import', ...splitCaller(options, caller), bytesOf(data))
  }

  /** Imports a file or a folder of this computer. With no `cwd`, a project's own files go to that project. */
  async importPath(path: string, options: WithCaller<'import'> = {}, caller?: Caller) {
    const [input, from] = splitCaller(options, caller)
    const cwd = from.cwd ?? ((await this.perform('importOwner', { path: resolve(path) })) || undefined)
    return this.perform('importPath', { ...input, path: resolve(path) }, { ...from, cwd })
  }

  /** Compares the store with anything that `import` takes. */
  async diff(data: unknown, options: WithCaller<'diff'> = {}) {
    return this.perform('diff', ...splitCaller(options), bytesOf(data))
  }

  async export(options: WithCaller<'export'> = {}, caller?: Caller) {
    const exported = await this.perform('export', ...splitCaller(options, caller))
    return { ...exported, content: new TextDecoder().decode((exported as { content?: Uint8Array }).content) }
  }

  /** The stores of other tools that are in their usual places, for `importPath`. */
  foundStores(caller: Caller = {}): OldStore[] {
    return findOldStores(this.#runtime, caller)
  }

  /** Those of the two plugins that Mindkeep replaces. */
  oldStores(caller?: Caller): OldStore[] {
    return this.foundStores(caller).filter(isReplaced)
  }

  /** Runs any operation of core's table. It resolves once what it changed is on disk. */
  perform<Op extends Operation>(op: Op, input: Input<Op>, caller?: Caller, blob?: Uint8Array): Promise<Output<Op>> {
    return this.#runtime.perform(op, input, caller, blob)
  }

  /** The tools to offer a model. */
  tools(): Tool[] {
    if (this.#offered?.settings !== this.settings)
      this.#offered = { settings: this.settings, tools: this.#runtime.read('tools', {}) }
    return this.#offered.tools
  }

  /** Runs a tool with a model's arguments, which can never choose the caller. */
  callTool(operation: string, args: unknown, caller: Caller): Promise<{ message: string }> {
    return this.perform('callTool', { operation, args }, caller)
  }

  /** Notices outside changes, for the synchronous methods. It never rejects. */
  refresh(caller?: Caller): Promise<void> {
    return this.#runtime.refresh(caller)
  }

  /** Whether a conversation gets Mindkeep: with `workspaceRoot`, only those below it do. */
  admits(caller: Caller): boolean {
    return this.#runtime.projects.of(caller.cwd).admitted
  }

  /** The standing block, which changes only when its content does. */
  standing(caller?: Caller): string {
    return this.#runtime.read('standing', {}, caller).text
  }

  /** Runs an operation that needs no disk, at once, on what core holds. */
  read<Op extends Operation>(op: Op, input: Input<Op>, caller?: Caller, blob?: ArrayBufferView): Output<Op> {
    return this.#runtime.read(op, input, caller, blob)
  }

  /** For a turn, which must not wait for a write under way: runs an operation that takes no lock, on what core holds. */
  performAtOnce<Op extends Operation>(op: Op, input: Input<Op>, caller?: Caller): Promise<Output<Op>> {
    return this.#runtime.performAtOnce(op, input, caller)
  }

  /** Starts on the vector that `prepare` will want. */
  prefetch(messages: string[]): void {
    const text = this.#queryText(messages)
    if (text) this.#runtime.embeddings.prefetch(text)
  }

  /** Takes the person's last few messages, latest last, and waits for their vector up to the deadline. */
  async prepare(messages: string[], caller: Caller = {}): Promise<Turn> {
    this.#runtime.assertOpen()
    const text = this.#queryText(messages)
    const embedding = text ? this.#runtime.embeddings.query(text, this.settings.embedding.deadlineMs) : undefined
    const [vector] = await Promise.all([embedding, this.refresh(caller)])
    return { messages, caller, vector }
  }

  /** Works out `seen` and `opening` from what a conversation's history still shows. */
  review(history: Input<'review'>, caller?: Caller): Output<'review'> {
    return this.#runtime.read('review', history, caller)
  }

  inject({ messages, vector, caller: prepared }: Turn, options: InjectOptions & Caller = {}): Injection {
    const [{ seen, ...choices }, caller] = splitCaller(options, prepared)
    const injection = this.read('inject', { ...choices, messages, seen: revisionsOf(seen) }, caller, vector)
    this.sent.record(caller, { ...injection, messages, standing: '' })
    return injection
  }

  /** After a tool call: the memories about an error, path or symbol in it. Nothing of the call is kept. */
  async notice(step: ToolCall & Caller, options: NoticeOptions & Caller = {}): Promise<Injection> {
    const [{ seen, ...rest }, caller] = splitCaller({ ...step, ...options })
    return this.read('notice', { ...rest, ...readableCall(rest), seen: revisionsOf(seen) }, caller)
  }

  /** The last turn that told a conversation, or any, something new. */
  lastInjection(conversation?: string): Sent | undefined {
    return this.sent.last(conversation)
  }

  /** Resolves when no background work is left, with the number of entries that have a vector. */
  async settled(): Promise<{ vectors: number }> {
    await this.refresh()
    await this.#runtime.idle()
    await this.#runtime.embeddings.settled()
    await keepingNodeAlive(this.conversations.settled())
    return { vectors: this.#runtime.read('status', {}).vectors }
  }

  async status(caller?: Caller) {
    const status = await this.perform('status', {}, caller)
    const { core, embeddings, faults } = this.#runtime
    return {
      ...status,
      dir: this.places.dir,
      localDir: this.places.localDir,
      injectedToday: this.sent.charsOn(core.now()),
      moduleBytes: core.memoryBytes,
      conversations: await this.conversations.status(caller),
      embedding: embeddings.status(status.language),
      // A missing file is among the problems for as long as it is missing.
      faults: [...faults.values()].filter(({ code }) => code !== 'store_missing'),
    }
  }

  /** Starts a failed embedding service now. */
  retryEmbedding(): void {
    this.#runtime.embeddings.retry()
  }

  /** Keeps a failure for the status: the latest of each code. */
  report(error: unknown): void {
    this.#runtime.report(error)
  }

  /** A failure of the host's own, in the language of core's replies. */
  error(code: string, message: Phrase, caller?: Caller): MindkeepError {
    return this.#runtime.core.error(code, message, { caller })
  }

  /** Where the settings come from: the file that `saveSettings` writes, and what overrides it. */
  settingSources(): { saved: Values; fixed: Values } {
    const { settingsFile } = this.#runtime
    return { saved: settingsFile.read(), fixed: settingsFile.fixed }
  }

  /** Saves settings and applies them at once, except `dir`, which waits for the next `open`. */
  async saveSettings(changes: Values, caller?: Caller): Promise<Settings> {
    await this.#runtime.settingsFile.save(changes, caller)
    await this.refresh()
    if ('conversations' in changes) await this.conversations.tend()
    return this.settings
  }

  /** Makes the command line and MCP use this store with these settings. */
  publishSettings(): Promise<void> {
    return this.#runtime.settingsFile.publish()
  }

  /** Waits for the operations under way, and stops the embedding service. */
  async close(): Promise<void> {
    await this.conversations.close()
    await this.#runtime.close()
  }

  #view<Op extends Operation>(op: Op) {
    return (input = {} as WithCaller<Op>, caller?: Caller): Promise<Output<Op>> =>
      this.perform(op, ...splitCaller<Input<Op>>(input, caller))
  }

  #queryText(messages: string[]): string {
    return this.settings.embedding.enabled ? this.#runtime.read('queryText', { messages }).text : ''
  }
}

/** Whole items are welcome as `seen`. */
function revisionsOf(seen: InjectOptions['seen']) {
  return seen?.map(({ id, rev }) => ({ id, rev }))
}

function bytesOf(data: unknown): Uint8Array {
  return data instanceof Uint8Array ? data : Buffer.from(typeof data === 'string' ? data : toJson(data ?? null))
}

/** A caller may be given beside an input or within it. What is not an object is left for core to refuse. */
function splitCaller<T>(given: T & Caller, beside: Caller = {}): [T, Caller] {
  if (!isValues(given)) return [given, beside]
  const input: Values = {}
  const caller: Values = { ...beside }
  for (const [name, value] of Object.entries(given)) {
    if (value !== undefined) (CALLER_FIELDS.has(name) ? caller : input)[name] = value
  }
  return [input as T, caller]
}
