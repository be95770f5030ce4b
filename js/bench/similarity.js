// Measures "is this the same matter?" through the public API. docs/similarity.md has the method.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { evenly, readSets } from './data.js'
import { withScratch } from './scratch.js'
import { printTable } from './table.js'

const USAGE = 'usage: node js/bench/similarity.js <data folder> [--model <name or folder>]'
/** Model-labelled. The weights were fitted to all but the fresh ones. */
const LABELLED = ['updates', 'different', 'cued-updates', 'cued-different', 'fresh-updates', 'fresh-different']
const CROWD_SIZE = 10_000
const NOW = '2026-11-20T12:00:00Z'

function readLabelled(name) {
  const lines = readFileSync(new URL(`similarity/${name}.jsonl`, import.meta.url), 'utf8')
  return lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
}

function withStore(model, run) {
  return withScratch(model, async (scratch) => {
    scratch.time = Date.parse(NOW)
    const keep = await scratch.open()
    const add = (texts) =>
      scratch.add(
        keep,
        texts.map((text) => ({ text, at: NOW })),
      )
    return run(keep, add)
  })
}

/** The chance that a pair labelled the same scores above one that is not. */
function areaUnderCurve(scored) {
  const scores = (same) => scored.filter((pair) => pair.same === same).map((pair) => pair.similarity)
  const [same, other] = [scores(true), scores(false)]
  let wins = 0
  for (const a of same) for (const b of other) wins += a === b ? 0.5 : Number(a > b)
  return wins / (same.length * other.length)
}

function measureScores(pairs, model) {
  return withStore(model, async (keep, add) => {
    await add(pairs.map(({ a }) => a))
    const scored = []
    for (const { a, b, same } of pairs) scored.push({ same, ...(await keep.perform('compare', { id: a, text: b })) })
    return {
      pairs: scored.length,
      'with vectors': scored.filter((pair) => pair.vectors).length,
      AUC: areaUnderCurve(scored).toFixed(3),
      'wrongly called duplicates': scored.filter((pair) => pair.duplicate && !pair.same).length,
    }
  })
}

/** Writes each pair into the store, sees what the second write is told, and archives both. */
async function countSuggestions(keep, pairs) {
  const counts = { suggested: 0, 'called duplicates': 0, 'writes shown another entry': 0 }
  for (const { kind, earlier, later } of pairs) {
    const first = await keep.remember({ kind, ...earlier })
    await keep.settled()
    const { id, similar } = await keep.remember({ kind, ...later })
    const found = similar.find((neighbour) => neighbour.id === first.id)
    counts.suggested += Number(found !== undefined)
    counts['called duplicates'] += Number(found?.duplicate === true)
    counts['writes shown another entry'] += Number(similar.some((neighbour) => neighbour !== found))
    for (const written of [first.id, id]) await keep.memory({ action: 'archive', id: written })
  }
  return counts
}

function measureSuggestions(crowd, model) {
  return withStore(model, async (keep, add) => {
    if (crowd.length > 0) await add(crowd)
    const rows = []
    for (const set of LABELLED) {
      const pairs = readLabelled(set)
      rows.push({ set, 'other entries': crowd.length, pairs: pairs.length, ...(await countSuggestions(keep, pairs)) })
    }
    return rows
  })
}

/** Embedding takes long, so a store with vectors is a tenth of the size. */
function readCrowd(folder, model) {
  const texts = readSets(folder).flatMap((set) => set.stores.flatMap((store) => store.memories.map(({ text }) => text)))
  const distinct = [...new Set(texts)]
  const size = Math.min(distinct.length, model ? CROWD_SIZE / 10 : CROWD_SIZE)
  return evenly(distinct, size)
}

try {
  const { values, positionals } = parseArgs({ options: { model: { type: 'string' } }, allowPositionals: true })
  if (positionals.length !== 1) throw new Error(USAGE)
  const [[folder], { model }] = [positionals, values]
  const { pairs } = JSON.parse(readFileSync(join(folder, 'pairs-zh.json'), 'utf8'))
  printTable('Similarity on pairs-zh', [await measureScores(pairs, model)])
  printTable('Suggestions, each pair alone', await measureSuggestions([], model))
  printTable('Suggestions in a full store', await measureSuggestions(readCrowd(folder, model), model))
} catch (error) {
  console.error(error.message)
  process.exitCode = 1
}
