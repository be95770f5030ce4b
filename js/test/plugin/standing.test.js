// The standing block and its changes, in real DSH.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { call, filling, HOUR, startHost } from '../host/index.js'
import { ALLERGY, assertHas, assertLacks, assertOnlyGrows, editByHand, sentBy } from './fixtures.js'

const PRESETS = ['standard', 'code', 'minimal', 'cordis']
const NAME = { text: '叫我小林 {{name}}', pin: true }
/** DSH compacts by itself at 80% of a window of a million tokens, and keeps the last 16% as it is. */
const NEARLY_FULL = 900_000
const LONGER_THAN_THE_KEPT_TAIL = 'word '.repeat(150_000)

test('pinned entries', async (t) => {
  const host = await startHost(t)
  const [allergy, name] = await host.store([ALLERGY, NAME])
  const chats = await Promise.all(PRESETS.map((preset) => host.chat({ preset })))
  const inEach = async (check) => {
    for (const chat of chats) await check(await chat.say('好的'))
  }

  await t.test('are in the first request under every preset', () =>
    inEach(({ request }) => assert.deepEqual([request.count(ALLERGY.text), request.count(NAME.text)], [1, 1])),
  )

  await t.test("come in the host's own snapshot", async () => {
    const snapshot = chats[0].requests[0].messages.find(({ content }) => content.includes(ALLERGY.text))
    assertHas(snapshot.content, 'Current runtime context')
  })

  await t.test('are sent singly when one is edited', async () => {
    editByHand(host.dir, '对花生过敏', '对芒果过敏')
    await inEach(({ request }) => assert.deepEqual([request.count('对芒果过敏'), request.count(NAME.text)], [1, 1]))
  })

  await t.test('are not sent again after a restart, or in a fork', async () => {
    await host.restart()
    chats.push(await chats[0].fork())
    await inEach((turn) => assert.equal(sentBy(turn), ''))
  })

  await t.test('are not repeated with a snapshot that the host resends for reasons of its own', async () => {
    await chats[0].command('/permission workspace-write')
    const { request } = await chats[0].say('好的')
    assert.equal(request.count('Current runtime context'), 2)
    assert.deepEqual([request.count(ALLERGY.text), request.count(NAME.text)], [1, 1])
    assert.equal(sentBy(await chats[0].say('好的')), '')
  })

  await t.test('that the model pinned itself are not sent back to it', async () => {
    const chat = await host.chat()
    await chat.say('记一下', call('remember', { text: '回答要简短', pin: true }))
    assert.equal((await chat.say('好的')).request.count('回答要简短'), 1)
    await host.outside((keep) => keep.forget({ text: '回答要简短', mode: 'delete' }))
  })

  await t.test('are withdrawn once, down to the last', async () => {
    await host.outside((keep) => keep.forget({ id: allergy, mode: 'delete' }))
    await host.outside((keep) => keep.memory({ action: 'update', id: name, fields: { pin: false } }))
    await inEach((turn) => {
      for (const id of [allergy, name]) assertHas(sentBy(turn), id)
      assertLacks(sentBy(turn), '过敏')
    })
    await inEach((turn) => assert.equal(sentBy(turn), ''))
    assertOnlyGrows(chats[0].requests.slice(0, 2))
  })
})

test('the agenda', async (t) => {
  const host = await startHost(t, { memories: [ALLERGY] })
  const plan = (input) => host.outside((keep) => keep.plan(input, { cwd: host.workspace }))
  const chat = await host.chat()

  await t.test('tells of a goal and a timer that the model made, when both are cancelled elsewhere', async () => {
    const goal = call('plan', { action: 'create', objective: '办签证', steps: ['拍照', '填表'] })
    await chat.say('安排一下', goal, call('plan', { action: 'timer', at: 'in 3 days', reason: '取护照' }))
    assert.doesNotMatch(sentBy(await chat.say('好的')), /办签证|拍照|取护照/)

    const { goals, timers } = await host.outside((keep) => keep.perform('agenda', {}))
    await plan({ action: 'abandon', plan_id: goals[0].id })
    await plan({ action: 'cancel', timer_id: timers[0].id })
    assert.match(sentBy(await chat.say('好的')), /办签证.*已放弃[^]*取护照/)
    assert.equal(sentBy(await chat.say('好的')), '')
  })

  await t.test('sends the steps that changed, and no pin, also to a turn that no person started', async () => {
    const steps = Array.from({ length: 10 }, (_, index) => `第${index + 1}章`)
    await plan({ action: 'create', objective: '写论文', steps })
    await chat.say('好的')
    for (const [index, step] of steps.slice(0, -1).entries()) {
      await plan({ action: 'done', step_id: index + 1 })
      const sent = sentBy(await (index % 2 ? chat.say('好的') : chat.notify('Go on.')))
      assertHas(sent, step)
      assertLacks(sent, '写论文')
    }
    assert.equal(chat.requests.at(-1).count(ALLERGY.text), 1)
  })

  await t.test('adds nothing to the tool steps of a turn while time passes', async () => {
    const steps = Array.from({ length: 12 }, (_, step) => async () => {
      await host.advance(HOUR / 4)
      return call('todo_write', { todos: [{ content: `Step ${step}`, status: 'in_progress' }] })
    })
    const turn = await chat.say('开始干活', ...steps)
    assert.equal(sentBy(turn), '')
    assertOnlyGrows(turn.requests)
  })

  await t.test('comes whole and as it stands after a kill and a compaction', async () => {
    await host.kill()
    await host.start()
    await chat.compact()
    const { request } = await chat.say('晚饭吃什么')
    assert.deepEqual([request.count(ALLERGY.text), request.count('写论文'), request.count('办签证')], [1, 1, 0])
  })

  await t.test('comes once after an automatic compaction', async () => {
    await chat.say('写长一点', LONGER_THAN_THE_KEPT_TAIL)
    await chat.say('再来', filling(NEARLY_FULL))
    const turn = await chat.say('晚饭吃什么')
    assert.ok(turn.events.some(({ type }) => type === 'compaction/summary'))
    for (const { request } of [turn, await chat.say('好的'), await chat.say('好的')]) {
      assert.deepEqual([request.count(ALLERGY.text), request.count('写论文')], [1, 1])
    }
  })
})
