// What the benchmarks of whole processes share.
import { execFileSync } from 'node:child_process'
import { devNull } from 'node:os'
import { distinct, evenly, readSets } from './data.js'

const SIZES = [100, 1000, 10_000]

/** With no home, `mindkeep status` finds no settings of other agents to read. */
export const env = { HOME: devNull, USERPROFILE: devNull, TZ: process.env.TZ }

/** The milliseconds that a process takes from start to end. */
export function timed(program, args, input = '') {
  const start = performance.now()
  execFileSync(program, args, { input, env, stdio: ['pipe', 'ignore', 'inherit'] })
  return performance.now() - start
}

/** The set in a data folder that has the most memories, with its stores pooled. */
export function largestSet(folder) {
  const pooled = readSets(folder).map(({ name, stores }) => ({
    name,
    memories: distinct(stores.flatMap((store) => store.memories)),
    queries: stores.flatMap((store) => store.queries),
  }))
  return pooled.toSorted((a, b) => b.memories.length - a.memories.length)[0]
}

/** A store of each size, as far as the memories go. */
export function samplesOf(memories) {
  const sizes = new Set(SIZES.map((wanted) => Math.min(wanted, memories.length)))
  return [...sizes].map((size) => evenly(memories, size).map((memory, i) => ({ ...memory, id: `m${i}` })))
}
