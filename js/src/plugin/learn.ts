// /memory learn, and the user's own model for it.
import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Model } from '../past/learning.ts'
import type { Block, Message } from './host.ts'
import { textOf } from './messages.ts'
import type { Use } from './slash.ts'
import type { Plugin } from './turn.ts'

type Usage = Partial<Record<'inputTokens' | 'outputTokens' | 'cacheReadTokens' | 'cacheWriteTokens', number>>

type Chunk =
  | { type: 'block-end'; block: Block }
  | { type: 'usage'; usage: Usage }
  | { type: 'finish'; reason: { kind: string; failure?: { message: string } } }

interface Services {
  agentDefaultModel: { currentSelection(): { provider: string; model: string } }
  llm: {
    resolveModelInfo(provider: string, model: string): Promise<{ reasoning?: { efforts: { id: string }[] } }>
    stream(request: { messages: Message[] } & Record<string, unknown>): AsyncIterable<Chunk>
  }
}

/** A short run ends before the command replies, so that the reply has its proposals. */
const REPLY_WAIT_MS = 15_000

export function lendModel({ ctx, keep }: Plugin): void {
  ctx.inject<Services>(['llm', 'agentDefaultModel'], (services) => {
    keep.conversations.learning.model = modelOf(services)
  })
}

function modelOf({ llm, agentDefaultModel }: Services): Model {
  return async ({ prompt, maxTokens }, signal) => {
    const { provider, model } = agentDefaultModel.currentSelection()
    const { reasoning } = await llm.resolveModelInfo(provider, model)
    // The host's default is to think hard, at the user's cost.
    const effort = reasoning?.efforts.some(({ id }) => id === 'off') && { reasoningEffort: 'off' }
    const content = [{ type: 'text', text: prompt }]
    const messages = [{ id: randomUUID(), role: 'user', content, source: { kind: 'user' } }]
    const blocks: Block[] = []
    let usage: Usage = {}
    let failure: string | undefined
    for await (const chunk of llm.stream({ provider, model, messages, maxTokens, signal, ...effort })) {
      if (chunk.type === 'block-end') blocks.push(chunk.block)
      if (chunk.type === 'usage') usage = chunk.usage
      if (chunk.type === 'finish' && chunk.reason.kind !== 'stop')
        failure = chunk.reason.failure?.message ?? chunk.reason.kind
    }
    const { inputTokens = 0, outputTokens = 0, cacheReadTokens = 0, cacheWriteTokens = 0 } = usage
    const tokens = inputTokens + outputTokens + cacheReadTokens + cacheWriteTokens
    return { text: textOf({ content: blocks }), tokens, failure }
  }
}

export async function learn({ keep, caller, input }: Use): Promise<string> {
  const { learning } = keep.conversations
  const [word = '', ...rest] = input.toLowerCase().split(/\s+/)
  const choice = { typed: rest.join(' ') }
  await keep.conversations.beforeSearch()
  switch (word) {
    case '':
      break
    case 'start':
      await Promise.race([learning.start(caller), sleep(REPLY_WAIT_MS, undefined, { ref: false })])
      break
    case 'stop':
      await learning.stop()
      break
    case 'keep':
      return (await learning.approve(choice, caller)).message
    case 'discard':
      await keep.perform('learnDiscard', choice, caller)
      break
    case 'undo':
      return (await keep.perform('learnUndo', {}, caller)).message
    default:
      throw new Error('/memory learn start | stop | keep | discard | undo')
  }
  return (await learning.state(caller)).message
}
