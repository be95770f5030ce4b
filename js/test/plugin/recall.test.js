// Send-once recall, in real DSH.
import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { call, DAY, HOUR, MINUTE, runCode, startHost, together, until } from '../host/index.js'
import { assertHas, assertLacks, assertOnlyGrows, CAT, editByHand, personalNotes, sentBy } from './fixtures.js'

const SUBJECTS = ['数学', '英语', '政治', '专业课', '复试', '报名']
const ASPECTS = ['教材已经买齐', '每周模拟一次', '笔记放在蓝色文件夹', '网课看到第三章', '目标是一百二十分']

/** A conversation that is past its first message, so that only a topic match can bring an entry in. */
async function chatUnderWay(host, memories, options) {
  const chat = await host.chat(options)
  await chat.say('你好')
  return { chat, ids: await host.store(memories) }
}

test('among 2,000 entries, what was remembered before a restart answers a question in a new conversation', async (t) => {
  const host = await startHost(t)
  await (await host.chat()).say('我家猫叫团子，记一下', call('remember', CAT))
  await host.advance(10 * DAY)
  await host.outside((keep) => keep.import(personalNotes(2000)))
  await host.restart()

  const asked = await (await host.chat()).say('我的猫叫什么名字？')
  assertHas(asked.recalls[0], CAT.text)
  assert.equal(asked.request.count(CAT.text), 1)

  const chat = await host.chat()
  await t.test('twenty idle remarks over three hours, and a restart, bring one recall message', async () => {
    const recalls = []
    for (let turn = 0; turn < 20; turn++) {
      if (turn === 10) await host.restart()
      recalls.push(...(await chat.say('嗯')).recalls)
      await host.advance((3 * HOUR) / 20)
    }
    assert.equal(recalls.length, 1)
  })

  await t.test("an hour's silence brings entries that the model has not seen", async () => {
    await host.advance(61 * MINUTE)
    assert.equal((await chat.say('嗯')).recalls.length, 1)
  })
})

test('twenty turns on one topic send no entry twice, and an edit once', async (t) => {
  const texts = SUBJECTS.flatMap((subject) => ASPECTS.map((aspect) => `考研${subject}的${aspect}`))
  const host = await startHost(t, { memories: texts.map((text) => ({ text })) })
  const chat = await host.chat()
  const talk = async (turns) => {
    for (let turn = 0; turn < turns; turn++) await chat.say(`考研${SUBJECTS[turn % SUBJECTS.length]}准备得怎么样`)
  }

  await talk(7)
  editByHand(
    host.dir,
    texts.find((text) => chat.requests.at(-1).count(text)),
    '考研改到后年再说',
  )
  await talk(7)
  await host.restart()
  await talk(6)

  assertOnlyGrows(chat.requests)
  const last = chat.requests.at(-1)
  assert.ok(texts.filter((text) => last.count(text) === 1).length > SUBJECTS.length)
  assert.deepEqual(
    texts.filter((text) => last.count(text) > 1),
    [],
  )
  assert.equal(last.count('考研改到后年再说'), 1)
})

