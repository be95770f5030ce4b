// Writes our messages in the form that the session's log accepts, and finds them again in its history.
import { randomUUID } from 'node:crypto'
import type { Block, Decision, Message, Session, Source } from './host.ts'

export const PLUGIN = 'mindkeep'

/** From this log format on, the plugin's name belongs in the source's kind. Earlier formats refuse it there. */
const NAMED_KINDS_SINCE = 4
const NAMED_KIND = `plugin:${PLUGIN}`

/** In code mode the model calls every tool through this one. */
const CODE_TOOL = 'run_code'

type Form =
  | { form: 'recall' }
  | { form: 'notice'; summary: string }
  | { form: 'snapshot'; sections: NonNullable<Source['sections']> }

export function ourMessage(session: Session, text: string, form: Form): Message {
  const named = (session.header.version ?? 0) >= NAMED_KINDS_SINCE
  const author = named ? { kind: NAMED_KIND } : { kind: 'plugin', plugin: PLUGIN }
  return { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { ...author, ...form } }
}

export function isOurs({ source }: Message): boolean {
  return source.kind === NAMED_KIND || (source.kind === 'plugin' && source.plugin === PLUGIN)
}

export function isFromPerson(message: Message): boolean {
  return message.source.kind === 'user'
}

export function textOf({ content = [] }: { content?: readonly Block[] }): string {
  return content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n')
}

/** Whether a request will follow. A first step with no message ends its turn, and one of ours would revive it. */
export function leadsToRequest(decision: Decision, step: number): decision is Decision & { kind: 'enter' } {
  return decision.kind === 'enter' && (step > 1 || decision.messages.length > 0)
}

/** Our part of a snapshot. The host's snapshots and ours both list their parts by name. */
export function sectionOf({ source }: Message): string | undefined {
  return source.sections?.find(({ name }) => name === PLUGIN)?.text
}

/** A tool's result is a message of its own from log format 4 on, and before that a block in one. */
export function resultsIn(message: Message): readonly (Block | Message)[] {
  return message.role === 'tool' ? [message] : message.content.filter(({ type }) => type === 'tool-result')
}

/** All that a history has from us, oldest first: our messages, our section of snapshots and our tools' results. */
export function sentTexts(history: readonly Message[], toolNames: readonly string[]): string[] {
  const ourCalls = new Set<string | undefined>()
  return history.flatMap((message) => {
    for (const { type, id, name, arguments: args } of message.content) {
      if (type === 'tool-call' && callsOurTools(name, args, toolNames)) ourCalls.add(id)
    }
    if (isOurs(message)) return textOf(message)
    // Some providers number their calls afresh in each reply, so an id counts for one result only.
    const results = resultsIn(message).filter(({ toolCallId }) => ourCalls.delete(toolCallId))
    return sectionOf(message) ?? results.map(textOf)
  })
}

export function callsOurTools(name: string | undefined, args: string | undefined, ours: readonly string[]): boolean {
  return ours.some((tool) => (name === CODE_TOOL ? args?.includes(`tools.${tool}(`) : name === tool))
}
