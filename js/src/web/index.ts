// Puts the routes behind the host's own checks of Host, Origin and login. A raw route would get none of them.
import { codeOf, messageOf } from '../errors.ts'
import type { Context } from '../plugin/host.ts'
import { ROUTE_NAMES } from './routes.ts'
import { ACTIVITY_ROUTE, FETCH_PREFIX, RPC_PREFIX, type Result, SAVE_ROUTE } from './wire.ts'

export type Answer = (route: string, payload: unknown) => Promise<unknown>

interface FetchRoute {
  path: string
  methods: string[]
  requestBody: 'buffered'
  fetch(request: Request): Promise<Response>
}

interface Web {
  webServer: unknown
  effect(start: () => unknown): unknown
  connection: {
    /** It throws for plugins from DSH 0.1.5 on. */
    rpc: { handle(channel: string, handler: Answer, options: { authority: 'loopback' }): unknown }
    /** Newer hosts only. */
    fetch?: { register(route: FetchRoute): unknown }
  }
}

export function serve(ctx: Context, answer: Answer, report: (error: unknown) => void): void {
  ctx.inject<Web>(['webServer', 'connection'], (web) => {
    try {
      register(web, answer)
    } catch (error) {
      report(error)
    }
  })
}

function register(web: Web, answer: Answer): void {
  const { fetch: fetchRoutes } = web.connection
  if (!fetchRoutes) {
    web.connection.rpc.handle(RPC_PREFIX, (route, payload) => settle(answer, route, payload), { authority: 'loopback' })
    return
  }
  for (const route of [...ROUTE_NAMES, ACTIVITY_ROUTE, SAVE_ROUTE]) {
    const fetch = (request: Request) => unwrap(request, route, answer)
    const path = `${FETCH_PREFIX}/${route}`
    web.effect(() => fetchRoutes.register({ path, methods: ['POST'], requestBody: 'buffered', fetch }))
  }
}

async function settle(answer: Answer, route: string, payload: unknown): Promise<Result<unknown>> {
  try {
    return { ok: true, value: await answer(route, payload) }
  } catch (error) {
    const { field } = error as { field?: string }
    return {
      ok: false,
      error: { code: codeOf(error) ?? 'internal', message: messageOf(error), ...(field && { field }) },
    }
  }
}

/** Does for a fetch route what the host does for an RPC channel, so that one request suits both. */
async function unwrap(request: Request, route: string, answer: Answer): Promise<Response> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? '')) {
    return new Response('The content type must be application/json.', { status: 415 })
  }
  const body = (await request.json().catch(() => undefined)) as Record<string, unknown> | null | undefined
  if (body?.['method'] !== route)
    return new Response(`The body must be JSON with the method ${route}.`, { status: 400 })
  const result = await settle(answer, route, body['payload'])
  return Response.json(
    { type: 'server-response', rpcId: body['rpcId'], result },
    { headers: { 'cache-control': 'no-store' } },
  )
}
