// Today's package on a home that release 0.1.0 has used. record-home.js made it, and says what was done there.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { Chat } from '../host/chat.js'
import { DAY, describeTurn, Host, MINUTE, until } from '../host/index.js'
import { makeRepository, putBack } from './recorded-home.js'

const RECORDED = join(import.meta.dirname, '../../../testdata/version1/home')
const shown = JSON.parse(readFileSync(join(RECORDED, 'shown.json'), 'utf8'))

class UpgradedHost extends Host {
  async start() {
    await makeRepository(this)
    putBack(RECORDED, this)
    await super.start()
  }
}

test('what release 0.1.0 stored opens whole', async (t) => {
  const host = new UpgradedHost()
  t.after(() => host.close())
  await host.launch({ now: shown.now + MINUTE, env: { TZ: 'Asia/Shanghai' } })
  const chatOf = (sessionId) => new Chat(host, { sessionId, agentPreset: 'standard', cwd: host.workspace })
  const [chat, hidden] = [chatOf(shown.chat), chatOf(shown.hidden)]

  await t.test('its memories, agenda and settings are as it showed them', async () => {
    const { items, settings, problems, faults } = (await host.route('snapshot')).value
    const stored = ({ rev: _rev, strength: _strength, falloutInDays: _days, ...fields }) => fields
    assert.equal(items.length, shown.items.length)
    assert.partialDeepStrictEqual(items, shown.items.map(stored))
    assert.partialDeepStrictEqual((await host.route('agenda')).value, { goals: shown.goals, timers: shown.timers })
    assert.partialDeepStrictEqual(settings, {
      injectLimit: 9,
      quietHours: '22:00-07:00',
      decayHalfLifeDays: { event: 20 },
    })
    assert.deepEqual([problems, faults], [[], []])
  })

  await t.test('its conversation goes on, is sent no memory again, and is told of a change', async () => {
    const { request } = await chat.say('猫叫什么来着？')
    assert.deepEqual([request.count('用户对花生过敏'), request.count('用户的猫叫团子')], [1, 1])

    const { id } = shown.items.find(({ text }) => text === '用户的猫叫团子')
    await host.route('item', { id, text: '用户的猫叫年糕' })
    assert.match((await chat.say('好的')).recalls.join(), /用户的猫叫年糕/)
  })

  await t.test('what was said is found, unless it was off the record, which still holds', async () => {
    const found = async (query) => (await host.route('passages', { query })).value.passages.length
    await until(() => found('青海湖骑车'), 'the old conversations to be indexed')
    assert.equal((await hidden.say('我的猫叫什么？')).request.count('用户的猫'), 0)
    assert.equal(await found('偷偷准备求婚'), 0)
  })

  await t.test('its timer rings', async () => {
    await host.advance(4 * DAY)
    await chat.say('在吗')
    assert.match(describeTurn(await chat.events(), []).notices.join(), /检查跳转/)
  })
})
