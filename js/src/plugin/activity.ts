// The routes behind the chat's line under each reply. They read the conversation's log, so they also know old turns.
import type { Input, Keep, Output } from '../api/index.ts'
import { MindkeepError } from '../errors.ts'
import { Conversation, switchIn } from './conversation.ts'
import { type Block, type Context, logOf, type Message, type Session, type SessionEvent } from './host.ts'
import { isFromPerson, isOurs, resultsIn, sectionOf, textOf } from './messages.ts'
import { isOutage } from './outage.ts'

export interface Question {
  conversation: string
  turns: number[]
}

export interface Notice {
  summary: string
  text: string
  time: number
  outage: boolean
}

export interface Activity extends Partial<Output<'activity'>[number]> {
  notices: Notice[]
  /** No person spoke in the turn. */
  isWake: boolean
}

type Turn = Required<Input<'activity'>['turns'][number]> & Pick<Activity, 'notices' | 'isWake'>

interface SessionQuery {
  readSession(id: string): Promise<{ session: Session['header']; events: readonly SessionEvent[] }>
}

/** Without a `keep`, as in an outage, there are only notices. */
export async function activity(ctx: Context, keep: Keep | undefined, payload: unknown): Promise<Activity[]> {
  const { conversation, turns: wanted } = (payload ?? {}) as Partial<Question>
  if (typeof conversation !== 'string' || !Array.isArray(wanted)) {
    throw new MindkeepError('invalid_input', 'Give conversation, an id, and turns, a list of numbers.')
  }
  const operations = new Map(keep?.tools().map(({ name, operation }) => [name, operation]))
  const all = turnsOf(logOf(await sessionOf(ctx, conversation)) ?? [], operations)
  const turns = wanted.map((number) => all.get(number) ?? newTurn(0))
  const input = { turns: turns.map(({ from, to, said, sent, calls }) => ({ from, to, said, sent, calls })) }
  const reports = await keep?.perform('activity', input).catch((error: unknown) => keep.report(error))
  return turns.map(({ isWake, notices }, index) => ({ ...reports?.[index], notices, isWake }))
}

/** Saves what the person asked the model to remember, as if from within that conversation. */
export async function saveAsked(ctx: Context, keep: Keep, payload: unknown) {
  const { conversation, text, language } = payload as { conversation: string; text: string; language?: 'zh' | 'en' }
  const { caller } = new Conversation(await sessionOf(ctx, conversation), keep)
  return keep.remember({ text }, { ...caller, actor: 'person', language })
}

/** Showing a conversation does not always load it. */
async function sessionOf(ctx: Context, id: string): Promise<Session> {
  const open = ctx.agents.list().find(({ session }) => session.header.id === id)
  if (open) return open.session
  const { session: header, events } = await (ctx.get('sessionQuery') as SessionQuery).readSession(id)
  return { header, events, deriveMessages: () => [] }
}

const newTurn = (from: number): Turn => ({ from, to: from, said: [], sent: [], calls: [], notices: [], isWake: true })

function turnsOf(log: readonly SessionEvent[], operations: Map<string, string>): Map<number, Turn> {
  const turns = new Map<number, Turn>()
  const toolOfCall = new Map<string | undefined, string>()
  let turn = newTurn(0)
  function noteCall(tool: string | undefined, result: Block | Message): void {
    const operation = operations.get(tool ?? '')
    if (operation && !result.isError) turn.calls.push({ operation, reply: textOf(result) })
  }
  let offRecord = false
  for (const logged of log) {
    const { type, time, data } = logged
    offRecord = (switchIn(logged) ?? (offRecord ? 'off' : 'on')) === 'off'
    const event = data as { turn: number; callId: string; name: string; message: Message }
    switch (type) {
      case 'turn/start':
        turns.set(event.turn, (turn = newTurn(time)))
        break
      case 'turn/end':
        turn.to = time
        turn = newTurn(0)
        break
      case 'user/message':
        noteMessage(turn, data as Message, time)
        if (offRecord) turn.said = []
        break
      case 'tool/call':
        toolOfCall.set(event.callId, event.name)
        break
      case 'tool/result':
        for (const result of resultsIn(event.message)) noteCall(toolOfCall.get(result.toolCallId), result)
        break
      // A call from a program in code mode, under the event's old and new name.
      case 'tool/code-dispatch':
      case 'tool/ptc-dispatch':
        noteCall(event.name, data as Block)
        break
    }
  }
  return turns
}

function noteMessage(turn: Turn, message: Message, time: number): void {
  const { form, summary } = message.source
  const sent = isOurs(message) ? textOf(message) : sectionOf(message)
  turn.isWake &&= !isFromPerson(message)
  if (isFromPerson(message)) turn.said.push(textOf(message))
  else if (sent && form === 'notice' && summary)
    turn.notices.push({ summary, text: sent, time, outage: isOutage(sent) })
  else if (sent) turn.sent.push(sent)
}
