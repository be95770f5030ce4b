import assert from 'node:assert/strict'
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import fs from 'node:fs/promises'
import { join } from 'node:path'
import { test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { computer, texts } from './support.js'

const read = (path) => readFileSync(path, 'utf8')
const refusal = () => Promise.reject(Object.assign(new Error('EPERM: operation not permitted'), { code: 'EPERM' }))

async function withOneEntry(t, options) {
  const home = computer(t)
  const keep = await home.open(options)
  await keep.remember({ text: 'old' })
  return { home, keep }
}

test('a rename that is refused three times still saves, once', async (t) => {
  const { home, keep } = await withOneEntry(t)
  const rename = t.mock.method(fs, 'rename', refusal, { times: 3 })
  await keep.remember({ text: 'new' })
  assert.equal(rename.mock.callCount(), 3)
  assert.equal(read(home.file).match(/"text":"new"/g).length, 1)
})

test('a rename that is always refused is an error, and leaves the old data whole', async (t) => {
  const { home, keep } = await withOneEntry(t)
  await keep.remember({ text: 'older' })
  const before = read(home.file)
  const rename = t.mock.method(fs, 'rename', refusal)
  await assert.rejects(keep.remember({ text: 'new' }), { code: 'write_failed', message: /EPERM.*Nothing was saved/ })
  assert.equal((await keep.recall({ query: 'old' })).items[0].text, 'old', 'a search still answers')
  assert.equal(read(home.file), before)
  assert.deepEqual(readdirSync(home.dir), ['memory.json'])

  rename.mock.restore()
  await keep.remember({ text: 'later' })
  assert.deepEqual(await texts(await home.open()), ['later', 'old', 'older'])
})

test('an edit saved while we write is kept beside our own', async (t) => {
  const { home, keep } = await withOneEntry(t)
  await keep.remember({ text: 'other' })
  const { open } = fs
  const editMeanwhile = (...args) => {
    writeFileSync(home.file, read(home.file).replace('"old"', '"edited"'))
    return open(...args)
  }
  t.mock.method(fs, 'open', editMeanwhile, { times: 1 })
  await keep.remember({ text: 'new' })
  assert.deepEqual(await texts(await home.open()), ['edited', 'new', 'other'])
})

test('a file saved with a byte-order mark and CRLF is noticed before the next turn', async (t) => {
  const { home, keep } = await withOneEntry(t)
  writeFileSync(home.file, `\uFEFF${read(home.file).replace('"old"', '"喜欢乌龙茶"').replaceAll('\n', '\r\n')}`)
  assert.match(keep.inject(await keep.prepare(['乌龙茶'])).text, /喜欢乌龙茶/)
})

test('a file with a cut-off last line is named, left as it is, and usable once repaired', async (t) => {
  const { home, keep } = await withOneEntry(t)
  const whole = read(home.file)
  writeFileSync(home.file, whole.slice(0, -30))

  for (const store of [keep, await home.open()]) {
    const named = { code: 'store_unreadable', message: /memory\.json \(line 2, column \d+/ }
    await assert.rejects(store.remember({ text: 'new' }), named)
    await assert.rejects(store.recall({ query: 'old' }), named)
    assert.equal((await store.status()).problems.length, 1)
  }
  assert.match(keep.inject(await keep.prepare(['old'])).text, /old/, 'turns go on with the last good state')
  assert.equal(read(home.file), whole.slice(0, -30))

  writeFileSync(home.file, whole)
  await keep.remember({ text: 'new' })
  assert.deepEqual(await texts(keep), ['new', 'old'])
})

test('what is too large or no file at all is refused, not taken for empty', async (t) => {
  const { home, keep } = await withOneEntry(t)
  truncateSync(home.file, 257 * 2 ** 20)
  await assert.rejects(keep.remember({ text: 'new' }), /over the limit of 256 MiB/)
  rmSync(home.file)
  mkdirSync(home.file)
  await assert.rejects(keep.remember({ text: 'new' }), { code: 'store_unreadable', message: /not a file/ })
})

test('a missing file is said to be, and only a change writes it again', async (t) => {
  const { home, keep } = await withOneEntry(t)
  rmSync(home.dir, { recursive: true })
  assert.equal((await keep.recall({ query: 'old' })).count, 1)
  assert.equal((await keep.status()).problems[0].code, 'store_missing')
  assert.match(keep.standing(), /memory\.json is missing/)

  await keep.remember({ text: 'new' })
  assert.match(read(home.file), /"old".*"hits":1.*"new"/s)
  const { problems, faults } = await keep.status()
  assert.deepEqual([...problems, ...faults], [])
})

test('a linked file stays a link, and only its owner can read a store', async (t) => {
  const { home, keep } = await withOneEntry(t)
  const real = join(home.root, 'elsewhere.json')
  await fs.rename(home.file, real)
  symlinkSync(real, home.file)
  await keep.remember({ text: 'new' })
  assert.match(read(real), /"new"/)
  assert.deepEqual([statSync(real).mode & 0o777, statSync(home.dir).mode & 0o777], [0o600, 0o700])
})

test('stores that write at once lose nothing', async (t) => {
  const home = computer(t)
  const keeps = await Promise.all([home.open(), home.open(), home.open()])
  await Promise.all(
    keeps.flatMap((keep, k) => Array.from({ length: 15 }, (_, i) => keep.remember({ text: `${k}-${i}` }))),
  )
  assert.equal((await texts(keeps[0])).length, 45)
})

test('a writer whose lock is taken over in mid-write saves nothing, and is told', async (t) => {
  const { home, keep } = await withOneEntry(t)
  const { open } = fs
  t.mock.method(fs, 'open', (path, ...rest) => {
    if (path.endsWith('.tmp')) rmSync(join(keep.places.stateDir, 'lock'), { recursive: true, force: true })
    return open(path, ...rest)
  })
  await assert.rejects(keep.remember({ text: 'new' }), { code: 'locked', message: /took over the lock/ })
  assert.deepEqual([await texts(keep), readdirSync(home.dir)], [['old'], ['memory.json']])
})

test('a backup is made before the first write of a day, and kept for a week', async (t) => {
  let now = new Date(2026, 2, 1, 12).getTime()
  const { keep } = await withOneEntry(t, { now: () => now })
  const { backupDir } = keep.places
  mkdirSync(join(backupDir, 'mine'), { recursive: true })
  for (let day = 2; day <= 11; day++) {
    now = new Date(2026, 2, day, 12).getTime()
    await keep.remember({ text: `morning ${day}` })
    await keep.remember({ text: `evening ${day}` })
  }
  const { latestBackup } = await keep.status()
  assert.equal(latestBackup, join(backupDir, '2026-03-11T12-00-00'))
  assert.match(read(join(latestBackup, 'memory.json')), /evening 10/)
  assert.doesNotMatch(read(join(latestBackup, 'memory.json')), /morning 11/)
  assert.equal(readdirSync(backupDir)[0], '2026-03-04T12-00-00')
  assert.ok(existsSync(join(backupDir, 'mine')))
})

test('old backups stay while a file is damaged, and a clock set ahead does not age them', async (t) => {
  let now = new Date(2026, 2, 1, 12).getTime()
  const { home, keep } = await withOneEntry(t, { now: () => now })
  now = new Date(2026, 2, 2, 12).getTime()
  await keep.remember({ text: 'on the second day' })
  const first = (await keep.status()).latestBackup
  const setTimerOn = (date) => {
    now = date.getTime()
    return keep.plan({ action: 'timer', at: 'tomorrow', reason: 'a write to the other file' })
  }
  writeFileSync(home.file, 'garbage')
  await setTimerOn(new Date(2026, 3, 1))
  assert.ok(existsSync(first))
  await keep.restore()

  await setTimerOn(new Date())
  const today = (await keep.status()).latestBackup
  await setTimerOn(new Date(Date.now() + 365 * 24 * 3_600_000))
  now = Date.now()
  assert.equal((await keep.status()).latestBackup, today)
})

test('each turn notices an edit made just before it, however many found nothing new', async (t) => {
  const { home, keep } = await withOneEntry(t)
  const stat = t.mock.method(fs, 'stat')
  for (const word of ['walrus', 'narwhal']) {
    // Files on the computer's own disk come to be looked at with no wait.
    for (let waits = -1; waits !== stat.mock.callCount(); await setTimeout(20)) {
      waits = stat.mock.callCount()
      await keep.prepare([word])
    }
    writeFileSync(home.file, read(home.file).replace(/"text":"\w+"/, `"text":"${word}"`))
    assert.match(keep.inject(await keep.prepare([word])).text, new RegExp(word))
  }
})
