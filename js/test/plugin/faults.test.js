// The plugin beside other plugins, and in a host that is not as it expects.
import assert from 'node:assert/strict'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { Guard, PATIENCE_MS } from '../../lib/plugin/guard.js'
import { computer } from '../api/support.js'
import { call } from '../host/index.js'
import { ALLERGY, assertHas, assertLacks, CAT, sharedHost } from './fixtures.js'

const plugins = ['old', 'odd'].map((name) => new URL(`../host/neighbours/${name}.js`, import.meta.url))
const { host, fill } = sharedHost({ plugins, config: { language: 'en' } })
const status = async () => (await (await host.chat()).command('/memory')).text

test('beside a plugin that owns the name remember, ours answers and the status says to remove the other', async () => {
  await (await host.chat()).say('记一下', call('remember', CAT))

  assert.equal((await host.entries())[0].text, CAT.text)
  assert.match(await status(), /remember.*Remove that plugin/)
})

test('a step that another plugin refused stays refused', async () => {
  await fill([ALLERGY])
  assert.deepEqual((await (await host.chat()).attempt('refuse')).requests, [])
})

test('a history that cannot be read fails no turn, and shows in the status', async () => {
  await (await host.chat()).say('hide the history')
  assertHas(await status(), 'deriveMessages')
})

test('a conversation whose log cannot be read is off the record until the person says otherwise', async () => {
  await fill([ALLERGY])
  const cwd = join(host.workspace, 'no-log')
  mkdirSync(cwd)
  const chat = await host.chat({ cwd })

  const { request, notices } = await chat.say('记一下', call('remember', CAT))
  assertLacks(request.text, ALLERGY.text)
  assert.equal((await host.entries()).length, 1)
  for (const told of [notices[0], await status()]) assertHas(told, 'cannot read this conversation')
  assert.deepEqual((await chat.say('嗯')).notices, [])

  await chat.command('/memory on')
  assertHas((await chat.say('嗯')).request.text, ALLERGY.text)
})

test("the browser's time zone holds, also in a turn with no person", async () => {
  const chat = await host.chat({ timeZone: 'Pacific/Kiritimati' })
  await chat.say('Hello')
  await chat.notify('Go on.', call('plan', { action: 'timer', at: '2099-01-01 09:00', reason: 'Call home' }))

  const { timers } = await host.outside((keep) => keep.perform('agenda', {}))
  assert.equal(new Date(timers[0].at).toISOString(), '2098-12-31T19:00:00.000Z')
})

test('work that never ends holds a turn up only so long, and the status says so in the language that is set', async (t) => {
  const keep = await computer(t).open({ config: { language: 'zh' } })
  t.mock.timers.enable({ apis: ['setTimeout'] })
  const waiting = new Guard(keep).wait(() => new Promise(() => {}))
  t.mock.timers.tick(PATIENCE_MS)
  t.mock.timers.reset()

  assert.equal(await waiting, undefined)
  const [{ code, message }] = (await keep.status()).faults
  assert.equal(code, 'too_slow')
  assert.match(message, /没有响应/)
})
