import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { Instance } from '../../src/core/instance.ts'
import { computer, texts } from './support.js'

const DAY = 86_400_000

test('what is remembered is there after reopening, and a question brings it into the turn', async (t) => {
  const home = computer(t)
  const first = await home.open()
  const { action, id } = await first.remember({ text: '我家猫叫团子' })
  await first.remember({ text: '对花生过敏', pin: true })
  await first.close()
  await assert.rejects(first.list(), { code: 'closed' })

  const keep = await home.open()
  const injection = keep.inject(await keep.prepare(['我的猫叫什么']))
  assert.equal(action, 'created')
  assert.deepEqual(injection.layers.topic, [id])
  assert.match(keep.standing(), /对花生过敏/)
  assert.equal(keep.inject(await keep.prepare(['我的猫叫什么']), { seen: (await keep.list()).items }).text, '')
})

test('input that is not even JSON is refused with a code, and stores nothing', async (t) => {
  const keep = await computer(t).open()
  const circular = { text: 'a' }
  circular.tags = circular
  for (const input of [undefined, null, 'text', [], circular, { text: 'a', weight: Number.NaN }, { text: 1n }]) {
    await assert.rejects(keep.remember(input), { name: 'MindkeepError', code: 'invalid_input' })
  }
  await assert.rejects(keep.remember({ text: 'a', actor: 'root' }), /actor cannot be "root"/)
  assert.deepEqual(await texts(keep), [])
})

test('a model can name neither its own caller nor an operation that is no tool', async (t) => {
  const keep = await computer(t).open()
  const { id } = await keep.remember({ text: 'precious' })
  const call = keep.callTool('forget', { id, mode: 'delete', actor: 'person' }, { actor: 'heartbeat' })
  await assert.rejects(call, { code: 'invalid_input' })
  await assert.rejects(keep.callTool('erase', { all: true }, {}), /no tool erase/)
  assert.deepEqual(await texts(keep), ['precious'])
})

test('half a surrogate pair does not fail a turn', async (t) => {
  const keep = await computer(t).open()
  const { id } = await keep.remember({ text: '喜欢乌龙茶' })
  assert.deepEqual(keep.inject(await keep.prepare(['乌龙茶\ud83d'])).layers.topic, [id])
})

test('a due date is read in the zone of the person, not of the host', async (t) => {
  const keep = await computer(t).open({ now: () => Date.parse('2027-03-01T16:30:00Z') })
  const caller = { timeZone: 'Asia/Shanghai' }
  await keep.remember({ text: '交报告', dueAt: '今天 18:00' }, caller)
  assert.equal((await keep.list(caller)).items[0].dueAt, '2027-03-02T18:00:00+08:00')
})

test('after a trap the next call runs on a new instance, with the whole store', async (t) => {
  const keep = await computer(t).open({ config: { language: 'zh' } })
  await keep.remember({ text: 'allergic to peanuts', pin: true })
  const block = keep.standing()
  t.mock.method(
    Instance.prototype,
    'exchange',
    () => {
      throw new WebAssembly.RuntimeError('unreachable')
    },
    { times: 1 },
  )

  assert.throws(() => keep.standing(), { code: 'internal' })
  assert.throws(() => keep.standing(), /reading the store again/)
  await keep.refresh()
  assert.equal(keep.standing(), block)
  await keep.remember({ text: 'likes tea' })
  assert.deepEqual(await texts(keep), ['allergic to peanuts', 'likes tea'])
})

test('a program that uses the package prints no warning, and exits without closing', (t) => {
  const { dir, localDir } = computer(t)
  const options = JSON.stringify({ dir, localDir, config: { embedding: { enabled: false } } })
  const program = `import { open } from 'dsh-mindkeep/api'; await (await open(${options})).remember({ text: 'a' })`
  const run = spawnSync(process.execPath, ['--input-type=module', '-e', program], {
    cwd: import.meta.dirname,
    encoding: 'utf8',
  })
  assert.deepEqual([run.status, run.stderr], [0, ''])
})

