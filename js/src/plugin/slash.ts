// Registers a slash command with the host, for the conversations that have Mindkeep.
import type { Caller } from '../api/index.ts'
import { messageOf } from '../errors.ts'
import type { Agent } from './host.ts'
import type { Member } from './roster.ts'
import type { Plugin } from './turn.ts'

/** One use of a command. */
export interface Use extends Plugin, Member {
  agent: Agent
  /** The person, in this conversation. */
  caller: Caller
  /** What was typed after the command's or subcommand's name. */
  input: string
}

/** Gives the reply. What it throws is shown as an error. */
export type Run = (use: Use) => Promise<string>

interface HostCommand {
  name: string
  description: string
  input: { hint: string }
  handler(call: { agent: Agent; rawInput: string }): Promise<{ kind: 'success' | 'error'; text: string }>
}

export function registerCommand(plugin: Plugin, about: { name: string; description: string; hint: string }, run: Run) {
  const { ctx, keep, guard, memberOf } = plugin
  const { hint, ...named } = about
  const handler: HostCommand['handler'] = async ({ agent, rawInput }) => {
    try {
      const member = memberOf(agent)
      if (!member) return { kind: 'error', text: keep.read('recordState', { outside: true }).text }
      const caller: Caller = { ...member.conversation.caller, actor: 'person' }
      return { kind: 'success', text: await run({ ...plugin, ...member, agent, caller, input: rawInput.trim() }) }
    } catch (error) {
      return { kind: 'error', text: messageOf(error) }
    }
  }
  ctx.inject<{ commands: { register(command: HostCommand): unknown } }>(['commands'], ({ commands }) => {
    guard.run(() => commands.register({ ...named, input: { hint }, handler }))
  })
}
