// Our section of the host's context snapshot. The host repeats the whole snapshot when any section changes, so ours
// holds the standing block once, stays as it is after that, and gives way to a short reference if another changes.
import type { Keep, Output } from '../api/index.ts'
import type { Conversation } from './conversation.ts'
import type { Message } from './host.ts'
import { isOurs, PLUGIN, sectionOf } from './messages.ts'

/** The host reads `{{…}}` in a context as a template, but not in a variable's value. */
export const BRACES = 'mindkeep_braces'

const isHostSnapshot = (message: Message) => !isOurs(message) && sectionOf(message) !== undefined

export class StandingSection {
  readonly #keep: Keep
  readonly #conversation: Conversation
  #text = ''
  #chosenIn: number | undefined

  constructor(keep: Keep, conversation: Conversation) {
    this.#keep = keep
    this.#conversation = conversation
  }

  /** The section as a template. DSH 0.2 asks for it again just before each request. */
  template(): string {
    const { epoch, caller, isAtStart } = this.#conversation
    if (this.#chosenIn !== epoch) this.#choose(this.#visible() ?? (isAtStart ? this.#keep.standing(caller) : ''))
    return this.#text.replaceAll('{{', `{{${BRACES}}}`)
  }

  /** Has the section read anew, after the store was brought up to date. */
  reconsider(): void {
    this.#chosenIn = undefined
  }

  /** The snapshot with our section that the host is about to send, if any. */
  static offered(entering: readonly Message[]): Message | undefined {
    return entering.find(isHostSnapshot)
  }

  /** Keeps the section as the model has it, so that the host sends no snapshot on our account. */
  hold(): void {
    this.#choose(this.#visible() ?? '')
  }

  /** Puts into an offered snapshot the block, if the model has none of it, or else the reference. */
  fill(snapshot: Message, { whole, standing, reference }: Output<'turn'>): Message {
    const [before = '', text] = [sectionOf(snapshot), (whole && standing) || reference]
    this.#choose(text)
    const content = snapshot.content.map((block) =>
      block.text ? { ...block, text: block.text.replace(before, () => text) } : block,
    )
    const sections = (snapshot.source.sections ?? []).map((part) => (part.name === PLUGIN ? { ...part, text } : part))
    return { ...snapshot, content, source: { ...snapshot.source, sections } }
  }

  #choose(text: string): void {
    this.#text = text
    this.#chosenIn = this.#conversation.epoch
  }

  #visible(): string | undefined {
    const snapshot = this.#conversation.session.deriveMessages().findLast(isHostSnapshot)
    return snapshot && sectionOf(snapshot)
  }
}
