// The /memory command, scope and curation, in real DSH.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { test } from 'node:test'
import { call, CHOSEN, NEWEST } from '../host/index.js'
import { ALLERGY, assertHas, assertLacks, CAT, personalNotes, sharedHost } from './fixtures.js'

const LENS_SAMPLE = join(import.meta.dirname, '../../../testdata/samples/lens-memory.json')
const OFF_NOTICE = 'off the record'
const { host, fill } = sharedHost({ config: { language: 'en' } })

function repository(name) {
  const cwd = join(host.workspace, name)
  mkdirSync(cwd, { recursive: true })
  execFileSync('git', ['init', '-q'], { cwd })
  return cwd
}

test('a conversation that is off the record stays so after a restart and in a fork, and no other does', async () => {
  await fill([ALLERGY, CAT])
  const [secret, other] = [await host.chat(), await host.chat()]
  assertHas((await secret.command('/memory OFF')).text, OFF_NOTICE)
  await secret.say('你好')
  await host.restart()

  for (const chat of [secret, await secret.fork()]) {
    const saving = call('remember', { text: '用户在看新工作' })
    const turn = await chat.say('记住我在看新工作。我的猫叫什么？', saving, call('recall', { query: '猫' }))
    assertHas(turn.request.text, OFF_NOTICE)
    for (const result of turn.results) assertHas(result, OFF_NOTICE)
    for (const { text } of [ALLERGY, CAT]) assertLacks(turn.requests.at(-1).text, text)
  }
  assert.equal((await host.entries()).length, 2)
  assertHas((await other.say('我的猫叫什么？')).request.text, CAT.text)

  await secret.command('/memory on')
  assertHas((await secret.say('我的猫叫什么？')).request.text, CAT.text)
})

test('the command shows the status and the last recall, and imports an old store without writing it', async () => {
  const lens = join(host.home, 'memory-lens/memory.json')
  mkdirSync(dirname(lens))
  copyFileSync(LENS_SAMPLE, lens)
  await fill([CAT])
  const chat = await host.chat()
  await chat.say('我的猫叫什么？')

  assert.match((await chat.command('/memory')).text, /1 active[^]*memory-lens.*\/memory import/)
  assert.match((await chat.command('/memory why')).text, /Sent as related:\n.*团子[^]*Score/)
  assert.equal((await chat.command('/memory sing')).kind, 'error')

  await chat.command('/memory import')
  assert.ok((await host.entries()).some(({ text }) => text.includes('花生过敏')))
  assertLacks((await chat.command('/memory')).text, 'memory-lens')
  assert.deepEqual(readFileSync(lens), readFileSync(LENS_SAMPLE))
})

test("a project's skills stay in that project", async () => {
  await fill([])
  const chatIn = (name) => host.chat({ cwd: repository(name) })
  await (await chatIn('a')).say('记一下', call('remember', { text: '包管理器用 pnpm', kind: 'skill' }))
  await (await chatIn('b')).say('记一下', call('remember', { text: '包管理器用 yarn', kind: 'skill' }))

  const { request, requests } = await (await chatIn('b')).say('包管理器用什么？', call('memory', { action: 'curate' }))
  assertHas(request.text, '包管理器用 yarn')
  assertLacks(requests.at(-1).text, '包管理器用 pnpm')
})

test('off the record, a command puts no memory into the log', async () => {
  await fill([ALLERGY, CAT])
  const chat = await host.chat()
  await chat.say('我的猫叫什么？')
  await chat.command('/memory off')
  for (const line of ['/memory', '/memory why']) assert.doesNotMatch((await chat.command(line)).text, /团子|花生/)
})

test('a command answers the person, and not in words meant for the model', async () => {
  await fill([{ text: 'My daughter is called Mia' }])
  const chat = await host.chat()
  const { text } = await chat.command('/remember My daughter is called Maya')
  assertHas(text, 'called Mia')
  assertLacks(text, 'supersede')
  const switched = await chat.command('/memory off')
  assert.equal((await chat.command('/remember A secret plan')).text, switched.text)
})

// Older releases keep a conversation in one folder.
if (CHOSEN === NEWEST) {
  test('the project follows a conversation to another folder, also after a restart', async () => {
    await fill([])
    const [first, second] = [repository('first'), repository('second')]
    const note = (text) => call('remember', { text, scope: 'project' })
    const chat = await host.chat({ cwd: first })
    const { requests } = await chat.say(
      'Move',
      note('Deploys by hand'),
      call('working_directory', { cd: second }),
      note('Deploys by CI'),
    )
    assertHas(requests.at(-1).text, 'of another project')
    await host.restart()
    await chat.say('One more', note('Lints with ruff'))

    const projects = Object.fromEntries((await host.entries()).map(({ text, project }) => [text, basename(project)]))
    assert.deepEqual(projects, { 'Deploys by hand': 'first', 'Deploys by CI': 'second', 'Lints with ruff': 'second' })
  })
}

test('a model that declines to curate is asked once', async () => {
  await fill([])
  await host.outside((keep) => keep.saveSettings({ curationEvery: 2 }))
  const chat = await host.chat()
  for (const note of personalNotes(5)) await chat.say('记一下', call('remember', note))
  await chat.notify('a turn that no person started')
  assert.equal((await chat.say('好')).request.count('Time to curate'), 1)
})
