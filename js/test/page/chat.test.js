// What the chat shows of memory, in Chromium on a real DSH.
import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import { call, CHOSEN, describeTurn, MINUTE, NEWEST, runCode, until } from '../host/index.js'
import { CAT, sharedHost } from '../plugin/fixtures.js'
import { launchBrowser } from './browser.js'
import { openChat } from './chat-window.js'

const { host } = sharedHost({ config: { toolPrefix: 'mk_' }, memories: [CAT] })
const MARKUP = '<b>用户</b>搬到青岛了'
let browser
before(async () => (browser = await launchBrowser()))
after(() => browser?.close())

const stored = async (text) => (await host.entries()).find((entry) => entry.text === text)

test('in a conversation', async (t) => {
  const chat = await host.chat()
  const timer = call('mk_plan', { action: 'timer', at: '10分钟后', reason: '下单买猫粮' })
  await chat.say('猫叫什么', call('mk_remember', { text: MARKUP }), call('mk_recall', { query: '猫' }), timer, '团子。')
  await chat.say('谢谢', '不客气。')
  await host.restart()
  const { page, complaints } = await openChat(browser, host, /猫叫什么/)
  t.after(() => page.close())
  const lines = page.locator('.mkc-turn')
  const row = (text) => lines.getByRole('listitem').filter({ hasText: text })
  const press = (name, within) => within.getByRole('button', { name, exact: true }).click()

  await t.test('a turn that used memory has a line, also after a restart, and another has none', async () => {
    await press('Recalled 1 memory · Saved 1 memory', lines)
    await row(MARKUP).waitFor()
    assert.equal(await lines.count(), 1)
  })

  await t.test('"Wrong" edits a memory', async () => {
    await press('Wrong', row(CAT.text))
    await page.getByRole('dialog').getByRole('textbox').first().fill('我家猫叫汤圆')
    await press('Save', page.getByRole('dialog'))
    await row('汤圆').waitFor()
    assert.ok(await stored('我家猫叫汤圆'))
  })

  await t.test('"Forget" and "Undo" take one out of use', async () => {
    for (const [name, text] of [
      ['Forget', '我家猫叫汤圆'],
      ['Undo', MARKUP],
    ]) {
      await press(name, row(text))
      await row(text).getByText('Archived').waitFor()
      assert.equal((await stored(text)).status, 'archived')
    }
  })

  await t.test('tool calls have cards', async () => {
    const cards = page.locator('.mkc-call summary')
    // Newer releases fold a turn's calls away.
    const folds = page.getByRole('button', {
      name: /^(Completed in|Called tools|\d+ tool calls)/,
      expanded: false,
      disabled: false,
    })
    await until(async () => (await cards.last().isVisible()) || void (await folds.first().click()), 'the cards')
    assert.deepEqual(await cards.allTextContents(), [
      `Remember${MARKUP}`,
      'Search memory猫1 memory',
      'Set a reminder10分钟后 · 下单买猫粮',
    ])
  })

  await t.test('a request to remember that came to nothing can be saved with a click', async () => {
    await chat.say('记住我喜欢乌龙茶', '好的。')
    await press('Save it', lines)
    await lines.getByRole('button', { name: 'Saved 1 memory', exact: true }).waitFor()
    assert.equal((await stored('我喜欢乌龙茶')).conversation, chat.id)
  })

  await t.test('a reminder shows as one', async () => {
    await host.advance(11 * MINUTE)
    await chat.command('/memory')
    await until(async () => describeTurn(await chat.events(), []).notices[0], 'the reminder', 90_000)
    await page
      .getByText(/提醒.*下单买猫粮/)
      .filter({ visible: true })
      .first()
      .waitFor()
    if (CHOSEN !== NEWEST) return
    assert.equal(await page.getByText('Execution requested').count(), 0)
    await chat.notify('Another plugin speaks.')
    await page.getByText('Execution requested').waitFor()
  })

  assert.deepEqual(complaints, [])
})

test('a save from a program counts, and off the record nothing shows', async () => {
  const chat = await host.chat({ preset: 'code' })
  await chat.say('写个程序', runCode(`await tools.mk_remember({ text: '围棋课在周六' })`))
  await chat.command('/memory off')
  await chat.say('记住我在看新工作')

  const [program, secret] = (await host.route('activity', { conversation: chat.id, turns: [1, 2] })).value
  assert.deepEqual(
    program.saved.map(({ text }) => text),
    ['围棋课在周六'],
  )
  assert.deepEqual(secret, { recalled: [], saved: [], changed: [], notices: [], isWake: false })
})

test("an outage shows with its cause, in the host's language", async (t) => {
  await host.configure({ injectLimit: 'plenty' })
  await (await host.chat()).say('还在吗')
  const { page } = await openChat(browser, host, /还在吗/, { locale: 'zh-CN' })
  t.after(() => page.close())

  assert.match(await page.locator('.mkc-turn').innerText(), /记忆已停用[^]*injectLimit/)
})