test('in a conversation under way', async (t) => {
  const host = await startHost(t)
  const { chat, ids } = await chatUnderWay(host, [CAT, { text: '自行车停在地库' }, { text: '钢琴课在周四' }])

  await t.test('a turn that no person started is never the query', async () => {
    assert.deepEqual((await chat.notify('猫叫什么')).recalls, [])
    assert.deepEqual((await chat.say('嗯')).recalls, [])
  })

  await t.test('a question brings its entry and no other', async () => {
    const { recalls } = await chat.say('猫叫什么')
    assertHas(recalls[0], CAT.text)
    assertLacks(recalls[0], '自行车')
  })

  await t.test('a fork knows what its parent had been sent', async () => {
    assert.deepEqual((await (await chat.fork()).say('猫叫什么')).recalls, [])
  })

  await t.test('an entry that the recall tool showed is not sent again', async () => {
    await chat.say('查一下', call('recall', { query: '自行车' }))
    assert.deepEqual((await chat.say('自行车停在哪')).recalls, [])
  })

  await t.test('an entry that compaction took away is sent again', async () => {
    await chat.compact()
    assert.equal((await chat.say('猫叫什么')).request.count(CAT.text), 1)
  })

  await t.test('a deleted entry is withdrawn once, by its id alone', async () => {
    await host.outside((keep) => keep.forget({ id: ids[0], mode: 'delete' }))
    const { recalls } = await chat.say('嗯')
    assertHas(recalls[0], ids[0])
    assertLacks(recalls[0], CAT.text)
    assert.deepEqual((await chat.say('嗯')).recalls, [])
  })

  await t.test('an entry that the model saved is not sent back, and is withdrawn once', async () => {
    await chat.say('记一下', call('remember', { text: '护照放在书房抽屉' }))
    assertLacks(sentBy(await chat.say('护照放在哪')), '书房')
    const { id } = await host.outside((keep) => keep.forget({ text: '护照放在书房抽屉', mode: 'delete' }))
    assertHas(sentBy(await chat.say('嗯')), id)
    assert.equal(sentBy(await chat.say('嗯')), '')
  })

  await t.test('a long entry that was read whole is corrected where it changed', async () => {
    const [id] = await host.store([{ text: `部署手册：${'先备份再升级。'.repeat(80)}端口是 8080` }])
    await chat.say('看看', call('memory', { action: 'get', id }))
    editByHand(host.dir, '端口是 8080', '端口是 9090')
    assertHas(sentBy(await chat.say('嗯')), '端口是 9090')
    assert.equal(sentBy(await chat.say('嗯')), '')
  })

  await t.test('a write from a version that the person has since corrected is refused', async () => {
    const [id] = await host.store([{ text: '降压药每天 5 毫克' }])
    const update = (text) => ({ action: 'update', id, fields: { text } })
    await chat.say('降压药每天吃多少')
    await host.restart()
    const { results } = await chat.say('改成早上吃', async () => {
      await host.outside((keep) => keep.memory(update('降压药每天 10 毫克')))
      await host.advance(2 * HOUR)
      return call('memory', update('降压药每天早上 5 毫克'))
    })
    assert.match(results[0], /^Error[^]*10 毫克/)
  })

  await t.test('the record of what was sent keeps its words, until the entry is deleted from anywhere', async () => {
    const [id] = await host.store([{ text: '车位号是 B217' }])
    const record = async () => JSON.stringify((await host.route('snapshot', { items: false })).value.injected)
    await chat.say('我的车位号是多少')
    editByHand(host.dir, 'B217', 'C330')
    for (const part of [chat.id, 'B217']) assertHas(await record(), part)
    await host.outside((keep) => keep.forget({ id, mode: 'delete' }))
    assertLacks(await record(), 'B217')
  })

  await t.test('in code mode only what a program printed counts as seen', async () => {
    const memories = ['花盆放在阳台', '滑板存在地下室', '围棋课在周六'].map((text) => ({ text }))
    const { chat: coding } = await chatUnderWay(host, memories, { preset: 'code' })
    const program = `await tools.recall({ query: '花盆' }); return (await tools.recall({ query: '滑板' })).message`
    await coding.say('查一下', runCode(program), runCode(`return tools.recall({ query: '围棋' })`))

    assert.deepEqual((await coding.say('围棋课是哪天')).recalls, [])
    assert.deepEqual((await coding.say('滑板存在哪')).recalls, [])
    assertHas((await coding.say('花盆放在哪')).recalls[0], '阳台')
  })
})

test('after a tool call', async (t) => {
  const host = await startHost(t)
  const fixOf = (n) => ({
    text: `ClickHouse error TOO_MANY_PARTS_${n}: raise the batch size to ${n}000 rows and retry the insert`,
  })
  const read = (n) => {
    writeFileSync(
      join(host.workspace, `${n}.log`),
      `starting\nDB::Exception: insert failed (TOO_MANY_PARTS_${n})\nstopped`,
    )
    return call('read', { file_path: `${n}.log` })
  }
  const [{ chat }, secret, limited] = [await chatUnderWay(host, []), await host.chat(), await host.chat()]
  const { chat: switchedOff } = await chatUnderWay(host, [])
  await limited.say('Hello')
  await host.store([1, 2, 3, 4, 5, 6, 7].map(fixOf))

  await t.test('a known error in a log brings its fix into the next request, once', async () => {
    const { requests } = await chat.say('Look at it', together([read(1), read(1)]), read(1))
    assert.deepEqual(
      requests.map((request) => request.count(fixOf(1).text)),
      [0, 1, 1],
    )
    assert.equal((await chat.say('Again', read(1))).requests[1].count(fixOf(1).text), 1)
  })

  await t.test('the steps of one turn add at most 4 entries and 600 characters', async () => {
    const { recalls } = await limited.say('Go on', together([2, 3, 4].map(read)), ...[5, 6, 7].map(read))
    const entries = recalls.join('\n').match(/^- \[/gm).length
    assert.ok(entries > 1 && entries <= 4 && recalls.join('').length <= 600, recalls.join('\n'))
  })

  await t.test('nothing is added off the record, for a subagent, or with injectOnTools off', async () => {
    const asked = host.model.requests.length
    await secret.command('/memory off')
    await secret.say('Look at it', read(7))
    host.model.otherwise = ({ fresh }) => (fresh[0].content === 'Read the log' ? read(7) : 'Done.')
    await chat.say(
      'Delegate',
      call('subagent', { description: 'Read', prompt: 'Read the log', run_in_background: false }),
    )
    const isSubagents = ({ messages, text }) => messages[0].content === 'Read the log' && text.includes('insert failed')
    await until(() => host.model.requests.some(isSubagents), 'the subagent to read the log')
    await host.outside((keep) => keep.saveSettings({ injectOnTools: false }))
    await switchedOff.say('Look at it', read(7))

    const requests = host.model.requests.slice(asked)
    const readers = requests.filter((request) => request.count('(TOO_MANY_PARTS_7)')).map(({ session }) => session)
    assert.equal(new Set(readers).size, 3)
    for (const request of requests) assertLacks(request.text, fixOf(7).text)
  })
})
