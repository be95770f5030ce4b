// Heartbeats and reminders in real DSH.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { call, DAY, fail, HOUR, MINUTE, startHost, until } from '../host/index.js'
import { assertHas } from '../plugin/fixtures.js'
import { aWhile, CREATE, NOON, noticesIn, woken } from './fixtures.js'

/** 120 ms, so that a wake that should not come has every chance to. */
const EAGER = { intervalMinutes: 0.002 }

const nextWake = (host) => host.outside((keep) => keep.nextWake())
const reasonIs = (host, reason) => until(async () => (await nextWake(host)).reason === reason, `the reason ${reason}`)

test('an idle conversation', async (t) => {
  const host = await startHost(t, { ...NOON, config: EAGER, memories: [{ text: '我家猫叫团子' }] })
  const older = await host.chat()
  await older.say('你好')
  const chat = await host.chat()

  await t.test('with nothing to do is not woken', async () => {
    await chat.say('猫叫什么')
    await reasonIs(host, 'nothing_to_do')
    await aWhile()
    assert.equal(host.model.requests.length, 2)
  })

  await t.test('with an open step is woken until no step is left, and an older one is not', async () => {
    const done = call('plan', { action: 'done' })
    await chat.say('帮我收拾阁楼', CREATE, 'OK.', done, 'OK.', done)
    assert.match((await woken(chat, 2))[0], /^\[心跳\] 现在是 12:0\d/)
    await reasonIs(host, 'nothing_to_do')
    await aWhile()
    assert.equal((await noticesIn(chat)).length, 2)
    assert.equal(older.requests.length, 1)
  })

  await t.test('is still the one woken after a reload, and not while it is off the record', async () => {
    await host.configure({ ...EAGER, maxGoalsShown: 4 })
    await reasonIs(host, 'nothing_to_do')
    const remind = (reason) => host.outside((keep) => keep.plan({ action: 'timer', at: 'in 1 second', reason }))
    await remind('浇花')
    assertHas((await woken(chat, 3))[2], '浇花')

    await chat.command('/memory off')
    await remind('喂猫')
    assertHas((await woken(older))[0], '喂猫')
    await chat.command('/memory on')
  })

  await t.test('still opens after the plugin is uninstalled', async () => {
    await host.stop()
    await host.uninstall()
    await host.start()
    const { request } = await chat.say('还在吗')
    assertHas(request.text, '[心跳]')
    assert.ok(!request.toolNames.includes('plan'))
  })
})

test('on a host in UTC, for a user in Shanghai at 00:30', async (t) => {
  const host = await startHost(t, { now: Date.parse('2027-03-02T00:30:00+08:00'), env: { TZ: 'UTC' } })
  const chat = await host.chat({ timeZone: 'Asia/Shanghai' })

  await t.test('a timer is read in their zone, and fires once, late, after sleep', async () => {
    const { results } = await chat.say('提醒我', call('plan', { action: 'timer', at: '今天 18:00', reason: '取快递' }))
    assertHas(results[0], '2027-03-02 18:00 +08:00')
    await host.advance(20.5 * HOUR)
    await until(() => chat.requests.length === 3, 'the wake')
    assert.match(chat.requests[2].text, /现在是 2027-03-02 21:00.*\n.*2027-03-02 18:00:00 取快递/)

    await until(() => host.outside(async (keep) => (await keep.perform('agenda', {})).timers[0].firedAt), 'the record')
    await host.kill()
    await host.start()
    await chat.resume()
    await aWhile()
    assert.equal(chat.requests.length, 3)
  })

  await t.test('the heartbeat tool outlives a restart, and time switched off does not count', async () => {
    const { results } = await chat.say('过会儿叫我', call('heartbeat', { idleMinutes: 0.1 }))
    assertHas(results[0], '0.1 分钟')
    await host.kill()
    await host.start()
    await host.advance(30 * MINUTE)
    const before = chat.requests.length
    await chat.resume()
    await aWhile()
    assert.equal(chat.requests.length, before)
    await until(() => chat.requests.length > before, 'the wake')
    assertHas(chat.requests.at(-1).text, '这是你自己要求的唤醒')
    await reasonIs(host, 'nothing_to_do')
  })
})

test('with no conversation to wake, a promise rides on the next message, once', async (t) => {
  const host = await startHost(t, {
    ...NOON,
    config: { wake: 'off' },
    memories: [{ text: '还梯子', dueAt: 'in 1 hour' }],
  })
  await host.advance(2 * HOUR)
  const chat = await host.chat()
  await chat.notify('A job has finished')
  assert.deepEqual(await noticesIn(chat), [])
  assert.match((await chat.say('你好')).request.text, /\[提醒\].*\n.*还梯子/)
  await chat.say('好的')
  assert.equal((await noticesIn(chat)).length, 1)
  assert.equal(chat.requests.length, 3)
})

test('a reminder', async (t) => {
  const host = await startHost(t, NOON)
  const chat = await host.chat()

  await t.test('that is due during an outage arrives after it, and so does the next', async () => {
    const timer = (at, reason) => call('plan', { action: 'timer', at, reason })
    await chat.say('提醒我', timer('12:30', '吃药'), timer('15:30', '接孩子'))
    host.model.otherwise = fail(401)
    for (const [tries, minutes] of [30, 1, 2, 4].entries()) {
      await host.advance(minutes * MINUTE)
      await woken(chat, tries + 1)
      await until(async () => (await nextWake(host)).delayedBy === 'failing', 'the pause')
    }
    host.model.otherwise = 'OK.'
    await host.advance(8 * MINUTE)
    assert.match((await woken(chat, 5))[4], /失败.*\n.*吃药/)
    await host.advance(3 * HOUR)
    assert.match((await woken(chat, 6))[5], /^[^药]*接孩子[^药]*$/)
    await reasonIs(host, 'nothing_to_do')
  })

  await t.test('that is weekly fires in two successive weeks after a restart with no conversation open', async () => {
    const { results } = await chat.say(
      '每周提醒我',
      call('plan', { action: 'timer', at: '每周五下午5点', reason: '交周报' }),
    )
    assert.match(results[0], /2027-03-05 17:00.*每周五 17:00/)
    await until(async () => (await nextWake(host)).reason === 'due', 'the clock')
    for (const [week, day] of ['03-05', '03-12'].entries()) {
      await (week === 0 ? host.stop() : host.kill())
      await host.start()
      assert.equal(await host.ask('isOpen', chat.id), false)
      const before = chat.requests.length
      await host.advance(week === 0 ? 3 * DAY + 2 * HOUR : 7 * DAY)
      await until(() => chat.requests.length > before, 'the wake')
      assertHas((await woken(chat, 7 + week)).at(-1), `2027-${day} 17:00:00 交周报`)
      await until(async () => (await nextWake(host)).at?.slice(5, 10) > day, 'the record')
    }
  })

  await t.test('that woke a closed conversation is mentioned once in the one that the person uses next', async () => {
    const next = await host.chat()
    await next.say('早')
    await next.say('好的')
    assert.deepEqual(
      (await noticesIn(next)).map((text) => /只需提一句。\n.*交周报/.test(text)),
      [true],
    )
  })

  await t.test('is left for a person by a headless run that prints to no terminal', async () => {
    await host.stop()
    await host.store([{ text: '还梯子', dueAt: '2020-01-01 09:00' }])
    await host.headless('写一条提交说明')
    assert.doesNotMatch(host.model.requests.at(-1).text, /\[提醒\]/)
    await host.start()
    await chat.say('你好')
    assertHas((await noticesIn(chat)).at(-1), '还梯子')
  })
})
