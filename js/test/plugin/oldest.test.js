// The oldest DSH that is supported, and its conversations after an upgrade. `make test-release` runs every test on it.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { assertMainJob } from '../native/install.js'
import { call, CHOSEN, describeTurn, MINUTE, OLDEST, runCode, startHost, until } from '../host/index.js'
import { ALLERGY, assertHas, sentBy } from './fixtures.js'

test(`on DSH ${OLDEST}`, async (t) => {
  const host = await startHost(t, { version: OLDEST, memories: [ALLERGY] })
  const chat = await host.chat()

  await t.test('what one conversation remembers answers a question in the next', () => assertMainJob(host))

  await t.test('the tools work, directly and from a program, and their results are not sent again', async () => {
    const { results } = await chat.say(
      '记一下',
      call('remember', { text: '钢琴课在周四' }),
      call('remember', '{"text": "爱喝'),
    )
    assert.match(results[1], /^Error: .*(JSON|object|对象)/)
    assert.equal(sentBy(await chat.say('钢琴课是哪天')), '')

    const program = runCode(`return (await tools.recall({ query: '钢琴' })).items[0].text`)
    assertHas((await (await host.chat({ preset: 'code' })).say('查一下', program)).results[0], '周四')
  })

  await t.test('a pin is not repeated with a snapshot that the host resends', async () => {
    await chat.command('/permission workspace-write')
    await chat.say('好的')
    const { request } = await chat.say('好的')
    assert.deepEqual([request.count('Current runtime context'), request.count(ALLERGY.text)], [2, 1])
  })

  await t.test('a reminder wakes the conversation', async () => {
    await chat.say('提醒我', call('plan', { action: 'timer', at: '10分钟后', reason: '关烤箱' }))
    await host.advance(11 * MINUTE)
    await chat.command('/memory')
    const woken = async () => describeTurn(await chat.events(), []).notices[0]
    assertHas(await until(woken, 'the reminder', 90_000), '关烤箱')
    await chat.say('好的')
  })

  await t.test('a conversation goes on after an upgrade of DSH, and is sent nothing again', async () => {
    await host.stop()
    host.version = CHOSEN
    await host.start()
    const { request } = await chat.say('钢琴课是哪天')
    assert.deepEqual([request.count(ALLERGY.text), request.count('钢琴课在周四')], [1, 1])
  })
})
