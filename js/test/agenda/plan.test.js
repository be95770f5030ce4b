// Goals in real DSH.
import assert from 'node:assert/strict'
import { mkdirSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { call, HOUR, MINUTE, runCode, startHost } from '../host/index.js'
import { ALLERGY, assertHas, assertLacks, assertOnlyGrows } from '../plugin/fixtures.js'
import { aWhile, CREATE, NOON, noticesIn, woken } from './fixtures.js'

const BRACES = '{{}} {{姓名}} {{.State}} {{model}}'

test('a goal', async (t) => {
  const pins = Array.from({ length: 9 }, (_, i) => ({ text: `第 ${i + 1} 条家规`, pin: true }))
  const host = await startHost(t, { ...NOON, config: { wake: 'off' }, memories: [ALLERGY, ...pins] })
  await (await host.chat()).say('帮我收拾阁楼', CREATE)
  await host.restart()
  const chat = await host.chat()

  await t.test("made in one conversation is in the next one's first request after a restart", async () => {
    const { request } = await chat.say('你好')
    assert.equal(request.count('收拾阁楼'), 1)
    assertHas(request.text, '[>] 给箱子分类')
  })

  await t.test('is not sent again in 200 tool steps over three hours, nor in the turn after', async () => {
    const step = async () => {
      await host.advance((3 * HOUR) / 200)
      return call('recall', { query: 'zebra' })
    }
    const long = await chat.say('继续', ...Array.from({ length: 200 }, () => step))
    const after = await chat.say('好')
    assert.equal(long.requests.length, 201)
    assert.deepEqual([...long.blocks, ...after.blocks], [])
    assert.equal(after.request.count('收拾阁楼'), 1)
    assertOnlyGrows(chat.requests)
  })

  await t.test('is in the next request once after a kill, a resume and a compaction', async () => {
    await host.kill()
    await host.start()
    await chat.compact()
    const { request } = await chat.say('晚饭吃什么')
    assert.deepEqual([request.count('收拾阁楼'), request.count(ALLERGY.text)], [1, 1])
  })
})

test('braces in a goal, a timer and a heartbeat reason reach the model unchanged', async (t) => {
  const host = await startHost(t, NOON)
  const inCode = (name, args) => runCode(`return (await tools.${name}(${JSON.stringify(args)})).message`)

  for (const [preset, use] of Object.entries({ standard: call, code: inCode })) {
    await t.test(`${preset} preset`, async () => {
      const chat = await host.chat({ preset })
      const { results } = await chat.say(
        'go',
        use('plan', { action: 'create', objective: `${preset} ${BRACES}`, steps: [BRACES] }),
        use('heartbeat', { idleMinutes: 60, reason: BRACES }),
        use('plan', { action: 'timer', at: 'in 1 second', reason: BRACES }),
      )
      for (const result of results) assertHas(result, BRACES)
      assertHas((await woken(chat))[0], BRACES)
      assertHas(chat.requests.at(-1).text, `${preset} ${BRACES}`)
      await chat.say('still fine?')
    })
  }
})

test('workspaceRoot', async (t) => {
  const host = await startHost(t, NOON)
  const [root, sibling, link] = ['root', 'root-2', 'link'].map((name) => join(host.workspace, name))
  for (const folder of [join(root, 'inner'), sibling]) mkdirSync(folder, { recursive: true })
  symlinkSync(join(root, 'inner'), link, 'junction')
  await host.configure({ workspaceRoot: root })
  const inside = await host.chat({ cwd: link })
  await inside.say('帮我收拾阁楼', CREATE, call('remember', { text: '给外婆打电话', dueAt: '12:05' }))

  await t.test('keeps tools, blocks and the clock from a folder that only starts with its name', async () => {
    const outside = await host.chat({ cwd: sibling })
    await host.advance(6 * MINUTE)
    const { request } = await outside.say('你好')
    for (const name of ['plan', 'heartbeat', 'remember']) assert.ok(!request.toolNames.includes(name), name)
    assertLacks(request.text, '收拾阁楼')
    assertHas((await woken(inside))[0], '给外婆打电话')
    assert.deepEqual(await noticesIn(outside), [])
  })

  await t.test('is checked again when a link comes to lead outside', async () => {
    await inside.say('先定个闹钟', call('plan', { action: 'timer', at: '13:00', reason: '倒垃圾' }))
    rmSync(link)
    symlinkSync(sibling, link, 'junction')
    await host.advance(HOUR)
    const { results, blocks, recalls } = await inside.say('外婆', call('plan', { action: 'list' }))
    assert.match(results[0], /^Error: .*workspaceRoot/)
    assert.deepEqual([...blocks, ...recalls], [])
    await aWhile()
    assert.equal((await noticesIn(inside)).length, 1)
  })
})
