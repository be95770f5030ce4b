// The routes, each a thin view of core, which checks their input.
import type { Caller, Keep } from '../api/index.ts'
import { isValues } from '../api/settings-file.ts'
import { MindkeepError } from '../errors.ts'
import { agendaRoutes } from './agenda.ts'
import { conversationRoutes } from './conversations.ts'
import { editRoutes } from './edits.ts'
import { learnRoutes } from './learn.ts'
import { Owner } from './owner.ts'
import { readingRoutes } from './reading.ts'
import { snapshot } from './snapshot.ts'
import { transferRoutes } from './transfer.ts'

/** A route is a function of the owner and the payload. Each group is in a file of its own. */
const routes = {
  ...learnRoutes,
  ...readingRoutes,
  ...editRoutes,
  ...agendaRoutes,
  ...conversationRoutes,
  ...transferRoutes,
  snapshot,

  async settings({ keep, caller }: Owner, { changes }: { changes?: Record<string, unknown> }) {
    if (changes !== undefined) await keep.saveSettings(objectOf('changes', changes), caller)
    return { settings: keep.settings, ...keep.settingSources() }
  },
  async retryModel({ keep }: Owner) {
    await keep.retryEmbedding()
    return {}
  },
}

export type RouteName = keyof typeof routes
export type Payload<Route extends RouteName> =
  Parameters<(typeof routes)[Route]> extends [Owner, infer Given] ? Given : object
export type Reply<Route extends RouteName> = Awaited<ReturnType<(typeof routes)[Route]>>

export const ROUTE_NAMES = Object.keys(routes) as RouteName[]

/** Gives the function that answers a request. */
export function router(keep: Keep, folders: () => string[]) {
  return async (route: string, payload: unknown): Promise<unknown> => {
    if (!Object.hasOwn(routes, route)) {
      throw new MindkeepError('not_found', `There is no such route. Use one of ${ROUTE_NAMES.join(', ')}.`)
    }
    const { timeZone, language, ...input } = objectOf('payload', payload ?? {})
    const owner = new Owner(keep, { timeZone, language } as Caller, folders)
    return routes[route as RouteName](owner, input as never)
  }
}

function objectOf(name: string, value: unknown): Record<string, unknown> {
  if (isValues(value)) return value
  throw new MindkeepError('invalid_input', `${name} must be a JSON object.`)
}
