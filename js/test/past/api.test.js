// Past conversations through the public API, on real files.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { computer } from '../api/support.js'
import { MODEL, MODEL_PATH } from '../embedding/fixtures.js'
import { mindkeep } from '../native/support.js'

const AT = Date.parse('2026-03-02T10:00:00Z')

const chat = (id, ...said) => ({
  id,
  title: `About ${id}`,
  messages: said.map((text, index) => ({ role: index % 2 ? 'assistant' : 'user', text, at: AT + index })),
})

async function found(keep, query, caller) {
  const { passages } = await keep.recall({ query, from: 'conversations', ...caller })
  return passages.map(({ conversation }) => conversation)
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).flatMap((entry) =>
    entry.isFile() ? join(entry.parentPath, entry.name) : [],
  )

const isOnDisk = (root, text) => filesIn(root).some((path) => readFileSync(path).includes(text))

test('what one process adds, another finds, and the tool finds it unasked', async (t) => {
  const pc = computer(t)
  const [writer, reader] = [await pc.open(), await pc.open()]
  await writer.conversations.add(chat('food', '我对花生严重过敏', '点外卖时要备注。'))
  const { message } = await reader.callTool('recall', { query: '过敏' }, { actor: 'agent' })
  assert.match(message, /About food\n> user: 我对花生严重过敏/)
  assert.equal((await reader.recall({ query: '过敏' })).passages, undefined)
  await writer.conversations.remove('food')
  assert.deepEqual(await found(reader, '过敏'), [])
})

test('a long conversation goes in whole, and its next version replaces it', async (t) => {
  const keep = await computer(t).open()
  const said = Array.from({ length: 3000 }, (_, index) => `ticket ${100_000 + index} ${'pad '.repeat(50)}`)
  const adding = [
    keep.conversations.add(chat('long', ...said)),
    keep.conversations.add(chat('long', ...said.slice(0, -2))),
  ]
  await keep.settled()
  assert.deepEqual(await Promise.all(adding), [{ passages: 1500 }, { passages: 1499 }])
  assert.equal((await keep.status()).conversations.passages, 1499)
  assert.deepEqual([await found(keep, '102997'), await found(keep, '102998')], [['long'], []])
})

test('a search that cannot wait for the logs to be read says so', async (t) => {
  const keep = await computer(t).open()
  const search = async () => (await keep.callTool('recall', { query: 'walrus' }, { actor: 'agent' })).message
  keep.conversations.reader = { catchUp: () => sleep(60_000, undefined, { signal: t.signal }).catch(() => {}) }
  assert.match(await search(), /still being read/)
  keep.conversations.reader = { catchUp: async () => {} }
  assert.doesNotMatch(await search(), /still being read/)
})

test('scope and workspaceRoot apply', async (t) => {
  const pc = computer(t)
  const [a, b] = ['a', 'b'].map((name) => join(pc.root, name))
  for (const folder of [a, b]) mkdirSync(join(folder, '.git'), { recursive: true })
  const keep = await pc.open()
  await keep.conversations.add({ ...chat('a', 'walrus'), cwd: a })
  await keep.conversations.add(chat('nowhere', 'narwhal'))
  assert.deepEqual([await found(keep, 'walrus', { cwd: a }), await found(keep, 'walrus', { cwd: b })], [['a'], []])

  const fenced = await pc.open({ config: { workspaceRoot: a } })
  await fenced.conversations.add({ ...chat('b', 'penguin'), cwd: b })
  assert.deepEqual([await found(fenced, 'penguin'), await found(fenced, 'narwhal', { cwd: a })], [[], []])
  await keep.conversations.add({ ...chat('earlier', 'puffin'), cwd: b })
  assert.deepEqual(await found(fenced, 'puffin', { cwd: b }), [])
})

