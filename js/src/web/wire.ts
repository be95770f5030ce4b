// What the server and the page agree on. docs/http.md is its manual.

/** Where the routes are on a host that has RPC channels for plugins, and on one that has fetch routes. */
export const RPC_PREFIX = '/mindkeep'
export const FETCH_PREFIX = '/api/mindkeep'

/** The chat's routes. The page's are in routes.ts. */
export const ACTIVITY_ROUTE = 'activity'
export const SAVE_ROUTE = 'saveAsked'

export type Result<Value> =
  { ok: true; value: Value } | { ok: false; error: { code: string; message: string; field?: string } }
