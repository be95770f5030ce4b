// What interfaces.js sends. A call's label is its route or tool, and after a comma its variant. Each is given an id of its own.

export function routeCalls(fresh) {
  const file = () => ({ source: Array.from({ length: 20 }, fresh).join('\n') })
  return {
    'snapshot, no items': () => ({ items: false }),
    list: () => ({}),
    'list, searching': () => ({ query: fresh().slice(0, 2), related: true }),
    matches: () => ({ status: 'active' }),
    fading: () => ({}),
    opening: () => ({}),
    entry: (id) => ({ id }),
    map: () => ({}),
    tags: () => ({ query: fresh().slice(0, 1) }),
    item: () => ({ text: fresh() }),
    action: (id) => ({ id, action: 'renew' }),
    explain: () => ({ messages: [fresh()] }),
    agenda: () => ({}),
    plan: () => ({ action: 'timer', at: 'tomorrow', reason: fresh() }),
    'audit, with advice': () => ({ doctor: true }),
    import: file,
    imports: () => ({}),
    diff: file,
    stores: () => ({}),
    'export, gzipped': () => ({ format: 'json', gzip: true }),
    export: () => ({ format: 'json' }),
    settings: () => ({}),
    'snapshot, all items': () => ({}),
  }
}

/** These take long, and each needs the one before it, so they run once. */
export const wholeStoreCalls = (ids) => ({
  'bulk, archiving all': () => ({ action: 'archive', ids }),
  'action, undoing that': () => ({ action: 'undo' }),
  'erase, one': () => ({ ids: ids.slice(-1) }),
})

export const toolCalls = (fresh) => ({
  remember: () => ({ text: fresh() }),
  recall: () => ({ query: fresh() }),
  'memory, get': (id) => ({ action: 'get', id }),
  'memory, list': () => ({ action: 'list' }),
  'memory, history': () => ({ action: 'history' }),
  'memory, update': (id) => ({ action: 'update', id, fields: { text: fresh() } }),
  'memory, curate': () => ({ action: 'curate' }),
  forget: (id) => ({ id }),
  plan: () => ({ action: 'timer', at: 'tomorrow', reason: fresh() }),
})
