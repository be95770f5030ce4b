// Times whole `mindkeep hook` processes with the background process warm, turn by turn with `node -e 0`.
import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { nativeCommand } from '../bin/native.js'
import { evenly } from './data.js'
import { env, largestSet, samplesOf, timed } from './processes.js'
import { withScratch } from './scratch.js'
import { median, printTable } from './table.js'

const [folder, model, rounds = 31] = process.argv.slice(2)
if (!model) throw new Error('usage: node js/bench/hook.js <data folder> <model name or folder> [rounds]')

const RIVAL = 'node -e 0'
const OUTPUT = 'src/db/pool.ts:41 Error: connect ECONNREFUSED 127.0.0.1:5432\n'.repeat(100)

function tasksOn(flags, cwd) {
  const hook = (hook_event_name, fields) =>
    timed(nativeCommand, [...flags, 'hook'], JSON.stringify({ hook_event_name, session_id: 'bench', cwd, ...fields }))
  return {
    [RIVAL]: () => timed(process.execPath, ['-e', '0']),
    'hook: start': (text) => hook('SessionStart', { source: 'startup', session_id: text }),
    'hook: prompt': (prompt) => hook('UserPromptSubmit', { prompt }),
    'hook: tool': () => hook('PostToolUse', { tool_name: 'Bash', tool_input: {}, tool_response: OUTPUT }),
    'hook: answer': (text) => hook('Stop', { last_assistant_message: text.repeat(20) }),
    'recall --no-touch': (text) => timed(nativeCommand, [...flags, 'recall', '--no-touch', '--', text]),
  }
}

async function measure(scratch, memories, queries) {
  // The background process keeps real time, so the memories are dated up to today.
  const shift = (scratch.time = Date.now()) - Math.max(...memories.map(({ time }) => time))
  const keep = await scratch.open()
  await scratch.add(
    keep,
    memories.map((memory) => ({ ...memory, at: new Date(memory.time + shift).toISOString() })),
  )
  await keep.close()
  const flags = ['--dir', keep.places.dir, '--local-dir', keep.places.localDir]
  const mindkeep = (...args) => JSON.parse(execFileSync(nativeCommand, [...flags, '--json', ...args], { env }))
  const source = existsSync(model) ? { model: basename(resolve(model)), modelPath: resolve(model) } : { model }
  for (const [name, value] of Object.entries(source)) mindkeep('config', 'set', `embedding.${name}`, value)
  mindkeep('config', 'set', 'maxEntries', '20000')

  const tasks = Object.entries(tasksOn(flags, scratch.folder))
  const cold = new Map(tasks).get('hook: prompt')(queries[0].text)
  const { items } = mindkeep('recall', '--no-touch', '--', memories[0].text)
  const times = queries.map(({ text }) => tasks.map(([, task]) => task(text)))
  const { agents } = mindkeep('status')
  mindkeep('warm', '--stop')
  if (!(items[0].score.meaning > 0) || !agents.warm || agents.lastFailure) {
    throw new Error(`The model was not in use, or a hook failed: ${JSON.stringify([items[0].score, agents])}`)
  }
  const medianOf = (column) => median(times.map((round) => round[column]))
  const row = (name, ms) => ({
    Entries: memories.length,
    Process: name,
    'Median ms': ms.toFixed(1),
    'Times faster': (medianOf(0) / ms).toFixed(2),
  })
  return [...tasks.map(([name], column) => row(name, medianOf(column))), row('hook: one cold prompt', cold)]
}

const { name, memories, queries } = largestSet(folder)
const rows = []
for (const sample of samplesOf(memories)) {
  rows.push(...(await withScratch(model, (scratch) => measure(scratch, sample, evenly(queries, Number(rounds))))))
}
printTable(`Whole hook processes on ${name}`, rows)
