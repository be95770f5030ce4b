// The time of every HTTP route, in real DSH, and of every MCP call, as a store of generated text grows.
//   make bench-interfaces
import { Host } from '../test/host/index.js'
import { connect } from '../test/native/support.js'
import { sentences } from './sentences.js'
import { median, printBySize } from './table.js'

const SIZES = [100, 1000, 10_000]
const ROUNDS = 9
const HOUR = 3_600_000

function routeCalls(fresh) {
  const file = () => ({ source: Array.from({ length: 20 }, fresh).join('\n') })
  return {
    snapshot: () => ({}),
    'snapshot, no items': () => ({ items: false }),
    list: () => ({}),
    'list, searching': () => ({ query: fresh().slice(0, 2) }),
    fading: () => ({}),
    entry: (id) => ({ id }),
    map: () => ({}),
    item: () => ({ text: fresh() }),
    action: (id) => ({ id, action: 'renew' }),
    explain: () => ({ messages: [fresh()] }),
    agenda: () => ({}),
    plan: () => ({ action: 'timer', at: 'tomorrow', reason: fresh() }),
    audit: () => ({}),
    import: file,
    diff: file,
    stores: () => ({}),
    export: () => ({ format: 'json' }),
    settings: () => ({}),
  }
}

const toolCalls = (fresh) => ({
  remember: () => ({ text: fresh() }),
  recall: () => ({ query: fresh() }),
  'memory, get': (id) => ({ action: 'get', id }),
  'memory, list': () => ({ action: 'list' }),
  'memory, update': (id) => ({ action: 'update', id, fields: { text: fresh() } }),
  'memory, curate': () => ({ action: 'curate' }),
  forget: (id) => ({ id }),
  plan: () => ({ action: 'timer', at: 'tomorrow', reason: fresh() }),
})

async function post(host, method, payload) {
  const result = await host.route(method, payload)
  if (!result.ok) throw new Error(`${method}: ${result.error.message}`)
}

/** A call's label is its route or tool, and after a comma its variant. */
async function medians(kind, calls, send) {
  const column = {}
  for (const [label, inputFor] of Object.entries(calls)) {
    const times = []
    for (let round = 0; round < ROUNDS; round++) {
      const [input, start] = [inputFor(`m${round}`), performance.now()]
      await send(label.split(',')[0], input)
      times.push(performance.now() - start)
    }
    column[`${kind} ${label}`] = median(times)
  }
  return column
}

async function measure(size) {
  const [host, fresh] = [new Host(), sentences()]
  const note = (_, i) => ({ id: `m${i}`, text: fresh(), createdAt: Date.now() - (i * 500 * HOUR) / size })
  let mcp
  try {
    await host.launch({ config: { maxEntries: 2 * size + 1000 } })
    await host.outside((keep) => keep.import(Array.from({ length: size }, note)))
    const routes = await medians('HTTP', routeCalls(fresh), (route, payload) => post(host, route, payload))
    await host.stop()
    mcp = await connect({ root: host.workspace, dir: host.dir, localDir: host.localDir })
    return { ...routes, ...(await medians('MCP', toolCalls(fresh), mcp.say)) }
  } finally {
    await mcp?.client.close()
    await host.close()
  }
}

const columns = []
for (const size of SIZES) columns.push(await measure(size))
printBySize('Median ms', SIZES, columns)
