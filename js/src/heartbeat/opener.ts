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

  /** Those not to try again yet. It may list one that did open, as core reads it only for closed conversations. */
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
