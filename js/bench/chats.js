// Searching past conversations, beside SQLite's FTS5: how much is found, and what it costs at 100,000 messages.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { callerOf, evenly } from './data.js'
import { fts5 } from './fts5.js'
import { withScratch } from './scratch.js'
import { mean, median, printTable } from './table.js'

const CONVERSATIONS = 5
/** Enough passages to come from that many conversations. */
const PASSAGES = 20
const SIZES = [10_000, 100_000]
const TIMED_QUERIES = 40
const HOUR_MS = 3_600_000

export async function reportChats(sets, model) {
  const rows = []
  for (const set of sets) {
    const row = { Set: set.name, FTS5: measureFts5(set).toFixed(3), Words: (await measure(set)).toFixed(3) }
    rows.push(model ? { ...row, 'With the model': (await measure(set, model)).toFixed(3) } : row)
  }
  printTable(`Past conversations: recall@${CONVERSATIONS}`, rows)
  const costs = []
  for (const set of sets) for (const size of SIZES) costs.push(await measureCost(set, size))
  printTable('Past conversations: cost, on words', costs)
  if (!model) return
  const withVectors = []
  for (const set of sets) withVectors.push(await measureCost(set, SIZES.at(-1), model))
  printTable('Past conversations: cost, with a random vector for each passage', withVectors)
}

function recallOf(query, conversations) {
  const first = [...new Set(conversations)].slice(0, CONVERSATIONS)
  return mean(query.relevant.map((id) => Number(first.includes(id))))
}

/** Yields each query with the conversations that took place since the one before. */
function* timeline({ conversations, queries }) {
  let known = 0
  for (const query of queries) {
    const start = known
    while (known < conversations.length && conversations[known].time <= query.time) known++
    yield { query, fresh: conversations.slice(start, known) }
  }
}

function measureFts5(set) {
  const recalls = set.stores.flatMap((store) => {
    const rival = fts5()
    return Array.from(timeline(store), ({ query, fresh }) => {
      rival.add(fresh.map(({ id, messages }) => [id, messages.map(({ text }) => text).join('\n')]))
      return recallOf(query, rival.search(query.text, CONVERSATIONS))
    })
  })
  return mean(recalls)
}

const asAdded = ({ id, time, messages }) => ({
  id,
  messages: messages.map(({ role, text }) => ({ role, text, at: time })),
})

async function measure(set, model) {
  const recalls = []
  for (const store of set.stores) {
    await withScratch(model, async (scratch) => {
      scratch.time = store.queries[0].time
      const keep = await scratch.open()
      for (const { query, fresh } of timeline(store)) {
        scratch.time = query.time
        for (const conversation of fresh) await keep.conversations.add(asAdded(conversation))
        if (fresh.length > 0) await scratch.settle(keep)
        const { passages } = await keep.recall(
          { query: query.text, from: 'conversations', limit: PASSAGES },
          callerOf(query),
        )
        recalls.push(
          recallOf(
            query,
            passages.map(({ conversation }) => conversation),
          ),
        )
      }
    })
  }
  return mean(recalls)
}

/** Yields a set's conversations over and over, an hour apart, until there are some messages. */
export function* repeated(conversations, size, now) {
  for (let count = 0, number = 0; count < size; number++) {
    const { messages } = conversations[number % conversations.length]
    count += messages.length
    yield asAdded({ id: `c${number}`, time: now - number * HOUR_MS, messages })
  }
}

async function measureCost(set, size, model) {
  const conversations = set.stores.flatMap((store) => store.conversations)
  const all = set.stores.flatMap((store) => store.queries)
  const [queries, now] = [evenly(all, TIMED_QUERIES).map(({ text }) => text), Math.max(...all.map(({ time }) => time))]
  // A process of its own, so that its memory is only this store's.
  const child = fork(new URL('chats-cost.js', import.meta.url), { execArgv: ['--expose-gc'] })
  child.send({ conversations, size, now, queries, model })
  const [ours] = await Promise.race([once(child, 'message'), once(child, 'exit')])
  if (!ours?.searchMs) throw new Error(`The measure at ${size} messages failed.`)

  const rival = fts5()
  for (const { id, messages } of repeated(conversations, size, now)) rival.add(messages.map(({ text }) => [id, text]))
  const rivalMs = median(
    queries.map((query) => {
      const started = performance.now()
      rival.search(query, CONVERSATIONS)
      return performance.now() - started
    }),
  )
  return {
    Set: set.name,
    Messages: size,
    'Indexing, s': (ours.indexMs / 1000).toFixed(1),
    'First search after a restart, ms': ours.firstMs.toFixed(0),
    'Search, ms': ours.searchMs.toFixed(1),
    'FTS5, ms': rivalMs.toFixed(1),
    'Times as fast': (rivalMs / ours.searchMs).toFixed(1),
    'Growth, MB': ours.grownMB.toFixed(0),
    'Longest hold, ms of CPU': ours.holdMs.toFixed(0),
  }
}
