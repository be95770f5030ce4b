import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setImmediate as nextTick } from 'node:timers/promises'
import { notes } from '../../bench/sentences.js'
import { Instance } from '../../src/core/instance.ts'
import { computer } from './support.js'

const COUNT = 1000

test('work on a whole store goes in slices, between which a turn is answered', async (t) => {
  const keep = await computer(t).open()
  await keep.remember({ text: 'The cat is called Dumpling' })
  const turn = await keep.prepare(['what is the cat called'])
  const items = notes(COUNT)
  const ids = items.map(({ id }) => id)
  const steps = {
    'a dry run': () => keep.import(items, { dryRun: true }),
    import: () => keep.import(items),
    export: () => keep.export(),
    diff: () => keep.diff(items),
    audit: () => keep.audit(),
    archive: () => keep.bulk({ action: 'archive', ids }),
    undo: () => keep.memory({ action: 'undo' }),
    erase: () => keep.erase({ ids }),
  }
  const calls = t.mock.method(Instance.prototype, 'call')
  for (const [name, step] of Object.entries(steps)) {
    calls.mock.resetCalls()
    const work = step().then(() => 'done')
    while ((await Promise.race([work, nextTick()])) !== 'done') assert.match(keep.inject(turn).text, /Dumpling/, name)
    const pauses = calls.mock.calls.filter(({ result }) => result.result?.calls?.[0].do === 'pause')
    assert.ok(pauses.length >= 5, `${name} paused ${pauses.length} times`)
  }
})

test('a write that comes during an export waits for it', async (t) => {
  const keep = await computer(t).open()
  await keep.import(notes(COUNT))
  const ended = []
  const [{ content }] = await Promise.all([
    keep.export().finally(() => ended.push('export')),
    keep.erase({ all: true }).finally(() => ended.push('erase')),
  ])
  assert.deepEqual(ended, ['export', 'erase'])
  assert.equal(JSON.parse(content).entries.length, COUNT)
})
