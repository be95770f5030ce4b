// The clock on a fake wall clock, with the real engine and real files.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { open } from '../../lib/api/index.js'
import { Clock } from '../../lib/heartbeat/clock.js'

const MINUTE = 60_000
const HOUR = 60 * MINUTE
const DAY = 24 * HOUR
const GOAL = { action: 'create', objective: 'Tidy the attic', steps: ['Sort the boxes'] }

/** A computer in New York, by default at noon on the day before the clocks go forward. */
async function computer(t, config = {}, start = '2027-03-13T12:00:00-05:00') {
  const root = mkdtempSync(join(tmpdir(), 'mindkeep-'))
  let time = Date.parse(start)
  const now = () => time
  const folders = { dir: join(root, 'store'), localDir: join(root, 'local') }
  const keep = await open({ ...folders, config: { embedding: { enabled: false }, ...config }, now })
  const clock = new Clock(keep, now)
  t.after(async () => {
    await clock.stop()
    await keep.close()
    rmSync(root, { recursive: true })
  })

  function chat(id, past) {
    const caller = { conversation: id, actor: 'agent', timeZone: 'America/New_York' }
    const self = { caller, wakes: [], running: false, wakeable: true, refuses: false, ending: 'completed' }
    self.plan = (input) => keep.perform('plan', input, caller)
    const sleeper = {
      caller: () => caller,
      wakeable: () => self.wakeable,
      running: () => self.running,
      wake({ text }) {
        if (self.refuses) throw new Error('The host refused')
        self.wakes.push(text)
        self.watch.stirred()
        if (self.ending) clock.turnEnded(self.watch, self.ending)
        else self.running = true
      },
    }
    self.watch = clock.watch(sleeper, past)
    if (!past) self.watch.personSpoke()
    return self
  }

  /** Moves the clock in one jump, and gives it two looks: the second must add nothing. */
  async function jump(ms) {
    time += ms
    await clock.tick()
    await clock.tick()
  }

  const stateFile = join(keep.places.stateDir, 'heartbeat.json')
  return { keep, clock, chat, jump, now, stateFile, faults: async () => (await keep.status()).faults }
}

test('an idle week with one stalled goal costs a handful of wakes', async (t) => {
  const { chat, jump, faults } = await computer(t)
  const a = chat('a')
  await a.plan(GOAL)
  for (let passed = 0; passed < 7 * DAY; passed += 10 * MINUTE) await jump(10 * MINUTE)
  assert.equal(a.wakes.length, 7)
  assert.deepEqual(await faults(), [])
})

test('a clock set back by a year still wakes after one interval, and set forward it wakes once', async (t) => {
  const { chat, jump } = await computer(t, { wake: 'always' })
  const a = chat('a')
  await jump(5 * MINUTE)
  await jump(-365 * DAY)
  await jump(9 * MINUTE)
  assert.equal(a.wakes.length, 0)
  await jump(MINUTE)
  assert.equal(a.wakes.length, 1)
  await jump(365 * DAY)
  assert.equal(a.wakes.length, 2)
})

test('the quiet hours end at 08:00 on the morning the clocks go forward', async (t) => {
  const { chat, jump } = await computer(t, {}, '2027-03-13T22:55:00-05:00')
  const a = chat('a')
  await a.plan(GOAL)
  await jump(8 * HOUR + 4 * MINUTE)
  assert.deepEqual(a.wakes, [])
  await jump(MINUTE)
  assert.match(a.wakes[0], /It is 08:00, after 8 h 5 min of silence/)
})

test('a timer waits for a running turn, and then fires once', async (t) => {
  const { chat, jump } = await computer(t)
  const a = chat('a')
  await a.plan({ action: 'timer', at: '12:30', reason: 'take the bread out' })
  a.running = true
  await jump(HOUR)
  assert.deepEqual(a.wakes, [])
  a.running = false
  for (const ms of [0, -HOUR, HOUR]) await jump(ms)
  assert.equal(a.wakes.length, 1)
})

test('a person who speaks while the clock decides is not interrupted', async (t) => {
  const { keep, chat, jump } = await computer(t)
  const a = chat('a')
  await a.plan(GOAL)
  const perform = keep.perform.bind(keep)
  keep.perform = async (op, ...rest) => {
    const result = await perform(op, ...rest)
    if (op === 'nextWake' && result.notice) a.watch.personSpoke()
    return result
  }
  await jump(HOUR)
  assert.deepEqual(a.wakes, [])
})

test('a conversation that is not wakeable is neither woken nor reminded', async (t) => {
  const { clock, chat, jump } = await computer(t)
  const a = chat('a')
  await a.plan(GOAL)
  await a.plan({ action: 'timer', at: '12:30' })
  await jump(MINUTE)
  a.wakeable = false
  await jump(HOUR)
  assert.deepEqual(a.wakes, [])
  assert.equal(await clock.dueFor(a.watch), undefined)
})

test('a wake that the host refuses uses up neither a request nor a timer', async (t) => {
  const { keep, clock, chat, jump } = await computer(t)
  const a = chat('a')
  await keep.perform('heartbeat', { idleMinutes: 5 }, a.caller)
  await a.plan({ action: 'timer', at: '12:30', reason: 'bread' })
  a.refuses = true
  await jump(HOUR)
  await jump(HOUR)
  assert.equal((await keep.nextWake()).delayedBy, 'failing')
  assert.match((await clock.dueFor(a.watch)).text, /bread/)

  a.refuses = false
  a.watch.personSpoke()
  await jump(0)
  await jump(5 * MINUTE)
  assert.match(a.wakes.join('\n'), /bread.*You asked/s)
})

