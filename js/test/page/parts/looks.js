import assert from 'node:assert/strict'
import axe from 'axe-core'
import { memoryButton, openDsh } from '../browser.js'
import { life } from '../memories.js'
import { host, pageTest, scene, SMALL_LAPTOP, viewOf } from '../scene.js'

/** Names that only the API should use. */
const JARGON = /[a-z]+[A-Z][a-z]+|git:|dir:|注入|固定层|兜底|权重|续命/

/** Checks every view and dialog: nothing serious to axe, nothing wider than the page, and no jargon. */
async function lookEverywhere({ page, root, panel, dialog }) {
  async function look(name, part) {
    const { violations } = await part.evaluate((element) =>
      globalThis.axe.run(element, { resultTypes: ['violations'] }),
    )
    const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${name}: ${id} ${nodes[0].html}`),
      [],
    )
    assert.ok(await part.evaluate((element) => element.scrollWidth <= element.clientWidth), name)
    assert.doesNotMatch(await part.innerText(), JARGON, name)
  }
  await page.evaluate(axe.source)
  await panel.getByRole('listitem').first().waitFor()
  const tabs = await root.getByRole('tab').all()
  for (const tab of tabs) {
    await tab.click()
    const inner = await panel.getByRole('tab').all()
    for (const view of inner.length > 0 ? inner.toReversed() : [tab]) {
      await view.click()
      await root.locator('[role=tabpanel]:visible').last().locator('> *').first().waitFor()
      await look(await view.innerText(), root)
    }
    if (tab !== tabs[1]) continue
    for (const name of [/^(Details|详情)$/, /^(Edit|编辑)$/, /^(Erase|彻底删除)$/]) {
      await panel.getByRole('button', { name }).first().click()
      await dialog.locator('article, textarea, li').first().waitFor()
      await look(String(name), dialog)
      await page.keyboard.press('Escape')
    }
  }
}

pageTest('every view is accessible and plain in English and the light theme', lookEverywhere)

pageTest(
  'every view is so in Chinese and the dark theme, and so are its errors',
  async (_view, t) => {
    const options = { locale: 'zh-CN', colorScheme: 'dark', viewport: SMALL_LAPTOP }
    const { page, complaints } = await openDsh(scene.browser, host, options)
    t.after(() => page.context().close())
    const view = viewOf(page)
    await memoryButton(page).click()
    await lookEverywhere(view)
    const [red] = (await view.root.evaluate((root) => globalThis.getComputedStyle(root).color)).match(/\d+/)
    assert.ok(red > 200)
    await view.root.getByLabel('每轮最多条数').fill('0')
    await page.keyboard.press('Enter')
    assert.match(await view.panel.getByRole('alert').innerText(), /「每轮最多条数」.*必须在 1 到 200 之间/)
    assert.deepEqual(complaints, [])
  },
  () => life('zh'),
)
