// How long things take, as medians, with each rival timed turn by turn in the same loop.
import { closeSync, fsyncSync, openSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { callerOf, distinct, evenly } from './data.js'
import { miniSearch, orama } from './rivals.js'
import { withScratch } from './scratch.js'
import { median, printTable } from './table.js'

const SIZES = [1000, 10_000]
/** Both sides compile their hot code on queries that are not timed. */
const WARM_UP_QUERIES = 200
const TIMED_QUERIES = 300
const OPENINGS = 5
const WRITES = 15
const PINS = 5

export async function reportSpeed(sets, model) {
  const { name, memories, queries } = largest(sets)
  const rows = []
  for (const size of new Set(SIZES.map((wanted) => Math.min(wanted, memories.length)))) {
    const sample = evenly(memories, size)
    const work = {
      memories: sample.map((memory, i) => ({ ...memory, id: `m${i}`, cues: cuesFor(sample, i) })),
      queries,
    }
    const measures = await withScratch(undefined, (scratch) => measureWords(scratch, work))
    if (model) measures.push(await withScratch(model, (scratch) => measureVectors(scratch, work)))
    rows.push(...measures.map((measure) => rowOf(size, measure)))
  }
  printTable(`Speed on ${name}, median ms`, rows)
}

/** The sets have no cues, so each memory gets the openings of a few others. The libraries index only its text. */
const cuesFor = (memories, i) =>
  [1, 2, 3, 4].map((step) => memories[(i + step * 97) % memories.length].text.slice(0, 5))

/** The set with the most text, as one store, with its distinct queries dealt evenly from its stores. */
function largest(sets) {
  const pooled = sets.map(({ name, stores }) => {
    const queries = stores.flatMap((store) => store.queries.map((query, turn) => ({ ...query, turn })))
    return {
      name,
      memories: distinct(stores.flatMap((store) => store.memories)),
      queries: distinct(queries).toSorted((a, b) => (a.turn % 7) - (b.turn % 7) || a.turn - b.turn),
    }
  })
  return pooled.toSorted((a, b) => b.memories.length - a.memories.length)[0]
}

function rowOf(size, { what, ours, rivals }) {
  const [name, time] = Object.entries(rivals).toSorted((a, b) => a[1] - b[1])[0]
  return {
    Entries: size,
    Measure: what,
    Mindkeep: ours.toFixed(3),
    Against: name,
    'Its time': time.toFixed(3),
    'Times faster': (time / ours).toFixed(1),
  }
}

/** Runs every task on every input in turn, and gives each task's median time. */
async function race(inputs, tasks, untimed = 0) {
  const times = Object.keys(tasks).map(() => [])
  for (const input of inputs) {
    for (const [i, task] of Object.values(tasks).entries()) {
      const start = performance.now()
      await task(input)
      times[i].push(performance.now() - start)
    }
  }
  return Object.fromEntries(Object.keys(tasks).map((name, i) => [name, median(times[i].slice(untimed))]))
}

function raceQueries(queries, tasks) {
  const used = queries.slice(0, WARM_UP_QUERIES + TIMED_QUERIES)
  return race(used, tasks, Math.min(WARM_UP_QUERIES, used.length >> 1))
}

const turn = async (keep, query) => keep.inject(await keep.prepare([query.text], callerOf(query)))

function filled(rival, memories) {
  rival.add(memories)
  return rival
}

async function openFilled(scratch, memories) {
  scratch.time = Math.max(...memories.map((memory) => memory.time))
  const keep = await scratch.open()
  await scratch.add(keep, memories)
  return keep
}

async function measureWords(scratch, { memories, queries }) {
  const keep = await openFilled(scratch, memories)
  for (let i = 0; i < PINS; i++) await keep.remember({ text: `Standing rule number ${i}`, pin: true })
  const [mini, text] = [filled(miniSearch(), memories), filled(orama(), memories)]
  const { ours, standing, ...rivals } = await raceQueries(queries, {
    ours: (query) => turn(keep, query),
    standing: (query) => keep.standing(callerOf(query)),
    MiniSearch: (query) => mini.search(query.text),
    Orama: (query) => text.search(query.text),
  })
  const writing = await measureWriting(scratch, keep, queries)
  await keep.close()
  return [
    { what: 'A turn on words', ours, rivals },
    { what: 'The standing block', ours: standing, rivals: { 'a turn': ours } },
    await measureOpening(scratch, memories, queries),
    writing,
  ]
}

async function measureOpening(scratch, memories, queries) {
  let keep
  const { ours, building } = await race(queries.slice(0, OPENINGS), {
    ours: async (query) => turn((keep = await scratch.open()), query),
    close: () => keep.close(),
    building: () => filled(orama(), memories),
  })
  return { what: 'Open to first answer', ours, rivals: { 'Orama building its index': building } }
}

async function measureWriting(scratch, keep, queries) {
  const stored = JSON.parse(readFileSync(join(keep.places.dir, 'memory.json'), 'utf8'))
  const { ours, plain } = await race(queries.slice(-WRITES), {
    ours: (query) => keep.remember({ text: query.text }),
    // A write of ours is synced twice: the store, and this computer's copy of it.
    plain: () =>
      writeDurably([join(scratch.folder, 'plain.json'), join(scratch.folder, 'copy.json')], JSON.stringify(stored)),
  })
  return { what: 'A durable remember', ours, rivals: { 'JSON.stringify and two synced writes': plain } }
}

function writeDurably(paths, text) {
  const content = Buffer.from(text)
  for (const path of paths) {
    writeFileSync(`${path}.new`, content, { flush: true })
    renameSync(`${path}.new`, path)
    const folder = openSync(dirname(path), 'r')
    fsyncSync(folder)
    closeSync(folder)
  }
}

/** Orama compares a query with every vector whatever they hold, so it gets made-up ones of the model's length. */
async function measureVectors(scratch, { memories, queries }) {
  const keep = await openFilled(scratch, memories)
  const dimensions = (await keep.prepare([memories[0].text])).vector.length
  const madeUp = () => Array.from({ length: dimensions }, () => Math.random() - 0.5)
  const hybrid = filled(
    orama(dimensions),
    memories.map((memory) => ({ ...memory, embedding: madeUp() })),
  )
  const vector = madeUp()
  const { ours, theirs } = await raceQueries(queries, {
    // Embedding one query ahead leaves the timed turn to read its own message, which core keeps only the last of.
    embed: (query) => keep.prepare([(queries[queries.indexOf(query) + 1] ?? queries[0]).text]),
    ours: (query) => turn(keep, query),
    theirs: (query) => hybrid.search(query.text, vector),
  })
  return { what: 'A turn with its vector ready', ours, rivals: { 'Orama, hybrid': theirs } }
}
