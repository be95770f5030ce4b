// Hooks the engine into each turn, and gives the other parts of the plugin their way in.
import type { Keep } from '../api/index.ts'
import { Clock } from '../heartbeat/clock.ts'
import { Guard } from './guard.ts'
import type { Context, Message } from './host.ts'
import { isFromPerson, leadsToRequest } from './messages.ts'
import { followAgents, type Member, type Roster } from './roster.ts'

/** What each part of the plugin is started with. */
export interface Plugin {
  ctx: Context
  keep: Keep
  guard: Guard
  clock: Clock
  memberOf: Roster
}

export function joinTurns(ctx: Context, keep: Keep): Plugin {
  const clock = new Clock(keep)
  ctx.effect(() => () => clock.stop())
  const guard = new Guard(keep)
  const plugin = { ctx, keep, guard, clock, memberOf: followAgents(ctx, keep, guard, clock) }
  listenToPerson(plugin)
  return plugin
}

function listenToPerson({ ctx, keep, guard, memberOf }: Plugin): void {
  ctx.on('agent/inbox/inserted', ({ agent, message }) =>
    guard.run(() => {
      const member = memberOf(agent)
      if (member && isFromPerson(message)) keep.prefetch(member.conversation.query([message]))
    }),
  )
  ctx.on('agent/inbox/claimed', ({ agent, message }) =>
    guard.run(() => {
      const member = memberOf(agent)
      if (!member || !isFromPerson(message)) return
      member.conversation.hear(message)
      member.tools.offer()
    }),
  )
}

type StepWork<Result> = (member: Member, entering: readonly Message[]) => Promise<Result>

/** Lets `work` replace the messages that enter a step. It sees those of any work that is hooked in after it. */
export function reviseStep({ ctx, guard, memberOf }: Plugin, work: StepWork<readonly Message[]>): void {
  ctx.on('agent/pre-step', async ({ agent, step, signal }, next) => {
    // The other listeners go first: one may refuse the step, and one compacts the history.
    const decision = await next()
    const member = memberOf(agent)
    if (!member || signal.aborted || !leadsToRequest(decision, step)) return decision
    return { ...decision, messages: (await guard.wait(() => work(member, decision.messages))) ?? decision.messages }
  })
}

/** Lets `work` add a message to a step. */
export function addToStep(plugin: Plugin, work: StepWork<Message | undefined>): void {
  reviseStep(plugin, async (member, entering) => {
    const added = await work(member, entering)
    return added ? [...entering, added] : entering
  })
}
