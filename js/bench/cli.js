// Times whole `mindkeep` processes, turn by turn with Node building MiniSearch's index.
import { join } from 'node:path'
import { nativeCommand } from '../bin/native.js'
import { evenly } from './data.js'
import { largestSet, samplesOf, timed } from './processes.js'
import { withScratch } from './scratch.js'
import { median, printTable } from './table.js'

const ROUNDS = Number(process.argv[3] ?? 11)
const RIVAL = 'Node and MiniSearch'

function tasksOn({ dir, localDir }, now) {
  const mindkeep = (...args) => timed(nativeCommand, ['--dir', dir, '--local-dir', localDir, '--now', now, ...args])
  mindkeep('config', 'set', 'embedding.enabled', 'false')
  mindkeep('config', 'set', 'maxEntries', '20000')
  return {
    [RIVAL]: () => timed(process.execPath, [join(import.meta.dirname, 'cli-rival.js'), join(dir, 'memory.json')]),
    recall: (text) => mindkeep('recall', '--', text),
    'recall --no-touch': (text) => mindkeep('recall', '--no-touch', '--', text),
    inject: (text) => mindkeep('inject', '--', text),
    remember: (text) => mindkeep('remember', '--', text),
    ...Object.fromEntries(['status', 'list', 'audit', 'export', 'plan'].map((name) => [name, () => mindkeep(name)])),
  }
}

async function measure(scratch, memories, queries) {
  scratch.time = Math.max(...memories.map((memory) => memory.time))
  const keep = await scratch.open()
  await scratch.add(keep, memories)
  const tasks = Object.entries(tasksOn(keep.places, String(scratch.time)))
  const rounds = queries.map((query) => tasks.map(([, task]) => task(query.text)))
  const medianOf = (column) => median(rounds.map((round) => round[column]))
  return tasks.map(([name], column) => ({
    Entries: memories.length,
    Process: name,
    'Median ms': medianOf(column).toFixed(1),
    'Times faster': (medianOf(0) / medianOf(column)).toFixed(1),
  }))
}

const [folder] = process.argv.slice(2)
if (!folder) throw new Error('usage: node js/bench/cli.js <data folder> [rounds]')
const { name, memories, queries } = largestSet(folder)
const rows = []
for (const sample of samplesOf(memories)) {
  rows.push(...(await withScratch(undefined, (scratch) => measure(scratch, sample, evenly(queries, ROUNDS)))))
}
printTable(`Whole processes on ${name}`, rows)
