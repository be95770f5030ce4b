// The DSH plugin. It exports no `Config` schema: the engine checks settings, and a failed schema stops the boot.
import { type Keep, open, type OpenOptions } from '../api/index.ts'
import { type Answer, serve } from '../web/index.ts'
import { router } from '../web/routes.ts'
import { ACTIVITY_ROUTE, SAVE_ROUTE } from '../web/wire.ts'
import { activity, saveAsked } from './activity.ts'
import { offerCommand } from './command.ts'
import { indexHistory } from './history.ts'
import type { Context } from './host.ts'
import { lendModel } from './learn.ts'
import { PLUGIN } from './messages.ts'
import { announceOutage, announceUnknownLog, settingsOnly } from './outage.ts'
import { provideStandingBlock, recallOnMessages, recallOnTools } from './recall.ts'
import { heedRequests, offerRemember } from './remember.ts'
import { openClosed, remind } from './reminders.ts'
import { joinTurns, type Plugin } from './turn.ts'

export const name = PLUGIN
export const inject = ['agents', 'systemPrompt', 'tools']

/** Each is started by itself, so that a host which lacks what one needs keeps the others. */
const PARTS: ((plugin: Plugin) => void)[] = [
  provideStandingBlock,
  // Each part that adds messages sees those of the parts below it.
  heedRequests,
  recallOnMessages,
  recallOnTools,
  remind,
  openClosed,
  announceUnknownLog,
  offerCommand,
  offerRemember,
  indexHistory,
  lendModel,
  servePage,
]

/**
 * Never throws, as that would stop the host. With a bad setting the plugin stays off: falling back to
 * the default of `dir` or `workspaceRoot` would put memories where they were not meant to go.
 */
export async function apply(ctx: Context, config?: OpenOptions['config']): Promise<void> {
  try {
    const keep = await open({ config })
    const plugin = joinTurns(ctx, keep)
    // The host runs disposers side by side, and the clock needs the store to sign off.
    ctx.effect(() => async () => {
      await plugin.clock.stop()
      await keep.close()
    })
    for (const start of PARTS) plugin.guard.run(() => start(plugin))
    await keep.publishSettings().catch((error: unknown) => keep.report(error))
  } catch (error) {
    announceOutage(ctx, error)
    serve(ctx, withChat(ctx, undefined, settingsOnly(ctx, config, error)), console.error)
  }
}

function servePage({ ctx, keep }: Plugin): void {
  const answer = router(keep, () => foldersOf(ctx))
  serve(ctx, withChat(ctx, keep, answer), (error) => keep.report(error))
}

function withChat(ctx: Context, keep: Keep | undefined, others: Answer): Answer {
  return (route, payload) => {
    if (route === ACTIVITY_ROUTE) return activity(ctx, keep, payload)
    return keep && route === SAVE_ROUTE ? saveAsked(ctx, keep, payload) : others(route, payload)
  }
}

/** Where an old plugin may have kept its files. */
function foldersOf(ctx: Context): string[] {
  return [...new Set([process.cwd(), ...ctx.agents.list().flatMap(({ session }) => session.header.cwd ?? [])])]
}
