// Measures recall and speed through the public API, beside MiniSearch and Orama. docs/benchmarks.md has the method.
import { parseArgs } from 'node:util'
import { reportChats } from './chats.js'
import { readData } from './data.js'
import { reportLived } from './lived.js'
import { reportRecall } from './recall.js'
import { reportSpeed } from './speed.js'

const PARTS = { lived: reportLived, recall: reportRecall, chats: reportChats, speed: reportSpeed }
const USAGE = `usage: node js/bench/main.js <data folder> [--model <name or folder>] [--only ${Object.keys(PARTS).join('|')}]`

try {
  const options = { model: { type: 'string' }, only: { type: 'string' } }
  const { values, positionals } = parseArgs({ options, allowPositionals: true })
  if (positionals.length !== 1 || (values.only && !Object.hasOwn(PARTS, values.only))) throw new Error(USAGE)
  const { sets, people, chats } = readData(positionals[0])
  for (const part of values.only ? [values.only] : Object.keys(PARTS)) {
    const data = { lived: people, chats }[part] ?? sets
    if (data.length > 0) await PARTS[part](data, values.model)
  }
} catch (error) {
  console.error(error.message)
  process.exitCode = 1
}
