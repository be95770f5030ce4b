// Real `mindkeep hook` processes, and the background process behind them.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { nativeCommand } from '../../bin/native.js'
import { computer } from '../api/support.js'
import { MODEL_PATH } from '../embedding/fixtures.js'
import { until } from '../host/index.js'
import { commandLine, hook, mindkeep, run } from '../native/support.js'

const CAR = 'Drives an old Volvo'
const prompt = (session_id, text) => ({ hook_event_name: 'UserPromptSubmit', session_id, prompt: text })

function addresses({ localDir }) {
  const folder = join(localDir, 'warm')
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.address')) : []
  return names.map((name) => readFileSync(join(folder, name), 'utf8')).filter(Boolean)
}

/** A busy computer may miss a hook's deadline, after which the next hook brings what that one did not. */
const told = (place, event, text) => until(async () => (await hook(place, event)).includes(text), text)

async function withCar(t, localName = 'local') {
  // This comes before the folders are removed, as the process may still be writing in them.
  t.after(() => mindkeep(place, 'warm', '--stop'))
  const place = computer(t)
  place.localDir = join(place.root, localName)
  await mindkeep(place, 'remember', CAR)
  return place
}

/** Runs the background process as a child, and gives a promise of its end as `ended`. */
async function startWarm(t, place) {
  const { command, args, ...options } = commandLine(place, ['warm'])
  const child = spawn(command, args, options)
  child.ended = once(child, 'exit')
  t.after(() => child.kill())
  await until(() => addresses(place).length > 0, 'an address')
  return child
}

test('hooks that start together share one process, which only the owner can reach, even from a long path', async (t) => {
  const place = await withCar(t, 'long'.repeat(40))
  await Promise.all(['a', 'b', 'c', 'd'].map((id) => told(place, prompt(id, 'My old Volvo'), CAR)))
  const [socket, ...others] = addresses(place)
  assert.deepEqual([statSync(socket).mode & 0o777, statSync(dirname(socket)).mode & 0o777, others], [0o600, 0o700, []])
  assert.equal((await mindkeep(place, 'status')).agents.warm, true)

  assert.deepEqual(await mindkeep(place, 'warm', '--stop'), { ended: 1 })
  assert.deepEqual([addresses(place), existsSync(dirname(socket))], [[], false])
})

test('the process ends when idle, and one that was killed is replaced with nothing sent twice', async (t) => {
  const place = await withCar(t)
  const { command, args, ...options } = commandLine(place, ['warm', '--idle', '100ms'])
  await run(command, args, options)
  assert.deepEqual([addresses(place), existsSync(join(place.localDir, 'warm'))], [[], true])

  const killed = await startWarm(t, place)
  await told(place, prompt('a', 'My old Volvo'), CAR)
  const [stale] = addresses(place)
  killed.kill('SIGKILL')
  await killed.ended
  await told(place, prompt('b', 'My old Volvo'), CAR)
  assert.equal(await hook(place, prompt('a', 'My old Volvo')), '')
  assert.equal(existsSync(stale), false)
})

test('a process that hangs costs a hook its deadline, and what it did not deliver is still to be sent', async (t) => {
  const place = await withCar(t)
  const hung = await startWarm(t, place)
  hung.kill('SIGSTOP')
  const missed = await hook(place, prompt('a', 'My old Volvo')).finally(() => hung.kill('SIGCONT'))
  assert.equal(missed, '')
  assert.match((await mindkeep(place, 'status')).agents.lastFailure, /not done within 2s/)
  await told(place, prompt('a', 'My old Volvo'), CAR)
})

test('after an upgrade, hooks do not go to the old program', async (t) => {
  const place = await withCar(t)
  mkdirSync(join(place.root, 'bin'))
  place.program = join(place.root, 'bin/mindkeep')
  copyFileSync(nativeCommand, place.program)
  const old = await startWarm(t, place)
  old.kill('SIGSTOP')
  copyFileSync(nativeCommand, `${place.program}.new`)
  renameSync(`${place.program}.new`, place.program)
  await told(place, prompt('a', 'My old Volvo'), CAR).finally(() => old.kill('SIGCONT'))
})

test('the process follows the store and the settings, and serves searches by meaning to hooks and commands', async (t) => {
  const place = await withCar(t)
  await told(place, prompt('a', 'My old Volvo'), CAR)
  await mindkeep(place, 'remember', 'The user cannot stand coriander')
  await mindkeep(place, 'config', 'set', 'embedding.modelPath', MODEL_PATH)
  const before = addresses(place)

  assert.equal((await mindkeep(place, 'recall', 'which car')).items[0].text, CAR)
  await told(place, prompt('a', 'Do I hate cilantro?'), 'coriander')
  await assert.rejects(mindkeep(place, 'remember', 'my password is Tr0ub4dor&3xyz'), /password/)
  assert.deepEqual(addresses(place), before)
})
