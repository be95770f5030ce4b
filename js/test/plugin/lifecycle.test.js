// Installing, configuring and removing the plugin, in real DSH.
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import manifest from '../../package.json' with { type: 'json' }
import { call, startHost } from '../host/index.js'
import { ALLERGY, assertHas, assertLacks, CAT } from './fixtures.js'

test('the host answers and stops without a word from the plugin, and its headless profile recalls', async (t) => {
  const host = await startHost(t, { memories: [ALLERGY] })
  await (await host.chat()).say('记一下', call('remember', CAT))
  assert.equal(await host.stop(), 0)
  assert.doesNotMatch(host.output, /mindkeep/i)

  const { stdout, stderr } = await host.headless('猫叫什么')
  assert.equal(stdout, 'OK.\n')
  assert.doesNotMatch(stderr, /mindkeep/i)
  assertHas(host.model.requests.at(-1).text, CAT.text)
})

test('editing the row', async (t) => {
  const host = await startHost(t, { memories: [ALLERGY, CAT] })
  const chat = await host.chat()
  await chat.say('猫叫什么')

  await t.test('reloads the plugin in an open conversation, and resends nothing', async () => {
    await host.configure({ toolPrefix: 'mk_' })
    const turn = await chat.say('猫叫什么', call('mk_remember', { text: '钢琴课在周四' }))
    assert.deepEqual(
      turn.request.toolNames.filter((name) => name.endsWith('remember')),
      ['mk_remember'],
    )
    assert.deepEqual([...turn.blocks, ...turn.recalls], [])
    assert.equal((await host.entries()).length, 3)
  })

  await t.test('to disable the plugin leaves nothing of it behind', async () => {
    await host.configure({}, { disabled: true })
    const { request } = await chat.say('还在吗')
    assert.ok(!request.toolNames.some((name) => name.endsWith('remember')))
    assertLacks((await (await host.chat()).say('猫叫什么')).request.text, ALLERGY.text)
  })
})

test('a bad setting is named with its value, stops nothing, and can be put right without a restart', async (t) => {
  const host = await startHost(t, { config: { injectLimit: 'plenty' }, memories: [ALLERGY] })
  const chat = await host.chat()
  await chat.say('你好')
  const { request } = await chat.say('还在吗')

  for (const text of [host.output, request.text]) assert.match(text, /Mindkeep.*injectLimit.*plenty/)
  assert.equal(request.count('Mindkeep'), 1)

  await host.configure({ injectLimit: 10 })
  assertHas((await chat.say('现在呢')).request.text, ALLERGY.text)

  await t.test('or on the page, if it was saved there', async () => {
    const file = join(host.workspace, 'a-file')
    writeFileSync(file, '')
    writeFileSync(join(host.localDir, 'settings.json'), JSON.stringify({ dir: file }))
    await host.restart()
    assertHas((await host.route('snapshot')).error.message, 'a-file')
    assert.equal((await host.route('settings')).value.saved.dir, file)

    assert.ok((await host.route('settings', { changes: { dir: null } })).ok)
    assert.equal((await host.route('list')).value.total, 1)
    assert.ok((await chat.say('好了吗')).request.toolNames.includes('recall'))
  })
})

test('with workspaceRoot, a conversation outside it gets nothing', async (t) => {
  const host = await startHost(t, { memories: [ALLERGY, CAT] })
  await host.configure({ workspaceRoot: host.workspace })
  const requestIn = async (cwd) => {
    mkdirSync(cwd)
    return (await (await host.chat({ cwd })).say('猫叫什么')).request
  }

  const inside = await requestIn(join(host.workspace, 'notes'))
  const outside = await requestIn(`${host.workspace}-other`)

  for (const { text } of [ALLERGY, CAT]) assert.deepEqual([inside.count(text), outside.count(text)], [1, 0])
  assert.deepEqual([inside.toolNames.includes('recall'), outside.toolNames.includes('recall')], [true, false])
})

test('a store that cannot be read fails no turn, and is left as it is', async (t) => {
  const host = await startHost(t, { memories: [ALLERGY, CAT] })
  const chat = await host.chat()
  const file = join(host.dir, 'memory.json')
  const whole = readFileSync(file, 'utf8')
  const cut = whole.slice(0, whole.indexOf(CAT.text))
  writeFileSync(file, cut)
  const save = async () => (await chat.say('记一下', call('remember', { text: '钢琴课在周四' }))).results[0]

  assert.match(await save(), /^Error: .*memory\.json/)
  await host.restart()
  assert.match(await save(), /^Error: .*memory\.json/)
  assert.equal(readFileSync(file, 'utf8'), cut)

  assert.equal((await chat.command('/memory restore')).kind, 'success')
  assert.doesNotMatch(await save(), /^Error/)
  assert.equal((await host.entries()).length, 3)
})

test('conversations still open after the plugin is uninstalled', async (t) => {
  const host = await startHost(t, { memories: [ALLERGY, CAT] })
  const chats = [await host.chat(), await host.chat({ preset: 'minimal' })]
  for (const chat of chats) await chat.say('猫叫什么', call('recall', { query: '猫' }))
  await host.stop()
  await host.uninstall()
  await host.start()

  for (const chat of chats) {
    const { request } = await chat.say('还在吗')
    assertHas(request.text, CAT.text)
    assert.ok(!request.toolNames.includes('recall'))
  }
})

test('the package names no dependency or host version that a release could refuse', () => {
  const kinds = Object.keys(manifest).filter((key) => /dependencies$/i.test(key))
  assert.deepEqual([kinds, Object.keys(manifest.engines)], [['devDependencies'], ['node']])
})
