// The real service with a real model: its vectors, and where it gets the model from.
import assert from 'node:assert/strict'
import { appendFileSync, cpSync, readFileSync, symlinkSync, truncateSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import {
  cosine,
  keyOf,
  MODEL,
  MODEL_PATH,
  notes,
  ROOT,
  scratch,
  scriptedService,
  SERVICE,
  settled,
  Sink,
  start,
  until,
} from './fixtures.js'
import { startMirror } from './mirror.js'

const WEIGHTS = 'onnx/model_quantized.onnx'
/** The golden vectors are at full precision, and the model under test is int8. */
const AGREEMENT = 0.97

const golden = (name) => JSON.parse(readFileSync(join(ROOT, `models/testdata/${name}.json`), 'utf8'))

test('vectors match the reference implementation, whatever the text', async (t) => {
  const texts = golden('texts')
  const sink = new Sink([...texts, 'half a pair \ud83d', '长'.repeat(300_000)])
  await settled(scratch(t), { sink })
  assert.equal(sink.vectors.size, sink.texts.size)
  for (const vector of sink.vectors.values()) assert.ok(Math.abs(cosine(vector, vector) - 1) < 1e-4)
  const cases = golden(MODEL).filter(({ vector }) => vector)
  assert.ok(cases.length > 0)
  for (const [index, { vector }] of cases.entries()) {
    const agreement = cosine(vector, sink.vectors.get(keyOf(texts[index])))
    assert.ok(agreement > AGREEMENT, `${agreement} for ${texts[index]}`)
  }
})

test('a query overtakes background work, and interrupting that work changes no vector', async (t) => {
  const texts = Array.from({ length: 24 }, (_, n) => `Chapter ${n}. ${'The ferry left at dawn. '.repeat(60)}`)
  const [undisturbed, sink] = [new Sink(texts.slice(0, 3)), new Sink(texts)]
  await settled(scratch(t), { sink: undisturbed })
  const embeddings = start(scratch(t), { sink })
  await until(() => embeddings.status().state === 'ready')
  for (let n = 0; n < 5; n++) assert.ok(await embeddings.query(`question ${n}`))
  assert.equal(sink.vectors.size, 0)
  await embeddings.settled()
  assert.equal(sink.vectors.size, texts.length)
  for (const [key, vector] of undisturbed.vectors) assert.deepEqual(sink.vectors.get(key), vector)
})

test('a model of unknown size takes texts in batches, and gives each its own vector', async (t) => {
  const place = scratch(t)
  const modelPath = join(place.folder, 'model')
  cpSync(MODEL_PATH, modelPath, { recursive: true })
  // An ONNX doc_string, after which the weights are not recognised.
  appendFileSync(join(modelPath, WEIGHTS), Buffer.from([0x32, 1, 0x78]))
  const texts = [...golden('texts').filter((text) => text.trim()), ...notes(100)]
  const [alone, batched] = [new Sink(texts), new Sink(texts)]
  await settled(scratch(t), { sink: alone })
  await settled(place, { sink: batched, model: 'someone/unlisted', modelPath, pooling: 'mean' })
  const agreements = Array.from(alone.vectors, ([key, vector]) => cosine(vector, batched.vectors.get(key)))
  assert.ok(Math.min(...agreements) > 0.95)
  assert.ok(Math.min(...agreements) < 0.9999, 'batch mates shift an int8 vector')
})

test('a folder with an awkward name and linked files is recognised by its weights', async (t) => {
  const place = scratch(t)
  const modelPath = join(place.folder, '我的 模型 #1 100%?')
  mkdirSync(join(modelPath, 'onnx'), { recursive: true })
  for (const name of ['tokenizer.json', WEIGHTS]) symlinkSync(join(MODEL_PATH, name), join(modelPath, name))
  const embeddings = await settled(place, { model: 'Xenova/bge-base-zh-v1.5', modelPath })
  assert.deepEqual(embeddings.status(), { state: 'ready', model: MODEL })
})

for (const name of ['tokenizer.json', WEIGHTS]) {
  test(`a cut-off ${name} in the user's folder is named in both languages`, async (t) => {
    const place = scratch(t)
    const modelPath = join(place.folder, 'model')
    cpSync(MODEL_PATH, modelPath, { recursive: true })
    truncateSync(join(modelPath, name), 100_000)
    const embeddings = await settled(place, { modelPath })
    assert.ok(embeddings.status().cause.startsWith(`${join(modelPath, name)} is damaged`))
    assert.match(embeddings.status('zh').remedy, /替换/)
  })
}

test('a service without its runtime library says what it needs', async (t) => {
  const place = scratch(t)
  const servicePath = join(place.folder, 'mindkeep-embed')
  cpSync(SERVICE, servicePath)
  const { cause, remedy } = (await settled(place, { servicePath })).status()
  assert.match(cause, /ONNX Runtime could not be loaded/)
  assert.match(remedy, /Reinstall/)
})

test('two services download a model once, and fetch it again only when it is damaged', async (t) => {
  const place = scratch(t)
  const { endpoint, offsets } = await startMirror(t)
  const stateAfterStart = async () => (await settled(place, { modelPath: '', endpoint })).status().state
  assert.deepEqual(await Promise.all([stateAfterStart(), stateAfterStart()]), ['ready', 'ready'])
  assert.equal(await stateAfterStart(), 'ready')
  assert.equal(offsets.length, 1)
  truncateSync(join(place.folder, 'models/Xenova', MODEL, WEIGHTS), 100_000)
  assert.equal(await stateAfterStart(), 'ready')
  assert.equal(offsets.length, 2)
})

test('closing ends a download, and the next start resumes it', async (t) => {
  const place = scratch(t)
  const { endpoint, offsets } = await startMirror(t, (response, rest) =>
    offsets.length === 1 ? response.write(rest.subarray(0, 5000)) : response.end(rest),
  )
  const first = start(place, { modelPath: '', endpoint })
  await until(() => first.status().progress?.file === WEIGHTS && first.status().progress.received === 5000)
  await Promise.all([first.settled(), first.close()])
  assert.equal((await settled(place, { modelPath: '', endpoint })).status().state, 'ready')
  assert.deepEqual(offsets, [0, 5000])
})

test('a download goes through the proxy that the environment names', async (t) => {
  const place = scratch(t)
  const [proxy, direct] = [await startMirror(t), await startMirror(t)]
  const { servicePath } = scriptedService(place, `HTTP_PROXY=${proxy.endpoint} NO_PROXY= no_proxy= exec '${SERVICE}'`)
  // Go never uses a proxy for a loopback address. This one also means this computer.
  const endpoint = direct.endpoint.replace('127.0.0.1', '0.0.0.0')
  assert.equal((await settled(place, { servicePath, modelPath: '', endpoint })).status().state, 'ready')
  assert.deepEqual([proxy.offsets, direct.offsets], [[0], []])
})
