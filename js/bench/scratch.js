// Stores in temporary folders.
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { open } from '../src/api/index.ts'

/** Long enough that a busy computer does not turn a measure of vectors into one of words. */
const DEADLINE_MS = 5000

function embeddingFor(model) {
  if (!model) return { enabled: false }
  const source = existsSync(model) ? { model: basename(resolve(model)), modelPath: resolve(model) } : { model }
  return { ...source, deadlineMs: DEADLINE_MS }
}

/** A folder for one store, with a clock that the benchmark sets. */
export async function withScratch(model, run) {
  const folder = mkdtempSync(join(tmpdir(), 'mindkeep-bench-'))
  const opened = []
  const scratch = {
    folder,
    time: 0,
    async open() {
      const config = { embedding: embeddingFor(model), maxEntries: 20_000 }
      const places = { dir: join(folder, 'store'), localDir: join(folder, 'local') }
      opened.push(await open({ ...places, config, now: () => scratch.time }))
      return opened.at(-1)
    },
    /** Imports memories as facts of weight 3, and waits for their vectors. */
    async add(keep, memories) {
      await keep.import({ items: memories.map(({ id, text, cues, at }) => ({ id, text, cues, createdAt: at })) })
      await scratch.settle(keep)
    },
    /** Waits for the vectors. A model that fails must not turn into a measure of words. */
    async settle(keep) {
      const { vectors } = await keep.settled()
      const { embedding } = model ? await keep.status() : {}
      if (model && (embedding.state !== 'ready' || embedding.cause))
        throw new Error(`Only ${vectors} entries got a vector: ${JSON.stringify(embedding)}`)
    },
  }
  try {
    return await run(scratch)
  } finally {
    for (const keep of opened) await keep.close()
    rmSync(folder, { recursive: true, force: true })
  }
}
