// The service as a child process: missing, mute, crashed, and outliving nobody.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { test } from 'node:test'
import { isRunning, notes, scratch, scriptedService, SERVICE, SETTINGS, settled, Sink, until } from './fixtures.js'

const HELLO = `echo '{"type":"hello","protocol":1}'`
const READY = `echo '{"type":"ready","model":{"name":"mute","fingerprint":"00","dimensions":4}}'`
const REAL = `exec '${SERVICE}'`

test('when it is switched off, nothing starts', async (t) => {
  const place = scratch(t)
  const { servicePath, pids } = scriptedService(place, REAL)
  const embeddings = await settled(place, { servicePath, enabled: false })
  assert.equal(await embeddings.query('anything'), undefined)
  assert.equal(embeddings.status().state, 'off')
  assert.deepEqual(pids(), [])
})

for (const [fault, script, cause] of [
  ['crashes', 'echo out of memory >&2; exit 3', /stopped: exit code 3 out of memory/],
  ['talks nonsense', 'echo nonsense; exec sleep 60', /cannot be read/],
  ['is of another version', `echo '{"type":"hello","protocol":9}'; exec sleep 60`, /protocol 1, .* protocol 9/],
]) {
  test(`a service that ${fault} is reported with a remedy`, async (t) => {
    const place = scratch(t)
    const status = (await settled(place, { servicePath: scriptedService(place, script).servicePath })).status()
    assert.equal(status.state, 'failed')
    assert.match(status.cause, cause)
    assert.match(status.remedy, /Install/)
  })
}

test('a service that cannot be run is reported by its path', async (t) => {
  const place = scratch(t)
  for (const servicePath of [join(place.folder, 'absent'), place.folder, join(import.meta.filename, 'below-a-file')]) {
    assert.ok((await settled(place, { servicePath })).status().cause.includes(servicePath))
  }
})

test('restarts come further and further apart', async (t) => {
  const place = scratch(t)
  const { servicePath, pids } = scriptedService(place, 'exit 1')
  t.mock.timers.enable({ apis: ['setTimeout'] })
  const embeddings = await settled(place, { servicePath })
  for (const [restarts, pause] of [500, 1500, 4500].entries()) {
    t.mock.timers.tick(pause - 1)
    assert.equal(embeddings.status().state, 'failed')
    t.mock.timers.tick(1)
    await embeddings.settled()
    assert.equal(pids().length, restarts + 2)
  }
})

test('a service that falls silent misses deadlines, and is ended', async (t) => {
  const place = scratch(t)
  const { servicePath, pids } = scriptedService(place, `${HELLO}; ${READY}; exec sleep 60`)
  t.mock.timers.enable({ apis: ['setInterval'] })
  const sink = new Sink()
  const embeddings = await settled(place, { servicePath, sink })
  t.mock.timers.tick(600_000)
  assert.equal(embeddings.status().state, 'ready', 'silence is fine while nothing is asked')

  sink.add('never embedded')
  embeddings.changed()
  assert.equal(await embeddings.query('anything', 20), undefined)
  t.mock.timers.tick(15_000)
  await embeddings.settled()
  assert.match(embeddings.status().cause, /did not answer for 15 seconds/)
  await until(() => !isRunning(pids()[0]))
})

test('after a crash in the middle of the work, the service is restarted and finishes it', async (t) => {
  const place = scratch(t)
  const { servicePath, pids } = scriptedService(place, REAL)
  const sink = new Sink()
  const embeddings = await settled(place, { servicePath, sink })
  notes(150).forEach((text) => sink.add(text))
  embeddings.changed()
  await until(() => sink.vectors.size > 0)
  process.kill(pids()[0], 'SIGKILL')
  assert.equal(await embeddings.query('asked as it dies'), undefined)
  await until(() => sink.vectors.size === 150 && embeddings.status().state === 'ready')
  assert.ok(await embeddings.query('asked as it dies'))
  assert.equal(pids().length, 2)
})

for (const [ending, lastLine, exit] of [
  ['an idle service lets Node exit', '', [0, null]],
  ['the service exits when its parent is killed', `process.kill(process.pid, 'SIGKILL')`, [null, 'SIGKILL']],
]) {
  test(ending, async (t) => {
    const place = scratch(t)
    const { servicePath, pids } = scriptedService(place, REAL)
    const options = { settings: SETTINGS, localDir: place.folder, cacheDir: place.cacheDir, servicePath }
    const script = `
      import { Embeddings } from '${import.meta.resolve('../../src/embedding/index.ts')}'
      const embeddings = new Embeddings({ ...${JSON.stringify(options)}, sink: { useModel() {}, unembedded: () => [] } })
      await embeddings.settled()
      if (!(await embeddings.query('hello'))) process.exit(2)
      ${lastLine}`
    const parent = spawn(process.execPath, ['--input-type=module', '-e', script], { stdio: 'inherit', timeout: 60_000 })
    assert.deepEqual(await once(parent, 'exit'), exit)
    await until(() => !isRunning(pids()[0]))
  })
}
