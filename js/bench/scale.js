// Memory, event-loop stalls and the time of every operation, as a store grows. The text is generated, so it is
// none that the ranking was tuned on.
//   node js/bench/scale.js [sizes…]
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setImmediate as nextTick } from 'node:timers/promises'
import { withScratch } from './scratch.js'
import { sentences } from './sentences.js'
import { median, printBySize, printTable } from './table.js'

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 1000, 10_000, 100_000]
const ROUNDS = 9
const WARM_UP_TURNS = 300
const SOAK = { entries: 10_000, turns: 100_000, dimensions: 768 }
const [CUES, CUE_CHARS] = [4, 5]
const HOUR = 3_600_000
const MIB = 2 ** 20

const turn = async (keep, message) => keep.inject(await keep.prepare([message]))
const mebibytes = async (keep) => Math.round((await keep.status()).moduleBytes / MIB)

function operations(keep, fresh) {
  const act = (action, more) => (id) => keep.memory({ action, id, ...more?.() })
  return {
    turn: () => turn(keep, fresh()),
    remember: () => keep.remember({ text: fresh() }),
    recall: () => keep.recall({ query: fresh() }),
    'memory get': act('get'),
    'memory update': act('update', () => ({ fields: { text: fresh() } })),
    'memory expire': act('expire'),
    'memory undo': act('undo'),
    'memory list': () => keep.memory({ action: 'list' }),
    'memory history': () => keep.memory({ action: 'history' }),
    'memory curate': () => keep.memory({ action: 'curate' }),
    'forget, deleting': (id) => keep.forget({ id, mode: 'delete' }),
    'plan timer': () => keep.plan({ action: 'timer', at: 'tomorrow', reason: fresh() }),
    explain: () => keep.explain({ messages: [fresh()] }),
    status: () => keep.status(),
  }
}

async function fill(scratch, size, fresh) {
  scratch.time = Date.now()
  const keep = await scratch.open()
  const note = (_, i) => ({
    id: `m${i}`,
    text: fresh(),
    cues: Array.from({ length: CUES }, () => fresh().slice(0, CUE_CHARS)),
    at: scratch.time - ((size - i) * 8000 * HOUR) / size,
  })
  await scratch.add(keep, Array.from({ length: size }, note))
  await keep.close()
}

async function measure(scratch, size) {
  const fresh = sentences()
  await fill(scratch, size, fresh)
  const opening = performance.now()
  const keep = await scratch.open()
  await turn(keep, fresh())
  const column = { 'Open to first answer': performance.now() - opening, 'Module, MiB': await mebibytes(keep) }
  for (let i = 0; i < WARM_UP_TURNS; i++) await turn(keep, fresh())
  await keep.remember({ text: fresh() })

  const stalls = monitorEventLoopDelay({ resolution: 1 })
  for (const [name, run] of Object.entries(operations(keep, fresh))) {
    const times = []
    stalls.enable()
    for (let round = 0; round < ROUNDS; round++) {
      const start = performance.now()
      await run(`m${size - 1 - round}`)
      times.push(performance.now() - start)
      await nextTick()
    }
    column[name] = median(times)
  }
  stalls.disable()
  return { ...column, 'Longest stall': stalls.max / 1e6 }
}

/** Made-up vectors of the default model's length take the same room as real ones. */
async function soak(scratch) {
  const fresh = sentences()
  const vectors = (count) => Float32Array.from({ length: count * SOAK.dimensions }, () => Math.random() - 0.5)
  await fill(scratch, SOAK.entries, fresh)
  const keep = await scratch.open()
  await keep.perform('useModel', { fingerprint: 'ab', dimensions: SOAK.dimensions })
  for (let batch; (batch = await keep.perform('wantVectors', { limit: 64 })).length > 0;) {
    await keep.perform(
      'keepVectors',
      { keys: batch.map(({ key }) => key) },
      {},
      new Uint8Array(vectors(batch.length).buffer),
    )
  }
  const rows = []
  for (let turns = 0; turns <= SOAK.turns; turns++) {
    if (turns % (SOAK.turns / 5) === 0) rows.push({ Turns: turns, MiB: await mebibytes(keep) })
    keep.inject({ ...(await keep.prepare([fresh()])), vector: vectors(1) })
  }
  return rows
}

const columns = []
for (const size of SIZES) columns.push(await withScratch(undefined, (scratch) => measure(scratch, size)))
printBySize('Median ms', SIZES, columns)
if (process.argv.length === 2)
  printTable(`The module with ${SOAK.entries} entries and their vectors`, await withScratch(undefined, soak))
