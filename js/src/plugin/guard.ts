// A throw in a hook fails the turn, a stray rejection ends the host, and the host waits on a hook for ever.
// So every hook runs inside this guard, and what goes wrong shows in the status.
import type { Keep } from '../api/index.ts'
import type { Phrase } from '../errors.ts'

/** How long a turn waits for us, say for a store on a network drive that has gone away. */
export const PATIENCE_MS = 5000
const TOO_SLOW: Phrase = [
  `The store did not answer within ${PATIENCE_MS} ms, so a turn went on without it. Check that its drive is reachable.`,
  `记忆库在 ${PATIENCE_MS} 毫秒内没有响应，这一轮对话没有用上它。请检查它所在的磁盘能否访问。`,
]

export class Guard {
  readonly #keep: Keep

  constructor(keep: Keep) {
    this.#keep = keep
  }

  /** Gives the work's result, or nothing if it throws. */
  run<Result>(work: () => Result): Result | undefined {
    try {
      return work()
    } catch (error) {
      this.#keep.report(error)
      return undefined
    }
  }

  /** Gives the work's result, or nothing if it fails or takes too long. */
  async wait<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    const late = Promise.withResolvers<never>()
    const timer = setTimeout(() => late.reject(this.#keep.error('too_slow', TOO_SLOW)), PATIENCE_MS)
    try {
      return await Promise.race([work(), late.promise])
    } catch (error) {
      this.#keep.report(error)
      return undefined
    } finally {
      clearTimeout(timer)
    }
  }
}
