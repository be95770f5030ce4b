// The time of the HTTP routes and the tools in real DSH, with their longest hold on its event loop, and of the MCP
// calls, as a store of generated text grows.
//   make bench-interfaces
import { call, Host } from '../test/host/index.js'
import { connect } from '../test/native/support.js'
import { routeCalls, toolCalls, wholeStoreCalls } from './calls.js'
import { notes, sentences } from './sentences.js'
import { median, printBySize } from './table.js'

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 1000, 10_000]
const ROUNDS = 9

async function post(host, method, payload) {
  const result = await host.route(method, payload)
  if (!result.ok) throw new Error(`${method}: ${result.error.message}`)
}

/** A turn in which the model calls one tool, or none. DSH's own work is part of its time. */
const turn = (chat, fresh) => (tool, input) => chat.say(fresh(), ...(input ? [call(tool, input)] : []))

async function measure(size) {
  const [host, fresh] = [new Host(), sentences()]
  const stored = notes(size, fresh)
  const ids = stored.map(({ id }) => id)
  const [times, holds] = [{}, {}]
  let [mcp, firstId] = [undefined, 0]

  async function time(kind, calls, send, rounds = ROUNDS) {
    for (const [label, inputFor] of Object.entries(calls)) {
      const each = []
      if (!mcp) await host.ask('longestHold')
      for (const id of ids.slice(firstId, firstId + rounds)) {
        const [input, start] = [inputFor(id), performance.now()]
        await send(label.split(',')[0], input)
        each.push(performance.now() - start)
      }
      times[`${kind} ${label}`] = median(each)
      if (!mcp) holds[`${kind} ${label}`] = await host.ask('longestHold')
    }
    firstId += rounds
  }

  try {
    await host.launch({ config: { maxEntries: 2 * size + 1000 } })
    await host.outside((keep) => keep.import(stored))
    await host.restart()
    const chat = await host.chat()
    await chat.say(fresh())
    await time('HTTP', routeCalls(fresh), (route, payload) => post(host, route, payload))
    await time('A turn with', { 'no tool': () => undefined, ...toolCalls(fresh) }, turn(chat, fresh))
    await time('HTTP', wholeStoreCalls(ids), (route, payload) => post(host, route, payload), 1)
    await host.stop()
    mcp = await connect({ root: host.workspace, dir: host.dir, localDir: host.localDir })
    await time('MCP', toolCalls(fresh), mcp.say)
    return { times, holds }
  } finally {
    await mcp?.client.close()
    await host.close()
  }
}

const columns = []
for (const size of SIZES) columns.push(await measure(size))
printBySize(
  'Median ms',
  SIZES,
  columns.map(({ times }) => times),
)
printBySize(
  'Longest hold, ms of processor time',
  SIZES,
  columns.map(({ holds }) => holds),
)
