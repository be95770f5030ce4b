// The embedding service against transformers.js, on the same model files and in one run.
//   make bench-service [MODEL=folder]
// The folder is named after a listed model, and also holds the config files that transformers.js reads.
// Memory is read with `ps`, so this runs on Linux and macOS.
import { execFileSync, fork } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import notes from './notes.json' with { type: 'json' }
import { withScratch } from './scratch.js'
import { median, printTable } from './table.js'

const ROUNDS = 10
const QUERIES_PER_ROUND = 40
const SOAK_QUERIES = 20_000
const SOAK_SAMPLES = 4
const IMPORTED = 1000
const IMPORT_ROUNDS = 5
const BATCH = 32
/** ONNX Runtime's threads spin for a while after a run, which would slow the other side. */
const COOL_DOWN_MS = 200

const [installation, modelPath] = process.argv.slice(2).map((path) => resolve(path))
const model = basename(modelPath)
const listed = JSON.parse(readFileSync(new URL('../../models/models.json', import.meta.url), 'utf8'))
const { pooling } = listed.find(({ name }) => name === model)

const PHRASES = [
  'what did we decide about',
  '上次说的',
  'the trip to the coast',
  '季度报告',
  'and my sister',
  '怎么安排',
]
let asked = 0
function newQuery() {
  asked++
  const words = Array.from({ length: 2 + (asked % 5) }, (_, n) => PHRASES[(asked * 7 + n) % PHRASES.length])
  return `${words.join(' ')} ${asked}`
}

const times = (count, make) => Array.from({ length: count }, make)
const medianMs = (results) => median(results.map(({ ms }) => ms))
const cosine = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0)

function childMegabytes(command) {
  const lines = execFileSync('ps', ['-A', '-ww', '-o', 'ppid=,rss=,args='], { encoding: 'utf8' }).split('\n')
  const child = lines.find((line) => parseInt(line) === process.pid && line.includes(command))
  return Number(child.trim().split(/\s+/)[1]) / 1024
}

async function timeQueries(keep, texts) {
  const results = []
  for (const text of texts) {
    const started = performance.now()
    const { vector } = await keep.prepare([text])
    results.push({ ms: performance.now() - started, vector })
    if (!vector) throw new Error(`No vector: ${JSON.stringify((await keep.status()).embedding)}`)
  }
  return results
}

async function startRival() {
  const started = performance.now()
  const rival = fork(new URL('service-transformers.js', import.meta.url), [installation, modelPath, pooling], {
    env: { ...process.env, ORT_DISABLE_TELEMETRY: '1' },
  })
  await once(rival, 'message')
  return { rival, rivalStartMs: performance.now() - started }
}

async function compare(keep, startMs, { rival, rivalStartMs }) {
  const [theirs, fresh, repeated, repeatedLater] = [[], [], [], []]
  let earlier = []
  for (let round = 0; round < ROUNDS; round++) {
    const texts = times(QUERIES_PER_ROUND, newQuery)
    rival.send(texts)
    theirs.push(...(await once(rival, 'message'))[0])
    await sleep(COOL_DOWN_MS)
    fresh.push(...(await timeQueries(keep, texts)))
    await sleep(COOL_DOWN_MS)
    repeated.push(...(await timeQueries(keep, texts.slice(-10))))
    repeatedLater.push(...(await timeQueries(keep, earlier)))
    earlier = texts
  }
  const row = (measure, ours, other) => ({
    measure,
    service: ours.toFixed(3),
    'transformers.js': other.toFixed(3),
    ratio: (ours / other).toPrecision(3),
  })
  printTable(`${model}: medians of ${fresh.length} queries`, [
    row('start, ms', startMs, rivalStartMs),
    row('new query, ms', medianMs(fresh), medianMs(theirs)),
    row('repeated soon (client cache), ms', medianMs(repeated), medianMs(theirs)),
    row('repeated later (service cache), ms', medianMs(repeatedLater), medianMs(theirs)),
    row('resident memory, MB', childMegabytes('mindkeep-embed'), childMegabytes('service-transformers')),
  ])
  const agreement = Math.min(...fresh.map(({ vector }, index) => cosine(vector, theirs[index].vector)))
  console.log(`\nLowest cosine between the two sides' vectors: ${agreement.toFixed(5)}`)
}

async function soak(keep) {
  const rows = []
  for (let sample = 1; sample <= SOAK_SAMPLES; sample++) {
    await timeQueries(keep, times(SOAK_QUERIES / SOAK_SAMPLES, newQuery))
    rows.push({ queries: (sample * SOAK_QUERIES) / SOAK_SAMPLES, MB: childMegabytes('mindkeep-embed').toFixed(1) })
  }
  printTable('Resident memory over new queries', rows)
}

/** Ours is the whole import, with its write and its cache. Theirs is the embedding alone. Sorting spares it padding. */
async function firstVectors(scratch, keep, rival) {
  const written = [...notes.zh.notes, ...notes.en.notes]
  const inBatches = async (texts) => {
    rival.send(times(Math.ceil(IMPORTED / BATCH), (_, n) => texts.slice(n * BATCH, (n + 1) * BATCH)))
    await once(rival, 'message')
  }
  const sides = {
    service: (texts) =>
      scratch.add(
        keep,
        texts.map((text) => ({ text })),
      ),
    [`transformers.js, batches of ${BATCH}`]: inBatches,
    'the same, sorted by length': (texts) => inBatches(texts.toSorted((a, b) => a.length - b.length)),
  }
  const rates = Object.keys(sides).map(() => [])
  for (let round = 0; round < IMPORT_ROUNDS; round++) {
    const texts = times(IMPORTED, (_, n) => `${written[(n * 37) % written.length]} (${++asked})`)
    for (const [side, embed] of Object.values(sides).entries()) {
      await sleep(COOL_DOWN_MS)
      const started = performance.now()
      await embed(texts)
      rates[side].push((1000 * IMPORTED) / (performance.now() - started))
    }
  }
  const [ours] = rates.map(median)
  printTable(
    'First vectors of an import',
    Object.keys(sides).map((side, at) => ({
      side,
      'texts a second': median(rates[at]).toFixed(0),
      'the service is faster by': (ours / median(rates[at])).toFixed(2),
    })),
  )
}

async function underLoad(keep) {
  await keep.import(times(IMPORTED, () => `${++asked} ${'A long note about nothing much. '.repeat(100)}`))
  const results = []
  for (const query of times(100, newQuery)) {
    await sleep(20)
    results.push(...(await timeQueries(keep, [query])))
  }
  const worst = Math.max(...results.map(({ ms }) => ms))
  printTable('New queries while the longest entries are embedded', [
    { 'median ms': medianMs(results).toFixed(1), 'worst ms': worst.toFixed(1) },
  ])
}

await withScratch(modelPath, async (scratch) => {
  scratch.time = Date.now()
  const opened = performance.now()
  const keep = await scratch.open()
  await scratch.settle(keep)
  const startMs = performance.now() - opened
  const started = await startRival()
  await compare(keep, startMs, started)
  await firstVectors(scratch, keep, started.rival)
  started.rival.disconnect()
  await soak(keep)
  await underLoad(keep)
})