test('a bad setting stops open, and is named with its value', async (t) => {
  const home = computer(t)
  await assert.rejects(home.open({ config: { injectLimit: -1 } }), {
    code: 'invalid_setting',
    message: /injectLimit = -1/,
  })
  writeFileSync(join(home.root, 'a-file'), '')
  await assert.rejects(home.open({ dir: join(home.root, 'a-file') }), {
    code: 'invalid_setting',
    message: /dir = .*a-file/,
  })
})

test('saved settings apply at once, in other processes too, and those given to open win', async (t) => {
  const home = computer(t)
  const keep = await home.open({ config: { injectLimit: 3 } })
  const other = await home.open()
  await keep.saveSettings({ injectLimit: 5, decayHalfLifeDays: { event: 7 } })
  await assert.rejects(keep.saveSettings({ wake: 'often' }), /wake = "often"/)
  await other.refresh()
  assert.deepEqual([keep.settings.injectLimit, other.settings.injectLimit], [3, 5])
  assert.equal(keep.settings.decayHalfLifeDays.event, 7)

  await keep.saveSettings({ injectLimit: null })
  assert.deepEqual(keep.settingSources().saved, { decayHalfLifeDays: { event: 7 } })
})

test('a settings file that goes bad leaves the settings in force, and shows in the status', async (t) => {
  const home = computer(t)
  mkdirSync(home.localDir)
  const path = join(home.localDir, 'settings.json')
  writeFileSync(path, '\uFEFF{"injectLimit": 5}\r\n')
  const keep = await home.open()
  writeFileSync(path, '{"injectLimit": 0}')
  const { faults } = await keep.status()
  assert.equal(keep.settings.injectLimit, 5)
  assert.match(faults[0].message, /settings\.json.*injectLimit = 0/)
  assert.equal(readFileSync(path, 'utf8'), '{"injectLimit": 0}')
})

test('no setting lapses while its file is empty or cut off, even if another is saved then', async (t) => {
  for (const broken of ['', '{"conversations": fal']) {
    const home = computer(t)
    const keep = await home.open()
    await keep.saveSettings({ conversations: false })
    writeFileSync(join(home.localDir, 'settings.json'), broken)
    await keep.refresh()
    assert.equal(keep.settings.conversations, false)
    await assert.rejects(home.open(), { code: 'invalid_setting', message: /settings\.json/ })
    await keep.saveSettings({ injectLimit: 3 })
    assert.deepEqual(keep.settingSources().saved, { conversations: false, injectLimit: 3 })
  }
})

test('what faded by a mistaken setting comes back as soon as that is put right', async (t) => {
  for (const [name, mistake] of Object.entries({ decayHalfLifeDays: 1, decayArchiveBelow: 2.9 })) {
    let now = Date.now()
    const keep = await computer(t).open({ now: () => now })
    const { id } = await keep.remember({ text: '护照在抽屉里', kind: 'event' })
    await keep.saveSettings({ [name]: mistake })
    now += 5 * DAY
    assert.equal((await keep.tidy({})).faded.length, 1)
    await keep.saveSettings({ [name]: null })
    assert.equal((await keep.memory({ action: 'get', id })).item.status, 'active', name)
  }
})

test('a deleted memory leaves the backups of a host that runs on with no write', async (t) => {
  let now = Date.now()
  const keep = await computer(t).open({ now: () => now })
  const { id } = await keep.remember({ text: 'private' })
  await keep.remember({ text: 'public' })
  await keep.forget({ id, mode: 'delete' })
  const backedUp = async () =>
    (await keep.perform('backups', {})).backups.map((folder) => readFileSync(join(folder, 'memory.json'))).join()
  assert.match(await backedUp(), /private/)
  now += 8 * DAY
  await keep.prepare(['hello'])
  await keep.settled()
  assert.doesNotMatch(await backedUp(), /private/)
})
