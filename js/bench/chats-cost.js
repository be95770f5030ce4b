// The child process in which chats.js indexes and searches.
import { once } from 'node:events'
import { Embeddings } from '../src/embedding/index.ts'
import { repeated } from './chats.js'
import { withScratch } from './scratch.js'
import { median } from './table.js'

const [{ conversations, size, now, queries, model }] = await once(process, 'message')

async function timed(work) {
  const started = performance.now()
  await work()
  return performance.now() - started
}

/** CPU time, as on a busy computer the clock also counts what others do. */
function cpuMs() {
  const { user, system } = process.threadCpuUsage()
  return (user + system) / 1000
}

function watch() {
  globalThis.gc()
  const worst = { holdMs: 0, grownMB: 0 }
  const before = process.memoryUsage.rss()
  let last = cpuMs()
  const timer = setInterval(() => {
    worst.holdMs = Math.max(worst.holdMs, cpuMs() - last)
    worst.grownMB = Math.max(worst.grownMB, (process.memoryUsage.rss() - before) / 2 ** 20)
    last = cpuMs()
  }, 1)
  return () => {
    clearInterval(timer)
    return worst
  }
}

const search = (keep, query) => timed(() => keep.recall({ query, from: 'conversations' }))

/** A model takes many minutes over this many passages, and a vector's values do not change what it costs the host. */
async function randomVectors(texts) {
  await added.promise
  const { length } = await this.query('How many dimensions?')
  return new Float32Array(texts.length * length).map(() => Math.random() - 0.5)
}

const added = Promise.withResolvers()
Embeddings.prototype.passages = randomVectors

await withScratch(model, async (scratch) => {
  scratch.time = now
  const keep = await scratch.open()
  await scratch.settle(keep)
  const stop = watch()
  const indexMs = await timed(async () => {
    for (const conversation of repeated(conversations, size, now)) await keep.conversations.add(conversation)
    added.resolve()
    await keep.settled()
  })
  const times = []
  for (const query of queries) times.push(await search(keep, query))
  const worst = stop()
  const firstMs = await search(await scratch.open(), queries[0])
  process.send({ indexMs, searchMs: median(times), firstMs, ...worst })
})
process.disconnect()
