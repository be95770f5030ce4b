// Past conversations, "remember this" and /memory learn, in one real DSH.
import assert from 'node:assert/strict'
import { globSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { acquireLock, releaseLock } from '../../src/store/lock.ts'
import { call, fail, NEWEST, startHost, until } from '../host/index.js'
import { assertHas, assertLacks } from '../plugin/fixtures.js'

test('past conversations in DSH', async (t) => {
  const host = await startHost(t, { version: NEWEST })
  const recall = async (query, chat) =>
    (await (chat ?? (await host.chat())).say('.', call('recall', { query, from: 'conversations' }))).results[0]
  const logFolder = ({ id }) => {
    const sessions = join(host.home, 'sessions')
    return join(
      sessions,
      readdirSync(sessions, { recursive: true }).find((path) => path.endsWith(id)),
    )
  }

  await host.configure({}, { disabled: true })
  const [early, doomed, torn] = [await host.chat(), await host.chat(), await host.chat()]
  writeFileSync(join(host.workspace, 'note.txt'), 'The platypus is in a file.')
  await doomed.say('My walrus is called Wilbur')
  await early.say('我对花生严重过敏', call('read', { file_path: join(host.workspace, 'note.txt') }), '点外卖时要备注。')
  await torn.say('A log that will not open')
  await host.stop()
  for (const name of readdirSync(logFolder(torn))) truncateSync(join(logFolder(torn), name), 20)
  await host.start()
  await host.configure({})

  await t.test('what was said before the plugin came is found, and no tool output is', async () => {
    assertHas(await recall('过敏'), '我对花生严重过敏\n> assistant: 点外卖时要备注。')
    assertLacks(await recall('platypus'), 'in a file')
    assert.equal((await host.route('snapshot')).value.conversations.logs.skipped, 1)
  })

  const stateDir = await host.outside((keep) => keep.places.stateDir)

  await t.test('the conversation that was spoken in last is read first, however early it began', () => {
    const shards = globSync(join(stateDir, 'conversations/*.shard')).map((path) => readFileSync(path))
    const turnOf = ({ id }) => Number(new RegExp(`"id":"${id}".*?"serial":(\\d+)`).exec(shards.join())[1])
    assert.ok(turnOf(early) < turnOf(doomed))
  })

  await t.test('a turn waits for no write', async () => {
    const [writer, chat] = [await host.chat(), await host.chat()]
    const claim = await acquireLock(join(stateDir, 'lock'), 10_000)
    const written = writer.command('/memory restore')
    const { recalls } = await chat.say('我之前说过我对什么过敏来着？')
    releaseLock(claim)
    await written
    assertHas(recalls.join(), 'past-')
    assertLacks((await chat.command('/memory')).text, 'did not answer')
  })

  await t.test('a new start reads no log that has not changed', async () => {
    const manifestAfterStart = async (config) => {
      await host.configure(config)
      assert.ok((await host.route('learnEstimate')).ok)
      return readFileSync(join(stateDir, 'conversations/manifest'), 'utf8')
    }
    assert.equal(await manifestAfterStart({ maxActive: 5 }), await manifestAfterStart({}))
  })

  await t.test("a subagent's task is not indexed", async () => {
    const task = { description: 'Look it up', prompt: 'Count every pangolin', run_in_background: false }
    await (await host.chat()).say('Delegate this', call('subagent', task))
    await until(() => host.model.requests.some(({ text }) => text.includes(task.prompt)), 'the subagent to start')
    assertLacks(await recall('pangolin'), 'pangolin')
  })

  await t.test('a title that cuts a secret short shows none of it', async () => {
    await (await host.chat()).say('请你看看，身份证110101199003077758，帮我填报名表')
    const found = await recall('报名表')
    assertHas(found, '帮我填报名表')
    assertLacks(found, '110101')
  })

  await t.test('a question about the past is pointed to the passage, once', async () => {
    const chat = await host.chat()
    const [pointer] = (await chat.say('我之前说过我对什么过敏来着？')).recalls
    assertLacks(pointer, '花生')
    assert.deepEqual((await chat.say('我之前说过我对什么过敏来着？')).recalls, [])
    assertHas(await recall(/past-[\w-]+/.exec(pointer)[0], chat), '花生')
  })

  await t.test('nothing said off the record is found, in the conversation or its fork', async () => {
    const chat = await host.chat()
    await chat.say('The narwhal is on the record')
    await chat.command('/memory off')
    await chat.say('The axolotl is private', 'The axolotl, I see.')
    await (await chat.fork()).say('The axolotl in a fork')
    await chat.command('/memory on')
    await chat.say('The quokka is on the record')
    for (const restart of [false, true]) {
      if (restart) {
        await host.stop()
        rmSync(join(host.localDir, 'stores'), { recursive: true })
        await host.start()
      }
      assertLacks(await recall('axolotl'), 'axolotl')
      assertHas(await recall('quokka'), 'quokka is on')
      assert.equal((await recall('narwhal')).split('user: The narwhal').length, 2)
    }
  })

  await t.test("a conversation's own words are found once they are compacted", async () => {
    const chat = await host.chat()
    await chat.say(`The capybara is early. ${'Padding. '.repeat(300)}`)
    assertLacks(await recall('capybara', chat), 'capybara')
    await chat.compact()
    assertHas(await recall('capybara', chat), 'capybara is early')
  })

  await t.test('a conversation whose log is deleted leaves the index', async () => {
    const chat = await host.chat()
    assertHas(await recall('walrus', chat), 'Wilbur')
    rmSync(logFolder(doomed), { recursive: true })
    await until(async () => !(await recall('walrus', chat)).includes('Wilbur'), 'the conversation to leave')
  })

  await t.test('deleting a memory hides the exchanges that saved and deleted it', async () => {
    const chat = await host.chat()
    await chat.say('The ibex is unrelated')
    await chat.say('My tiny lizard bit me', call('remember', { text: 'The user keeps a gecko' }))
    assertHas(await recall('lizard'), 'bit me')
    await chat.say('The okapi is unrelated')
    await chat.say('Drop the reptile note', call('forget', { text: 'The user keeps a gecko', mode: 'delete' }))
    for (const word of ['lizard', 'reptile']) assertLacks(await recall(word), word)
    for (const word of ['ibex', 'okapi']) assertHas(await recall(word), word)
  })

  await t.test('a request to remember reaches the model with the message, and /remember needs no model', async () => {
    const chat = await host.chat()
    assertHas((await chat.say('Remember that my daughter is called Mia')).request.text, 'Save it with remember')
    const before = host.model.requests.length
    assert.equal((await chat.command('/remember My daughter is called Mia')).kind, 'success')
    assert.equal((await chat.command('/remember')).kind, 'error')
    assert.equal(host.model.requests.length, before)
    assert.deepEqual(
      (await host.entries()).map(({ text }) => text),
      ['My daughter is called Mia'],
    )
  })

  await t.test('/memory learn tells the cost, stops, shows a failure, and stores only what is approved', async () => {
    const chat = await host.chat()
    const learn = async (words = '') => (await chat.command(`/memory learn ${words}`)).text
    const before = host.model.requests.length
    assert.match(await learn(), /costs about \d+ tokens/)
    assert.equal(host.model.requests.length, before)

    host.model.otherwise = () => new Promise(() => {})
    await host.route('learnStart')
    await until(() => host.model.requests.length > before, 'the first request')
    assert.match(await learn('stop'), /^Conversations to read/)

    host.model.otherwise = fail(400)
    assertHas(await learn('start'), 'The model failed')
    host.model.otherwise = ({ text }) => {
      const source = /\[(\d+)\] [\d-]+\n> user: 我对花生严重过敏/.exec(text)?.[1]
      assertLacks(text, 'axolotl')
      return JSON.stringify(
        source ? [{ text: '用户对花生过敏', cues: ['点外卖'], source }, { text: '用户是宇航员' }] : [],
      )
    }
    assert.match(await learn('start'), /1\. 用户对花生过敏[^]*2\. 用户是宇航员[^]*Tokens used so far: [1-9]/)
    assert.equal((await host.entries()).length, 1)

    await learn('keep 1')
    const [learned] = await host.entries()
    assert.deepEqual([learned.text, learned.cues, learned.conversation], ['用户对花生过敏', ['点外卖'], early.id])
    await learn('undo')
    assert.equal((await host.entries()).filter(({ status }) => status === 'active').length, 1)
  })
})
