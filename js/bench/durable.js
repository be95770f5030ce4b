// Times a write that is on disk when it returns, and the longest hold on the event loop while a store opens, beside
// another build. The builds take turns, so that both meet the same disk and load.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { sentences } from './sentences.js'
import { mean, median, printTable } from './table.js'

const [WARM_WRITES, WRITES, OPENS] = [30, 60, 3]
const USAGE = "usage: node js/bench/durable.js <another build's js folder> [--model <folder>] [--sizes 1000,10000]"

const options = { model: { type: 'string' }, sizes: { type: 'string', default: '100,1000,10000' } }
const { values, positionals } = parseArgs({ options, allowPositionals: true })
if (positionals.length !== 1) throw new Error(USAGE)
const embedding = values.model ? { modelPath: resolve(values.model) } : { enabled: false }
const milliseconds = ({ user, system }) => (user + system) / 1000

/** By this thread's own time, which a busy computer does not lengthen. */
async function longestHold(work) {
  let [longest, last, working] = [0, process.threadCpuUsage(), true]
  const tick = () => {
    longest = Math.max(longest, milliseconds(process.threadCpuUsage(last)))
    last = process.threadCpuUsage()
    if (working) setImmediate(tick)
  }
  setImmediate(tick)
  await work()
  working = false
  tick()
  return longest
}

async function prepare(name, folder, size) {
  const { open } = await import(pathToFileURL(join(resolve(folder), 'lib/api/index.js')))
  const [root, sentence] = [mkdtempSync(join(tmpdir(), 'mindkeep-bench-')), sentences()]
  const places = { dir: join(root, 'store'), localDir: join(root, 'local') }
  const start = (chosen) => open({ ...places, config: { embedding: chosen, maxEntries: 200_000 } })
  const filled = await start(embedding)
  await filled.import(Array.from({ length: size }, () => ({ text: sentence() })))
  await filled.settled()
  await filled.close()
  const [holds, opens] = [[], []]
  for (let round = 0; round < OPENS; round++) {
    const began = performance.now()
    holds.push(
      await longestHold(async () => {
        const keep = await start(embedding)
        opens.push(performance.now() - began)
        await keep.settled()
        await keep.close()
      }),
    )
  }
  return { name, root, sentence, holds, opens, keep: await start({ enabled: false }), walls: [], cpus: [] }
}

const rows = []
for (const size of values.sizes.split(',').map(Number)) {
  const builds = [
    await prepare('this', join(import.meta.dirname, '..'), size),
    await prepare('other', positionals[0], size),
  ]
  for (let write = 0; write < WARM_WRITES + WRITES; write++) {
    for (const { keep, sentence, walls, cpus } of builds) {
      const [began, used] = [performance.now(), process.cpuUsage()]
      await keep.remember({ text: sentence() })
      walls.push(performance.now() - began)
      cpus.push(milliseconds(process.cpuUsage(used)))
    }
  }
  for (const { name, root, keep, walls, cpus, holds, opens } of builds) {
    rows.push({
      Entries: size,
      Build: name,
      remember: median(walls.slice(WARM_WRITES)).toFixed(1),
      'its CPU': mean(cpus.slice(WARM_WRITES)).toFixed(1),
      Open: median(opens).toFixed(0),
      'Longest hold': Math.max(...holds).toFixed(0),
    })
    await keep.close()
    rmSync(root, { recursive: true })
  }
}
printTable('Durable writes and opening, in milliseconds', rows)
