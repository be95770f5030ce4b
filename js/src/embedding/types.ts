// What the embedding client needs from its owner, and what it reports.

export interface EmbeddingSettings {
  enabled: boolean
  /** A name from the model list, or a hub repository. */
  model: string
  modelPath: string
  dtype: string
  /** Empty for the model's own. */
  pooling: string
  endpoint: string
  deadlineMs: number
}

/** A text that needs a vector. The key is its hash, as 16 lower-case hex digits. */
export interface Unembedded {
  key: string
  text: string
}

/** Where entries' vectors go. */
export interface VectorSink {
  /** Drops all vectors. */
  useModel(model: { fingerprint: string; dimensions: number; calibration?: unknown }): void
  unembedded(limit: number): Promise<Unembedded[]>
  /** Takes concatenated unit vectors, and answers false where no entry has that text any more. */
  setVectors(keys: string[], vectors: Float32Array): Promise<boolean[]>
}

export interface EmbeddingOptions {
  settings: EmbeddingSettings
  /** Models live here. */
  localDir: string
  sink: VectorSink
  servicePath?: string
  /** Names the model for the store as it stands. Without it, the one in `settings` starts at once. */
  choose?(running?: string, language?: 'en' | 'zh'): { model: string; unsuited?: string }
}

/** Bytes of one of the model's files. */
export interface Progress {
  file: string
  received: number
  total: number
}

export interface EmbeddingStatus {
  state: 'off' | 'starting' | 'downloading' | 'ready' | 'failed'
  model: string
  progress?: Progress
  /** Set when failed, and when ready but vectors cannot be filled in. */
  cause?: string
  remedy?: string
  /** Set when the model does not read the store's language. */
  unsuited?: string
}
