// Calls the plugin's routes.
import type { Payload, Reply, RouteName } from '../web/routes.ts'
import { FETCH_PREFIX, RPC_PREFIX, type Result } from '../web/wire.ts'
import type { Language } from './words.ts'

export type Snapshot = Reply<'snapshot'>
export type Card = Reply<'entry'>['card']
export type Brief = Reply<'entry'>['related'][number]

export class Failure extends Error {
  readonly code: string
  /** The setting or input at fault. */
  readonly field: string | undefined

  constructor(code: string, message: string, field?: string) {
    super(message)
    this.code = code
    this.field = field
  }
}

/** A host has the routes under one of two prefixes, and the first answer tells which. */
let prefixes = () => [FETCH_PREFIX, RPC_PREFIX]

/** Spares the request that would fail, and show as an error in the console, on a host with RPC channels. */
export function expectRpc(isLikely: () => boolean): void {
  prefixes = () => (isLikely() ? [RPC_PREFIX, FETCH_PREFIX] : [FETCH_PREFIX, RPC_PREFIX])
}

export function request<Route extends RouteName>(route: Route, input: Payload<Route>, language: Language) {
  return send<Reply<Route>>(route, input as object, language)
}

export async function send<Value>(route: string, input: object, language: Language): Promise<Value> {
  const payload = { ...input, language, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone }
  const body = JSON.stringify({ type: 'client-request', rpcId: 'page', method: route, payload })
  const result = await post<Value>(route, body).catch(({ message }: Error) => {
    const advice = language === 'zh' ? '连不上 DSH，请确认它还在运行' : 'DSH did not answer. Check that it is running'
    throw new Failure('unreachable', `${advice} (${message})`)
  })
  if (!result.ok) throw new Failure(result.error.code, result.error.message, result.error.field)
  return result.value
}

async function post<Value>(route: string, body: string): Promise<Result<Value>> {
  const statuses: number[] = []
  for (const prefix of prefixes()) {
    const headers = { 'content-type': 'application/json' }
    const response = await fetch(`${prefix}/${route}`, { method: 'POST', headers, body })
    if (response.ok && response.headers.get('content-type')?.includes('json')) {
      prefixes = () => [prefix]
      return ((await response.json()) as { result: Result<Value> }).result
    }
    statuses.push(response.status)
  }
  throw new Error(`HTTP ${statuses.join(', ')}`)
}
