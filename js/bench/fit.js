// Fits the weights of core/rank/weights.go by logistic regression, and prints them. docs/ranking.md has the method.
//   node js/bench/fit.js <data folder> [model name or folder …]
import { noteStores, offTopic, readData } from './data.js'
import { livedIn } from './lived.js'
import { withScratch } from './scratch.js'

/** What an example counts for, against 1 for a message to a whole lived-in store with cues. */
const WORTH = {
  noCues: 0.7,
  smallStore: 0.4,
  notes: 0.5,
  offTopic: 0.3,
  aside: 0.1,
  needsNothing: 3,
  idleSmallStore: 0.4,
}
const SMALL_STORES = [1, 1, 1, 2, 2, 2, 4, 4, 4, 8, 16, 30]
/** Has no factor in common with the number of a person's memories, so that picks are spread. */
const STRIDE = 101
const RIDGE = 0.5
const NEWTON_STEPS = 15

async function examplesOf(keep, caller, messages, relevant, worth) {
  const candidates = await keep.perform('weigh', { messages }, caller)
  // An entry with a sign in a paste is certain, whatever its signals.
  return candidates
    .filter(({ likelihood }) => likelihood < 1)
    .map(({ id, signals }) => ({
      signals,
      needed: Number(relevant.includes(id)),
      worth: worth * (relevant.length > 0 ? 1 : WORTH.needsNothing),
    }))
}

function ask(person, options, worth) {
  return livedIn(person, options, async ({ keep, ids, callerIn }) => {
    const examples = []
    for (const { text, earlier = [], steps, relevant, project, share = 1 } of person.queries) {
      if (steps && relevant.length > 0) continue
      const held = relevant.flatMap((id) => ids.get(id) ?? [])
      examples.push(...(await examplesOf(keep, callerIn(project), [...earlier, text], held, worth * share)))
    }
    return examples
  })
}

/** A few of a person's memories, with the messages that need them and some others. */
function smallStore(person, size, round) {
  const picked = new Set(Array.from({ length: size }, (_, i) => ((round * 31 + i) * STRIDE) % person.memories.length))
  const memories = person.memories.filter((memory, i) => picked.has(i) && !memory.supersedes)
  const needs = ({ relevant }) => memories.some(({ id }) => relevant.includes(id))
  const queries = person.queries.filter((query, i) => needs(query) || (i + round) % 8 === 0)
  return { ...person, memories, queries: queries.map((q) => ({ ...q, share: needs(q) ? 1 : WORTH.idleSmallStore })) }
}

async function gather(people, model) {
  const parts = []
  for (const person of people) {
    const chatter = offTopic.tuning[person.language].map((text) => ({ text, relevant: [], share: WORTH.offTopic }))
    // People also ask about their lives while a repository is open.
    const { project } = person.memories.find((memory) => memory.project)
    const asides = person.queries.filter((query) => !query.project).map((q) => ({ ...q, project, share: WORTH.aside }))
    const small = SMALL_STORES.map((size, round) => smallStore(person, size, round)).filter(
      (p) => p.memories.length > 0,
    )
    for (const cues of [true, false]) {
      const worth = cues ? 1 : WORTH.noCues
      parts.push(await ask({ ...person, queries: [...person.queries, ...asides, ...chatter] }, { model, cues }, worth))
      for (const store of small) parts.push(await ask(store, { model, cues }, worth * WORTH.smallStore))
    }
  }
  for (const { memories, messages, time } of noteStores()) {
    await withScratch(model, async (scratch) => {
      scratch.time = time
      const keep = await scratch.open()
      await scratch.add(keep, memories)
      for (const { list, text, relevant, offTopic: idle } of messages) {
        if (list === 'tuning' && (idle || relevant.length > 0))
          parts.push(await examplesOf(keep, {}, [text], relevant, WORTH.notes))
      }
    })
  }
  return parts.flat()
}

function fit(examples) {
  const weights = examples[0].signals.map(() => 0)
  for (let step = 0; step < NEWTON_STEPS; step++) {
    // A row of the Hessian, with the gradient as its last column.
    const rows = weights.map((weight, i) => [...weights.map((_, j) => (i === j ? RIDGE : 0)), -RIDGE * weight])
    for (const { signals, needed, worth } of examples) {
      const chance = 1 / (1 + Math.exp(-signals.reduce((sum, signal, i) => sum + signal * weights[i], 0)))
      for (const [i, row] of rows.entries()) {
        signals.forEach((signal, j) => (row[j] += worth * chance * (1 - chance) * signals[i] * signal))
        row[weights.length] += worth * (needed - chance) * signals[i]
      }
    }
    solve(rows).forEach((change, i) => (weights[i] += change))
  }
  return weights.map((weight) => Number(weight.toFixed(2)))
}

/** Gauss-Jordan elimination. The ridge keeps every pivot above zero. */
function solve(rows) {
  for (const [i, pivot] of rows.entries()) {
    for (const row of rows.filter((other) => other !== pivot)) {
      const factor = row[i] / pivot[i]
      pivot.forEach((value, j) => (row[j] -= factor * value))
    }
  }
  return rows.map((row, i) => row.at(-1) / row[i])
}

const [folder, ...models] = process.argv.slice(2)
const people = readData(folder).people.filter((person) => !person.heldOut)
const examples = []
for (const model of models.length > 0 ? models : [undefined]) examples.push(await gather(people, model))
const weights = fit(examples.flat())
console.log(`${models.length > 0 ? 'vectorWeights' : 'wordWeights'} = Signals{${weights.join(', ')}}`)
