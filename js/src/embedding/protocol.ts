// The messages of mindkeep-embed: one JSON object a line, over its standard input and output.
// It says hello, is told which model to start, and then answers each request once, by id, queries first.

import type { Problem } from './problems.ts'
import type { EmbeddingSettings, Progress } from './types.ts'

export const PROTOCOL_VERSION = 1

export type ModelChoice = Pick<EmbeddingSettings, 'model' | 'modelPath' | 'dtype' | 'pooling' | 'endpoint'> & {
  localDir: string
}

export type TextRole = 'query' | 'entry'

export type Request =
  | { type: 'start'; protocol: number; choice: ModelChoice }
  | { type: TextRole; id: number; text: string; urgent: boolean }

export interface Model {
  name: string
  /** Differs whenever the same text would get another vector. */
  fingerprint: string
  dimensions: number
  calibration?: unknown
}

export type Reply =
  | { type: 'hello'; protocol: number }
  | { type: 'downloading'; progress: Progress }
  | { type: 'ready'; model: Model }
  | { type: 'failed'; problem: Problem }
  | { type: 'vector'; id: number; vector: string }

/** Reads base64 float32s. They are little-endian, as is every processor that the service runs on. */
export function decodeVector(base64: string): Float32Array {
  return new Float32Array(new Uint8Array(Buffer.from(base64, 'base64')).buffer)
}