test('what a deleted or erased memory said is on no disk, even after the local folder is lost', async (t) => {
  const pc = computer(t)
  const chats = [
    chat('food', 'I am badly allergic to peanuts'),
    chat('health', 'My insulin dose is 12 units'),
    chat('pet', 'walrus'),
  ]
  let keep = await pc.open()
  for (const conversation of chats.slice(1)) await keep.conversations.add(conversation)
  const allergy = await keep.remember({ text: 'The user is allergic to peanuts' })
  const dose = await keep.remember({ text: "The user's insulin dose is 12 units" })
  await keep.forget({ id: allergy.id, mode: 'delete' })
  await keep.erase({ ids: [dose.id] })
  await keep.conversations.add(chats[0])
  assert.ok(!isOnDisk(pc.root, 'badly') && !isOnDisk(pc.root, 'insulin'))

  await keep.close()
  rmSync(pc.localDir, { recursive: true })
  keep = await pc.open()
  for (const conversation of chats) await keep.conversations.add(conversation)
  assert.deepEqual(
    [await found(keep, 'peanuts'), await found(keep, 'insulin'), await found(keep, 'walrus')],
    [[], [], ['pet']],
  )

  await keep.erase({ all: true })
  await keep.conversations.add(chats[2])
  assert.ok(!isOnDisk(pc.root, 'walrus'))
})

test('an index of junk is replaced', async (t) => {
  const pc = computer(t)
  const first = await pc.open()
  await first.conversations.add(chat('pet', 'walrus'))
  await first.settled()
  for (const path of filesIn(join(first.places.stateDir, 'conversations'))) writeFileSync(path, 'junk')
  const keep = await pc.open()
  assert.deepEqual(await found(keep, 'walrus'), [])
  await keep.conversations.add(chat('pet', 'walrus'))
  assert.deepEqual([await found(keep, 'walrus'), await found(first, 'walrus')], [['pet'], ['pet']])
})

test('turning it off removes the index', async (t) => {
  const pc = computer(t)
  const keep = await pc.open()
  await keep.conversations.add(chat('pet', 'walrus'))
  await pc.open({ config: { conversations: false } })
  assert.ok(!isOnDisk(pc.root, 'walrus'))
  await keep.conversations.add(chat('pet', 'walrus'))
  await keep.saveSettings({ conversations: false })
  assert.ok(!isOnDisk(pc.root, 'walrus'))
})

test('with a model, a passage is found by its meaning, also after a restart', async (t) => {
  const pc = computer(t)
  const config = { embedding: { enabled: true, model: MODEL, modelPath: MODEL_PATH } }
  for (const chats of [[chat('pet', 'My puppy chewed the leash'), chat('tax', 'How do I file my tax return')], []]) {
    const keep = await pc.open({ config })
    for (const conversation of chats) await keep.conversations.add(conversation)
    await keep.settled()
    assert.deepEqual(await found(keep, 'dog'), ['pet'])
    await keep.close()
  }
})

test('the command line gives passages their vectors, and finds one by its meaning', async (t) => {
  const pc = computer(t)
  const keep = await pc.open()
  await keep.conversations.add(chat('pet', 'My puppy chewed the leash'))
  await keep.close()
  await mindkeep(pc, 'config', 'set', 'embedding.modelPath', MODEL_PATH)
  assert.equal((await mindkeep(pc, 'recall', 'dog')).passages[0]?.conversation, 'pet')
})

test('a script that waits for the vectors of passages does not end before they come', (t) => {
  const { root } = computer(t)
  const config = { embedding: { model: MODEL, modelPath: MODEL_PATH } }
  const script = `
    import { open } from ${JSON.stringify(import.meta.resolve('../../lib/api/index.js'))}
    const keep = await open(${JSON.stringify({ dir: join(root, 'store'), localDir: join(root, 'local'), config })})
    await keep.conversations.add(${JSON.stringify(chat('pet', 'My puppy chewed the leash'))})
    await keep.settled()
    console.log('settled')`
  assert.equal(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' }), 'settled\n')
})
