// Work on a whole store through the API, on generated text: its processor time, and its longest hold on the event loop.
//   node js/bench/exchange.js [sizes…]
import { threadMs, watchHolds } from './holds.js'
import { withScratch } from './scratch.js'
import { notes } from './sentences.js'
import { median, printBySize } from './table.js'

const SIZES = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 1000, 10_000]
const ROUNDS = Number(process.env.ROUNDS ?? 3)
const MINUTE = 60_000

/** They run in this order, on one store. */
function steps(keep, items) {
  const [ids, file] = [items.map(({ id }) => id), Buffer.from(JSON.stringify(items))]
  const list = Buffer.from(items.map(({ text }) => `- ${text}`).join('\n'))
  const undo = () => keep.memory({ action: 'undo' })
  const turn = async () => keep.inject(await keep.prepare([items[0].text]))
  let exported
  return {
    'import Markdown': () => keep.import(list),
    'undo the import': undo,
    'import JSON': () => keep.import(file),
    'a turn after the import': turn,
    'export JSON': async () => (exported = (await keep.export()).content),
    'export Markdown': () => keep.export({ format: 'markdown' }),
    'diff with the export': () => keep.diff(exported),
    'import the export, all repeats': () => keep.import(exported),
    audit: () => keep.audit(),
    'audit with advice': () => keep.audit({ doctor: true }),
    'list all': () => keep.list(),
    'list, searching': () => keep.list({ search: items[0].cues[0], limit: 20 }),
    curate: () => keep.memory({ action: 'curate' }),
    'curate, resetting': () => keep.memory({ action: 'curate', reset: true }),
    'tag all': () => keep.bulk({ action: 'tag', ids, tags: ['checked'] }),
    'archive all': () => keep.bulk({ action: 'archive', ids }),
    'undo the archiving': undo,
    'a turn after the undo': turn,
    'erase one': () => keep.erase({ ids: ids.slice(0, 1) }),
    'erase half': () => keep.erase({ ids: ids.slice(ids.length / 2) }),
    'erase all': () => keep.erase({ all: true }),
  }
}

const longestHold = watchHolds()

async function measure(scratch, size) {
  scratch.time = Date.now()
  const figures = {}
  for (const [name, step] of Object.entries(steps(await scratch.open(), notes(size)))) {
    scratch.time += MINUTE
    longestHold()
    const start = threadMs()
    await step()
    figures[name] = { ms: threadMs() - start, hold: longestHold() }
  }
  return figures
}

const runs = SIZES.map(() => [])
for (let round = 0; round < ROUNDS; round++) {
  for (const [i, size] of SIZES.entries())
    runs[i].push(await withScratch(undefined, (scratch) => measure(scratch, size)))
}
const medians = (figure) =>
  runs.map((all) =>
    Object.fromEntries(Object.keys(all[0]).map((name) => [name, median(all.map((run) => run[name][figure]))])),
  )
printBySize('Processor time, median ms', SIZES, medians('ms'))
printBySize('Longest hold, median ms', SIZES, medians('hold'))
