// The tools, in real DSH.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { call, runCode, together, until } from '../host/index.js'
import { ALLERGY, assertHas, assertLacks, CAT, sharedHost } from './fixtures.js'

const { host, fill } = sharedHost()
const TOOLS = ['remember', 'recall', 'forget']
const TEMPLATES = '{{}} {{姓名}} {{.State}} {{model}}'

test('a model that reads only tool text can save, find and delete an entry', async () => {
  await fill([])
  const chat = await host.chat()
  await chat.say('记一下', call('remember', CAT))
  const [{ id }] = await host.entries()

  const { results } = await chat.say('找一下', call('recall', { query: '猫' }))
  for (const part of [id, CAT.text]) assertHas(results[0], part)

  const unattended = await chat.notify('Tidy up.', call('forget', { id, mode: 'delete' }))
  assert.match(unattended.results[0], /^Error/)
  assert.equal((await host.entries()).length, 1)

  await chat.say('删掉', call('forget', { id, mode: 'delete' }))
  assert.deepEqual(await host.entries(), [])
})

test('the tool list is the same after a restart, whatever language was stored meanwhile', async () => {
  await fill([])
  const chat = await host.chat()
  const before = await chat.say('记一下', call('remember', CAT))
  await host.restart()

  assert.deepEqual((await chat.say('还在吗')).request.tools, before.request.tools)
})

test('in code mode the tools are typed, and give values', async () => {
  await fill([])
  const chat = await host.chat({ preset: 'code' })
  const program = `
    const { id } = await tools.remember({ text: '${CAT.text}' })
    const { items } = await tools.recall({ query: '猫' })
    return items[0].id === id && items[0].text`

  const { request, results } = await chat.say('记一下', runCode(program))

  assertHas(results[0], CAT.text)
  // One schema keyword that the host does not know would turn all of a tool's arguments into `unknown`.
  for (const tool of TOOLS) assertHas(request.system, `${tool}: {`)
  assert.doesNotMatch(request.system, /^ {2}\w+: unknown;$/m)
})

test('template braces in stored text reach the model unchanged', async () => {
  const memories = [
    { text: `置顶 ${TEMPLATES}`, pin: true },
    { text: `邮件模板 ${TEMPLATES}`, tags: ['{{cwd}}'] },
  ]
  await fill(memories)

  for (const preset of ['standard', 'code', 'minimal']) {
    const { request } = await (await host.chat({ preset })).say('邮件模板是什么')
    for (const part of [...memories.map(({ text }) => text), '{{cwd}}']) assertHas(request.text, part)
  }
})

test('bad input gets an error that names the cause, and changes nothing', async (t) => {
  await fill([CAT])
  const chat = await host.chat()
  const stored = () => readFileSync(join(host.dir, 'memory.json'), 'utf8')
  const before = stored()
  const key = `sk-${'a1B2c3D4'.repeat(4)}`
  const cases = {
    'no text': [call('remember', {}), /text/],
    'blank text': [call('remember', { text: ' \n' }), /text/],
    'a number for text': [call('remember', { text: 7 }), /text/],
    'oversized text': [call('remember', { text: '长'.repeat(20_001) }), /20,?000/],
    'an unknown kind': [call('remember', { text: '爱喝茶', kind: 'mood' }), /mood/],
    'a weight out of range': [call('remember', { text: '爱喝茶', weight: 9 }), /weight/],
    'a secret': [call('remember', { text: `我的 key 是 ${key}` }), /key|密钥/i],
    'no query': [call('recall', {}), /query/],
    'an unknown id': [call('forget', { id: 'no-such-id' }), /no-such-id/],
  }

  for (const [name, [reply, cause]] of Object.entries(cases)) {
    await t.test(name, async () => {
      const [result] = (await chat.say('试试', reply)).results
      assert.match(result, /^Error: /)
      assert.match(result, cause)
      assertLacks(result, key)
      assert.equal(stored(), before)
    })
  }
})

test('subagents get no memories and no tools', async () => {
  await fill([ALLERGY, CAT])
  const chat = await host.chat()
  const before = host.model.requests.length
  const delegate = (prompt) => call('subagent', { description: 'Look it up', prompt, run_in_background: false })
  host.model.otherwise = ({ fresh }) =>
    fresh[0].content === '把猫的事记下来' ? call('remember', { text: '子代理写的' }) : 'Done.'

  await chat.say('分头去查', together(['猫叫什么', '猫多大', '猫吃什么', '猫在哪', '把猫的事记下来'].map(delegate)))

  const asked = () => host.model.requests.slice(before).filter(({ session }) => session !== chat.id)
  // From DSH 0.2 on they run in the background.
  await until(() => asked().length === 6, 'five subagents, of which one calls a tool')
  host.model.otherwise = 'OK.'
  const theirs = asked()
  assert.equal(new Set(theirs.map(({ session }) => session)).size, 5)
  for (const request of theirs) {
    for (const { text } of [ALLERGY, CAT]) assertLacks(request.system + request.text, text)
    assert.ok(!TOOLS.some((tool) => request.toolNames.includes(tool)))
  }
  assert.ok(theirs.some(({ text }) => /Error.*remember/.test(text)))
  assert.equal((await host.entries()).length, 2)
})

test('a conversation that opens in Chinese gets Chinese wording and tools at once, and others do not', async () => {
  await fill([{ text: 'Allergic to peanuts', pin: true }])
  const wordingOf = async (opening) => {
    const { request, blocks, results } = await (await host.chat()).say(opening, call('recall', { query: 'peanuts' }))
    const { description } = request.tools.find(({ name }) => name === 'recall')
    return [description, blocks[0], results[0]].map((text) => /\p{Script=Han}/u.test(text))
  }

  assert.deepEqual(await wordingOf('帮我看看 this stack trace from the CI run'), [true, true, true])
  assert.deepEqual(await wordingOf('What does 团子 mean?'), [false, false, false])
})
