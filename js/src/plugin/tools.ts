// Offers the engine's operations to one agent as tools.
import { type Caller, type Keep, MindkeepError } from '../api/index.ts'
import type { Phrase } from '../errors.ts'
import type { Conversation } from './conversation.ts'
import type { Guard } from './guard.ts'
import type { Agent, Context, Dispose, Tool } from './host.ts'

/** A model that calls tools directly reads `message`. In code mode it gets the whole value. */
const output: Tool['output'] = {
  schema: { type: 'object', properties: { message: { type: 'string' } }, required: ['message'] },
  render: (_args, { message }) => [{ type: 'text', text: message }],
}

const CARD_CHARS = 200

const searchOutput: Tool['output'] = {
  ...output,
  presentationMeta: (_args, { items }: { items: { text: string }[] }) => ({
    found: items.map(({ text }) => text.slice(0, CARD_CHARS).toWellFormed()),
  }),
}

interface Offer {
  ctx: Context
  keep: Keep
  guard: Guard
  agent: Agent
  conversation: Conversation
}

/**
 * Registers on the agent, not globally: subagents then inherit nothing, and a name that another plugin
 * owns is shadowed, where a second global tool would stop the boot.
 */
export class OfferedTools {
  names: string[] = []
  readonly #offer: Offer
  #withdrawals: (Dispose | undefined)[] = []
  #offeredIn: string | undefined

  constructor(offer: Offer) {
    this.#offer = offer
    offer.guard.run(() => this.offer())
  }

  /** Offers them in the language of the first message. They stay so, as a change would void the prefix cache. */
  offer(): void {
    const { ctx, keep, guard, agent, conversation } = this.#offer
    const language = conversation.openedIn
    if (this.#offeredIn === (language ?? '')) return
    this.#offeredIn = language ?? ''
    const tools = language ? keep.read('tools', { language }) : keep.tools()
    this.withdraw()
    this.names = tools.map(({ name }) => name)
    this.#withdrawals = tools.map(({ name, operation, description, parameters, searches }) =>
      guard.run(() => {
        if (ctx.tools.get(name)) keep.report(keep.error('old_plugin', nameTaken(name), conversation.caller))
        const execute = (args: unknown) => callIfAdmitted(keep, operation, args, conversation.caller)
        return agent.ctx.tools.register({
          name,
          description,
          parameters,
          output: searches ? searchOutput : output,
          execute,
        })
      }),
    )
  }

  withdraw(): void {
    for (const withdraw of this.#withdrawals.splice(0)) withdraw?.()
  }
}

async function callIfAdmitted(keep: Keep, operation: string, args: unknown, caller: Caller) {
  await keep.refresh(caller)
  if (keep.admits(caller)) return keep.callTool(operation, args, caller)
  throw new MindkeepError('refused', keep.read('recordState', { outside: true }, caller).text)
}

function nameTaken(name: string): Phrase {
  return [
    `Another plugin also has a tool named "${name}", which Mindkeep's now hides. Remove that plugin, or set toolPrefix.`,
    `另一个插件也有名为“${name}”的工具，现已被 Mindkeep 的同名工具遮住。请移除那个插件，或设置 toolPrefix。`,
  ]
}
