// The API's types. Those of operations are generated from core.
import type { Caller, Input, Output } from '../core/core.ts'

export type Settings = Output<'configure'>['settings']
export type Item = Output<'list'>['items'][number]
export type Injection = Output<'inject'>
export type InjectOptions = Omit<Input<'inject'>, 'messages'>
export type NoticeOptions = Pick<Input<'notice'>, 'seen' | 'spent'>
/** A finished tool call. */
export interface ToolCall {
  tool: string
  args?: unknown
  output?: unknown
}
export type Tool = Output<'tools'>[number]

export interface OpenOptions {
  /** Where memory.json is. It wins over `config.dir`. */
  dir?: string
  /** Where this computer keeps its locks and caches. It wins over `config.localDir`. */
  localDir?: string
  /** Settings, as in docs/settings.md. */
  config?: object | null | undefined
  /** The clock, in epoch milliseconds. */
  now?: () => number
}

/** A person's message, ready for `inject`. */
export interface Turn {
  messages: string[]
  caller: Caller
  /** Missing when there is no model, or it did not answer in time. */
  vector: Float32Array | undefined
}

/** A failure that was survived. */
export interface Fault {
  code: string
  message: string
  at: number
}
