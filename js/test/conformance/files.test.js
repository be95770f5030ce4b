// Holds the Node and the Go file layers to docs/storage.md, with the same cases.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { hash } from 'node:crypto'
import * as fs from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { computer } from '../api/support.js'
import { backupsOf, DAY, holdEveryLayerTo, NOON, read, stateOf } from './suite.js'

const HOST = hash('sha256', hostname()).slice(0, 8)
/** Root may write anywhere, unless it gives that up. */
const UNPRIVILEGED =
  process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : []
/** A limit of a few kilobytes on the size of files stands in for a full disk. */
const CRAMPED = ['sh', '-c', 'ulimit -f 8 && exec "$@"', 'sh']

function claim(place, { pid, host = HOST, ageMs = 0 }) {
  const at = Date.now() - ageMs
  const path = join(stateOf(place, 'lock'), `${String(at).padStart(15, '0')}-${pid}-${host}-00000000`)
  fs.writeFileSync(path, '')
  fs.utimesSync(path, at / 1000, at / 1000)
  return path
}

const CASES = {
  async 'a write waits for a live owner of the lock, here or on another host'({ place, store }) {
    for (const owner of [{ pid: process.pid }, { pid: spawnSync('true').pid, host: 'ffffffff' }]) {
      const [held, before] = [claim(place, owner), read(place.file)]
      const writing = store.remember(`After ${owner.pid}`)
      await sleep(400)
      assert.equal(read(place.file), before)
      fs.rmSync(held)
      await writing
    }
    assert.equal((await store.texts()).length, 3)
    assert.deepEqual(fs.readdirSync(stateOf(place, 'lock')), [])
  },

  async 'the claims of a dead owner and of long ago are taken over'({ place, store }) {
    claim(place, { pid: spawnSync('true').pid })
    claim(place, { pid: process.pid, ageMs: 6 * 60_000 })
    await store.remember('Bravo')
    assert.deepEqual(fs.readdirSync(stateOf(place, 'lock')), [])
  },

  async 'an edit, an addition and a deletion in an editor are respected'({ place, store }) {
    await store.remember('Bravo')
    const edited = read(place.file)
      .replace(/^.*"Alpha".*$/m, '{"text": "By hand", "colour": "red"},')
      .replace('Bravo', 'Brave')
    fs.writeFileSync(place.file, `\uFEFF${edited.replaceAll('\n', '\r\n')}`)
    await store.remember('Charlie')
    assert.deepEqual(await store.texts(), ['Brave', 'By hand', 'Charlie'])
    assert.match(read(place.file), /"colour": ?"red"/)
    assert.match(read(backupsOf(place, fs.readdirSync(backupsOf(place)).at(-1), 'memory.json')), /Alpha/)
  },

  async 'an unreadable or newer file is named and left as it is, until it is repaired'({ place, store }) {
    const good = read(place.file)
    for (const bad of ['', good.slice(0, -30), good.replace('"version":2', '"version":3')]) {
      fs.writeFileSync(place.file, bad)
      await assert.rejects(store.remember('Bravo'), /Cannot read .*memory\.json \(line \d/)
      assert.equal(read(place.file), bad)
    }
    fs.writeFileSync(place.file, good)
    await store.remember('Bravo')
    assert.deepEqual(await store.texts(), ['Alpha', 'Bravo'])
  },

  async 'a file that was overwritten by an older one gets its changes back'({ place, store }) {
    const old = read(place.file)
    await store.remember('Bravo')
    await store.delete('Alpha')
    fs.writeFileSync(place.file, old)
    assert.deepEqual(await store.texts(), ['Bravo'])
    assert.match(read(place.file), /Bravo/)
  },

  async 'a conflict copy is merged once it is whole, and another store never'({ t, place, store, start }) {
    const [laptop, stranger] = [computer(t), computer(t)]
    fs.cpSync(place.dir, laptop.dir, { recursive: true })
    await (await start(laptop)).remember('From the laptop')
    await (await start(stranger)).remember('From a stranger')
    await store.remember('Bravo')
    const copy = join(place.dir, 'memory (冲突副本).json')
    fs.copyFileSync(stranger.file, join(place.dir, 'friend.json'))
    fs.writeFileSync(copy, read(laptop.file).slice(0, -30))
    assert.deepEqual(await store.texts(), ['Alpha', 'Bravo'])

    fs.writeFileSync(copy, read(laptop.file))
    assert.deepEqual(await store.texts(), ['Alpha', 'Bravo', 'From the laptop'])
    const { ino, size, mtimeNs } = fs.statSync(copy, { bigint: true })
    assert.equal(read(stateOf(place, 'merged')), `${ino} ${size} ${mtimeNs}\n`)
  },

  async "each day's first write is backed up, for seven days"({ place, start }) {
    fs.mkdirSync(backupsOf(place, 'mine'), { recursive: true })
    for (const days of [1, 1.1, 3, 9]) await (await start({ ...place, now: NOON + days * DAY })).remember(`Day ${days}`)
    assert.deepEqual(fs.readdirSync(backupsOf(place)), ['2026-11-23T12-00-00', '2026-11-29T12-00-00', 'mine'])
    assert.doesNotMatch(read(backupsOf(place, '2026-11-29T12-00-00/memory.json')), /Day 9/)
    assert.match(read(backupsOf(place, '2026-11-29T12-00-00/memory.json')), /Day 3/)
  },

  async 'only the owner can read what is made'({ place, start }) {
    await (await start({ ...place, now: NOON + DAY })).remember('Bravo')
    const made = fs.readdirSync(place.root, { recursive: true })
    assert.ok(made.some((name) => /backups.*memory\.json/.test(name)))
    assert.deepEqual(
      made.filter((name) => fs.statSync(join(place.root, name)).mode & 0o077),
      [],
    )
  },

  async 'a data file that is a link stays one'({ place, store }) {
    const target = join(place.root, 'elsewhere.json')
    fs.renameSync(place.file, target)
    fs.symlinkSync(target, place.file)
    await store.remember('Bravo')
    assert.match(read(target), /Bravo/)
  },

  async 'a read-only folder refuses writes and still answers'({ place, start }) {
    const store = await start({ ...place, launcher: UNPRIVILEGED })
    fs.chmodSync(place.dir, 0o500)
    await assert.rejects(store.remember('Bravo'), /Could not write to .*Nothing was saved/)
    assert.deepEqual(await store.texts(), ['Alpha'])
    fs.chmodSync(place.dir, 0o700)
    await store.remember('Charlie')
    assert.deepEqual(await store.texts(), ['Alpha', 'Charlie'])
  },

  async 'a full disk refuses the write, and leaves the old file and nothing else'({ place, start }) {
    const store = await start({ ...place, launcher: CRAMPED })
    const before = read(place.file)
    await assert.rejects(store.remember('Long. '.repeat(2000)), /Could not write to .*too large/)
    assert.deepEqual([read(place.file), fs.readdirSync(place.dir)], [before, ['memory.json']])
    await store.remember('Bravo')
    assert.deepEqual(await store.texts(), ['Alpha', 'Bravo'])
  },
}

holdEveryLayerTo(CASES)
