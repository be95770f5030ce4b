import assert from 'node:assert/strict'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { ToolListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js'
import { computer } from '../api/support.js'
import { connect, mindkeep } from './support.js'

const idIn = (text) => /\[(\w+)\]/.exec(text)[1]

async function served(t, place, ...flags) {
  const session = await connect(place, ...flags)
  t.after(() => session.client.close())
  return session
}

function repository({ root }, name) {
  mkdirSync(join(root, name, '.git'), { recursive: true })
  writeFileSync(join(root, name, '.git/config'), `[remote "origin"]\n\turl = https://example.com/lin/${name}.git\n`)
  return join(root, name)
}

test('the official client lists and calls every tool, on the store that the API uses', async (t) => {
  const place = computer(t)
  const keep = await place.open({ config: { language: 'en' } })
  const { client, say } = await served(t, place)

  const { tools } = await client.listTools()
  assert.deepEqual(tools.map(({ name }) => name).toSorted(), ['forget', 'memory', 'plan', 'recall', 'remember'])
  for (const { name, description, inputSchema } of tools) {
    const inDsh = keep.tools().find((tool) => tool.name === name)
    assert.deepEqual([description, inputSchema], [inDsh.description, inDsh.parameters])
  }

  const id = idIn(await say('remember', { text: 'The cat is called Tuanzi', tags: ['pet'] }))
  await keep.remember({ text: 'The pet insurance ends in May' })
  assert.match(await say('recall', { query: 'insurance' }), /ends in May/)
  await say('memory', { action: 'update', id, fields: { text: 'The cat is called Tangyuan' } })
  await say('forget', { id, note: 'Moved out' })
  await say('plan', { action: 'create', objective: 'Renew the insurance', steps: ['Compare offers'] })

  const { item } = await keep.memory({ action: 'get', id })
  assert.deepEqual([item.text, item.status], ['The cat is called Tangyuan', 'resolved'])
  assert.equal((await keep.memory({ action: 'history', id })).writes[0].by, 'agent')
  assert.match(keep.standing(), /Renew the insurance/)
})

test('a refusal is a result that the model can read, and the server goes on', async (t) => {
  const { client, say } = await served(t, computer(t))
  await assert.rejects(say('remember', { text: 'Tea', actor: 'person' }), /actor is not known/)
  await assert.rejects(say('recall'), /query is empty/)
  await assert.rejects(client.callTool({ name: 'export' }), /unknown tool/)
  assert.match(await say('remember', { text: 'Likes tea' }), /^Remembered/)
})

test('calls that arrive together are all saved', async (t) => {
  const place = computer(t)
  const { say } = await served(t, place)
  await Promise.all(Array.from({ length: 20 }, (_, n) => say('remember', { text: `Locker ${n}` })))
  assert.equal((await mindkeep(place, 'list')).items.length, 20)
})

test('an agent is briefed with the pins, and sees no project but that of its folder', async (t) => {
  const place = computer(t)
  const [shop, blog] = [repository(place, 'shop'), repository(place, 'blog')]
  const keep = await place.open()
  await keep.remember({ text: 'Allergic to peanuts', pin: true })
  await keep.remember({ text: 'The package manager is pnpm', kind: 'skill' }, { cwd: shop })
  const other = await keep.remember({ text: 'The package manager is yarn', kind: 'anchor' }, { cwd: blog })

  const { client, say } = await served(t, { ...place, root: shop })
  assert.match(client.getInstructions(), /call recall[^]*peanuts/)
  assert.doesNotMatch(client.getInstructions(), /yarn/)
  assert.match(await say('recall', { query: 'package manager' }), /^[^\n]*pnpm$/)
  await assert.rejects(say('memory', { action: 'get', id: other.id }), /No memory has the id/)
})

test('the settings name the tools, and keep out agents outside workspaceRoot', async (t) => {
  const place = computer(t)
  const workspace = repository(place, 'work')
  await (await place.open()).saveSettings({ toolPrefix: 'mk_', memory: false, workspaceRoot: workspace })
  await assert.rejects(mindkeep(place, 'mcp'), /outside workspaceRoot/)

  const { client } = await served(t, place, '--cwd', workspace)
  assert.deepEqual(
    (await client.listTools()).tools.map(({ name }) => name),
    ['mk_plan'],
  )
})

test("the project is that of the client's first root, whenever that changes, unless --cwd names one", async (t) => {
  const place = computer(t)
  const [shop, blog] = [repository(place, 'shop'), repository(place, '博客 2')]
  const roots = [join(place.root, 'gone'), shop, blog]
  const { say } = await served(t, { ...place, roots })
  await say('remember', { text: 'The package manager is pnpm', scope: 'project' })
  assert.equal((await mindkeep(place, 'list')).items[0].project, 'git:example.com/lin/shop')

  roots.splice(0, 2)
  assert.doesNotMatch(await say('recall', { query: 'package manager' }), /pnpm/)
  const fixed = await served(t, { ...place, roots }, '--cwd', shop)
  assert.match(await fixed.say('recall', { query: 'package manager' }), /pnpm/)
})

test('a server that was started in the home folder files no note about code as personal', async (t) => {
  const place = computer(t)
  const { say } = await served(t, place)
  for (const text of ['Tests run with vitest', '这个仓库用 pnpm', 'The user is allergic to peanuts']) {
    await say('remember', { text })
  }
  const { items } = await mindkeep(place, 'list', '--cwd', repository(place, 'shop'))
  assert.deepEqual(
    items.map(({ text }) => text),
    ['The user is allergic to peanuts'],
  )
})

test('a running server follows the settings, and says so when they cannot be read', async (t) => {
  const place = computer(t)
  const { client, say } = await served(t, place)
  const changed = new Promise((resolve) => client.setNotificationHandler(ToolListChangedNotificationSchema, resolve))
  await mindkeep(place, 'config', 'set', 'toolPrefix', 'mk_')
  await changed
  await assert.rejects(say('remember', { text: 'Likes tea' }), /unknown tool/)

  writeFileSync(join(place.localDir, 'settings.json'), '{"toolPrefix"')
  await assert.rejects(say('mk_remember', { text: 'Likes tea' }), /settings\.json/)
  writeFileSync(join(place.localDir, 'settings.json'), JSON.stringify({ language: 'zh' }))
  assert.match(await say('remember', { text: 'Likes tea' }), /^已记住/)
})

test('the instructions keep to 2,048 characters by whole lines, and leave to hooks what those send', async (t) => {
  const place = computer(t)
  const keep = await place.open()
  for (let n = 0; n < 6; n++) {
    await keep.remember({ text: `Pin ${n}: ${'🥜 nuts '.repeat(24)}end`, pin: true })
    await keep.plan({ action: 'create', objective: `Goal ${n}: ${'walk far '.repeat(20)}`, steps: ['Start'] })
  }
  assert.ok(keep.standing().length > 1900)
  const instructions = (await served(t, place)).client.getInstructions()
  assert.ok(instructions.length <= 2048 && instructions.length > 1500, String(instructions.length))
  assert.match(instructions, /call recall[^]*nuts end\n[^]*More did not fit/)
  assert.doesNotMatch((await served(t, place, '--hooked')).client.getInstructions(), /nuts|Goal/)
})
