/** A message in English and in Chinese. */
export type Phrase = readonly [english: string, chinese: string]

/** A refused or failed operation. `code` is stable; docs/api.md lists the codes. */
export class MindkeepError extends Error {
  override readonly name = 'MindkeepError'
  readonly code: string
  /** The input or setting that is at fault, if it is one. */
  readonly field: string | undefined

  constructor(code: string, message: string, options?: ErrorOptions & { field?: string | undefined }) {
    super(message, options)
    this.code = code
    this.field = options?.field
  }
}

/** The `code` of a system error or of a MindkeepError. */
export function codeOf(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | undefined)?.code
  return typeof code === 'string' ? code : undefined
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
