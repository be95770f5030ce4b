// Opens closed conversations for their reminders, and keeps in mind which would not open.

/** A conversation that another process holds may be free again soon. */
const RETRY_MS = 60_000

export class Opener {
  readonly #open: (conversation: string) => Promise<unknown>
  readonly #triedAt = new Map<string, number>()
  /** The conversation that is being opened. */
  opening: string | undefined

  constructor(open: (conversation: string) => Promise<unknown>) {
    this.#open = open
  }

  /** Those that were tried lately. One that opened and can be woken is no longer closed, so it does not matter here. */
  get tried(): string[] {
    return [...this.#triedAt].filter(([, at]) => performance.now() - at < RETRY_MS).map(([id]) => id)
  }

  async open(conversation: string): Promise<void> {
    this.opening = conversation
    try {
      await this.#open(conversation)
    } finally {
      this.#triedAt.set(conversation, performance.now())
      this.opening = undefined
    }
  }
}
