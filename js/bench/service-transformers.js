// transformers.js in a process of its own, for service.js: it times the queries, or the batches, that it is sent.
import { createRequire } from 'node:module'
import { availableParallelism } from 'node:os'
import { basename, dirname } from 'node:path'

const [installation, modelPath, pooling] = process.argv.slice(2)
const { env, pipeline } = createRequire(`${installation}/`)('@huggingface/transformers')
env.allowRemoteModels = false
env.localModelPath = dirname(modelPath)
const extract = await pipeline('feature-extraction', basename(modelPath), {
  dtype: 'q8',
  // As many as the service takes.
  session_options: { intraOpNumThreads: Math.min(availableParallelism(), 4) },
})

process.on('message', async (texts) => {
  const results = []
  for (const text of texts) {
    const started = performance.now()
    const { data } = await extract(text, { pooling, normalize: true })
    results.push({ ms: performance.now() - started, vector: Array.isArray(text) ? [] : [...data] })
  }
  process.send(results)
})
process.send('ready')
