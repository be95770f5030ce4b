// Sends a conversation what it lacks: the standing block or its changes, and the memories for a message or a tool's result.
import type { Keep } from '../api/index.ts'
import { readableCall } from '../api/tool-call.ts'
import type { Execution, Message, PromptScope, ToolResult } from './host.ts'
import { callsOurTools, isFromPerson, isOurs, ourMessage, PLUGIN, sentTexts, textOf } from './messages.ts'
import type { Member } from './roster.ts'
import { BRACES, StandingSection } from './standing.ts'
import { type Plugin, reviseStep } from './turn.ts'

/** After the host's own contexts. */
const CONTEXT_ORDER = 500

export function provideStandingBlock({ ctx, keep, guard, memberOf }: Plugin): void {
  const text = ({ agent }: PromptScope) => guard.run(() => memberOf(agent)?.standing.template()) ?? ''
  ctx.systemPrompt.variable(BRACES, () => '{{')
  ctx.systemPrompt.context({ name: PLUGIN, order: CONTEXT_ORDER, text })
  // Contexts are read synchronously, too early to see an outside edit. This hook is awaited, and may still change them.
  ctx.on('system-prompt/assemble', async (assembly, scope, next) => {
    const member = memberOf(scope.agent)
    const ours = guard.run(() => assembly.contexts.find(({ name }) => name === PLUGIN))
    if (ours && member?.conversation.isAtStart) {
      await guard.wait(() => keep.refresh(member.conversation.caller))
      member.standing.reconsider()
      ours.text = text(scope)
    }
    return next()
  })
}

export function recallOnMessages(plugin: Plugin): void {
  const deliveredIn = new WeakMap<Member, number>()
  reviseStep(plugin, async (member, entering) => {
    const { epoch } = member.conversation
    const isRoutine = deliveredIn.get(member) === epoch && !entering.some(isFromPerson)
    if (isRoutine && !StandingSection.offered(entering)) return entering
    deliveredIn.set(member, epoch)
    return deliver(plugin.keep, member, entering)
  })
}

async function deliver(keep: Keep, { conversation, standing, tools }: Member, entering: readonly Message[]) {
  const { session, caller, lastSpokeAt, compactedAt, title } = conversation
  const asked = entering.filter(isFromPerson)
  const query = asked.length > 0 ? conversation.query(asked) : []
  const { vector } = await keep.prepare(query, caller)

  const offered = StandingSection.offered(entering)
  const texts = sentTexts([...session.deriveMessages(), ...entering.filter(isOurs)], tools.names)
  const turn = keep.read('turn', { messages: query, texts, lastSpokeAt, compactedAt }, caller, vector)
  keep.sent.record(caller, { ...turn.recall, title, messages: query, standing: turn.standing })
  const notices = entering.filter((message) => isOurs(message) && message.source.form === 'notice')
  for (const notice of notices) keep.sent.add(caller, 'reminder', textOf(notice))

  if (!offered) standing.hold()
  const messages = entering.map((message) => (message === offered ? standing.fill(message, turn) : message))
  if (turn.standing && !(offered && turn.whole)) {
    const sections = [{ name: PLUGIN, text: turn.standing }]
    messages.push(ourMessage(session, turn.standing, { form: 'snapshot', sections }))
  }
  if (turn.recall.text) messages.push(ourMessage(session, turn.recall.text, { form: 'recall' }))
  return messages
}

export function recallOnTools({ ctx, keep, guard, memberOf }: Plugin): void {
  ctx.on('tools/post-execute', async (execution, result, next) => {
    const decision = await next()
    const member = memberOf(execution.agent)
    const added = member && guard.run(() => afterCall(keep, member, execution, result))
    return added ? { ...decision, additionalContexts: [...(decision.additionalContexts ?? []), added] } : decision
  })
}

/** It does not wait for anything, so calls that end together cannot both send one entry. */
function afterCall(keep: Keep, { conversation, tools }: Member, execution: Execution, result: ToolResult) {
  const { session, caller, noticed } = conversation
  if (caller.offRecord || callsOurTools(execution.name, JSON.stringify(execution.arguments), tools.names))
    return undefined
  const call = readableCall({ tool: execution.name, args: execution.arguments, output: textOf(result) })
  const spent = {
    entries: noticed.reduce((sum, { ids }) => sum + ids.length, 0),
    chars: noticed.reduce((sum, { text }) => sum + text.length, 0),
  }
  // Most calls match nothing, and are not worth reading the history for.
  if (!keep.read('notice', { ...call, spent }, caller).text) return undefined

  // What other calls of this step brought is not in the history yet.
  const texts = [...sentTexts(session.deriveMessages(), tools.names), ...noticed.map(({ text }) => text)]
  const found = keep.read('notice', { ...call, spent, seen: keep.review({ texts }, caller).seen }, caller)
  if (!found.text) return undefined
  noticed.push(found)
  keep.sent.add(caller, 'tool', found.text)
  return ourMessage(session, found.text, { form: 'recall' })
}
