// Follows the host's top-level conversations as they open and close. Subagents never get in, nor do
// conversations outside `workspaceRoot`.
import type { Keep } from '../api/index.ts'
import type { Clock } from '../heartbeat/clock.ts'
import { Alarm } from './alarm.ts'
import { Conversation } from './conversation.ts'
import type { Guard } from './guard.ts'
import { isSubagent, type Agent, type Context, type Session, type SessionEvent } from './host.ts'
import { StandingSection } from './standing.ts'
import { OfferedTools } from './tools.ts'

export interface Member {
  conversation: Conversation
  standing: StandingSection
  tools: OfferedTools
  alarm: Alarm
}

export type Roster = (agent: Agent | undefined) => Member | undefined

export function followAgents(ctx: Context, keep: Keep, guard: Guard, clock: Clock): Roster {
  const members = new Map<Session, Member>()

  function join(agent: Agent, justOpened: boolean): void {
    if (isSubagent(agent) || members.has(agent.session)) return
    const conversation = new Conversation(agent.session, keep)
    if (!keep.admits(conversation.caller)) return
    const standing = new StandingSection(keep, conversation)
    const tools = new OfferedTools({ ctx, keep, guard, agent, conversation })
    const alarm = new Alarm({ keep, clock, agent, conversation, justOpened })
    members.set(agent.session, { conversation, standing, tools, alarm })
  }

  function leave(session: Session): void {
    guard.run(() => members.get(session)?.tools.withdraw())
    members.get(session)?.alarm.release()
    members.delete(session)
  }

  function observe(session: Session, event: SessionEvent): void {
    const movedIn =
      event.type === 'working-directory/change' && ctx.agents.list().find((one) => one.session === session)
    if (movedIn) join(movedIn, true)
    members.get(session)?.conversation.observe(event)
    members.get(session)?.alarm.observe(event)
  }

  ctx.on('agent/created', ({ agent }) => guard.run(() => join(agent, true)))
  ctx.on('agent/disposed', ({ agent }) => leave(agent.session))
  ctx.on('session/event', (session, event) => guard.run(() => observe(session, event)))
  ctx.on('agent/status', () => clock.lookSoon())
  // A reload finds conversations already open, and what was registered on an agent would outlive an unload.
  for (const agent of ctx.agents.list()) guard.run(() => join(agent, false))
  ctx.effect(() => () => members.forEach((_member, session) => leave(session)))

  return (agent) => {
    const member = agent && members.get(agent.session)
    // The setting, or where a link leads, may have changed since the conversation opened.
    return member && guard.run(() => keep.admits(member.conversation.caller)) ? member : undefined
  }
}