test('a reminder is delivered by a turn that completes or that the person stops, and by no other', async (t) => {
  for (const [ending, wakes] of Object.entries({ completed: 1, stopped: 1, failed: 2 })) {
    const { chat, jump } = await computer(t)
    const a = Object.assign(chat('a'), { ending })
    await a.plan({ action: 'timer', at: '12:30' })
    await jump(HOUR)
    a.ending = 'completed'
    await jump(MINUTE)
    await jump(HOUR)
    assert.equal(a.wakes.length, wakes, ending)
  }
})

test('a reminder in a running turn is given to no other conversation, until its own is closed', async (t) => {
  const { clock, chat, jump } = await computer(t)
  const a = chat('a')
  await jump(MINUTE)
  const b = Object.assign(chat('b'), { ending: undefined })
  await b.plan({ action: 'timer', at: '12:30' })
  await jump(HOUR)
  a.watch.personSpoke()
  assert.equal(await clock.dueFor(a.watch), undefined)
  await jump(HOUR)
  assert.deepEqual([a.wakes.length, b.wakes.length], [0, 1])
  clock.release(b.watch)
  await jump(0)
  assert.equal(a.wakes.length, 1)
})

test('a reminder goes on past closed conversations that will not open or that the host turns away', async (t) => {
  const { clock, chat, jump, now } = await computer(t)
  for (const id of ['oldest', 'archived', 'deleted']) {
    const closing = chat(id)
    await closing.plan({ action: 'timer', at: '13:00', reason: 'bread' })
    clock.release(closing.watch)
    await jump(MINUTE)
  }
  const opened = {}
  clock.openWith(async (id) => {
    if (id === 'deleted') return
    opened[id] = Object.assign(chat(id, { spokeAt: now() - DAY }), {
      ending: id === 'archived' ? 'turned away' : 'completed',
    })
  })
  for (let look = 0; look < 5; look++) await jump(HOUR)
  assert.deepEqual([opened.archived.wakes.length, opened.oldest.wakes.length], [1, 1])
})

test('a firing that cannot be saved is not repeated, and is saved later', async (t) => {
  const { keep, chat, jump, faults } = await computer(t)
  const a = chat('a')
  await a.plan({ action: 'timer', at: '12:30' })
  const lock = join(keep.places.stateDir, 'lock')
  rmSync(lock, { recursive: true })
  writeFileSync(lock, 'not a folder')
  await jump(HOUR)
  await jump(HOUR)
  assert.equal(a.wakes.length, 1)
  assert.equal((await faults())[0].code, 'write_failed')

  rmSync(lock)
  await jump(HOUR)
  assert.equal(a.wakes.length, 1)
  assert.ok((await keep.perform('agenda', {})).timers[0].firedAt)
})

test('a damaged state file is replaced, and one that cannot be written stops wakes with a fault', async (t) => {
  const { chat, jump, stateFile, faults } = await computer(t, { wake: 'always' })
  const a = chat('a')
  await jump(MINUTE)
  writeFileSync(stateFile, '{"conversations": [')
  await jump(HOUR)
  assert.equal(a.wakes.length, 1)

  rmSync(stateFile)
  mkdirSync(stateFile)
  await jump(HOUR)
  assert.equal(a.wakes.length, 1)
  assert.equal((await faults()).length, 1)
})

test("another process's later conversation keeps ours asleep, until that process is killed", async (t) => {
  const { keep, chat, jump, now } = await computer(t)
  const a = chat('a')
  await a.plan(GOAL)
  await jump(MINUTE)
  const other = spawn(process.execPath, ['-e', 'process.stdin.resume()'])
  t.after(() => other.kill())
  await keep.perform('attend', { process: other.pid, activeAt: now(), usedAt: now() }, { conversation: 'b' })
  await jump(HOUR)
  assert.deepEqual(a.wakes, [])

  other.kill('SIGKILL')
  await once(other, 'exit')
  await jump(0)
  assert.equal(a.wakes.length, 1)
})

test('a conversation that an earlier clock of this process left listed stands in nobody’s way', async (t) => {
  const { keep, chat, jump, now } = await computer(t, { wake: 'always' })
  await keep.perform('attend', { process: process.pid, activeAt: now(), usedAt: now() }, { conversation: 'z' })
  const a = chat('a')
  await jump(HOUR)
  assert.equal(a.wakes.length, 1)
})

test('requests made at once are all kept, also while the wall clock is far from that of the files', async (t) => {
  const { keep, stateFile } = await computer(t)
  t.mock.timers.enable({ apis: ['Date'], now: Date.now() + DAY })
  const ids = ['a', 'b', 'c', 'd']
  await Promise.all(ids.map((conversation) => keep.heartbeat({ idleMinutes: 5, conversation })))
  assert.deepEqual(Object.keys(JSON.parse(readFileSync(stateFile, 'utf8')).conversations), ids)
})

test('a closed conversation gets no heartbeat', async (t) => {
  const { keep, clock, chat, jump } = await computer(t, { wake: 'always' })
  const a = chat('a')
  await jump(MINUTE)
  assert.equal((await keep.nextWake()).conversation, 'a')
  clock.release(a.watch)
  await jump(HOUR)
  assert.equal((await keep.nextWake()).reason, 'no_conversation')
})

test('with wake off the clock writes nothing, and a timer is left for the next message', async (t) => {
  const { clock, chat, jump, stateFile } = await computer(t, { wake: 'off' })
  const a = chat('a')
  await a.plan({ action: 'timer', at: '12:30', reason: 'bread' })
  await jump(14 * DAY)
  assert.deepEqual(a.wakes, [])
  assert.equal(existsSync(stateFile), false)
  assert.match((await clock.dueFor(a.watch)).text, /bread/)
})
