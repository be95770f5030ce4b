import assert from 'node:assert/strict'
import { mkdirSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { MODEL_PATH } from '../../embedding/fixtures.js'
import { memoryButton } from '../browser.js'
import { life } from '../memories.js'
import { ask, becomes, fill, host, leave, pageTest, scene, viewOf } from '../scene.js'

const health = (root) => root.locator('.mk-status .mk-dot').getAttribute('data-tone')

/** Restarts DSH, and opens the page afresh. */
async function restart(meanwhile) {
  await host.stop()
  await meanwhile?.()
  await host.start()
  await leave(scene.page)
  await memoryButton(scene.page).click()
}

pageTest(
  'a mended model folder is tried again at once, and a model that cannot read the memories is not called ready',
  async ({ root, button, sees }, t) => {
    const modelPath = join(host.workspace, 'model')
    mkdirSync(modelPath)
    t.after(() => host.configure({}))
    await host.configure({ embedding: { enabled: true, modelPath } })
    await button('Refresh').click()
    await button('Try again').waitFor()
    rmSync(modelPath, { recursive: true })
    symlinkSync(MODEL_PATH, modelPath)
    await button('Try again').click()
    await sees('20 memories · Searching by meaning')
    await fill(life('zh'))
    await button('Refresh').click()
    await sees('The model does not suit these memories')
    assert.equal(await health(root), 'soon')
    // The routes are away for a moment while the plugin reloads.
    scene.complaints.length = 0
  },
)

test('a stopped DSH is not shown as well, and one button restores a file that was cut short', async () => {
  const { root, button, sees } = viewOf(scene.page)
  await fill(life())
  await restart(async () => {
    await button('Refresh').dispatchEvent('click')
    await becomes(() => health(root), 'urgent')
    truncateSync(join(host.dir, 'memory.json'), 300)
  })
  await button('Restore the last good copy').waitFor()
  assert.doesNotMatch(await root.innerText(), /\b0 memories/)
  await button('Restore the last good copy').click()
  await sees('20 memories')
  await becomes(() => root.getByRole('alert').count(), 0)
  await sees('What was there is in')
})

test('a saved folder that has gone bad is mended on the page, and the old store is offered in a new one', async () => {
  const { root, tab, button, sees } = viewOf(scene.page)
  const [bad, good] = ['bad', 'good'].map((name) => join(host.workspace, name))
  await ask('settings', { changes: { dir: bad } })
  await restart(() => {
    rmSync(bad, { recursive: true, force: true })
    writeFileSync(bad, 'A file has taken its place')
  })
  await root.getByRole('alert').first().waitFor()
  await tab('Options')
  await root.getByLabel('Store folder').fill(good)
  await scene.page.keyboard.press('Enter')
  await sees('Saved')
  await restart()
  await sees('an earlier one was found')
  await button('Import').first().click()
  await button('Preview').first().click()
  await button('Import 20').waitFor()
})

test('a bad row that keeps the plugin off is explained on the page', async () => {
  const { page, sees } = viewOf(scene.page)
  await host.configure({ injectLimit: -1 })
  await leave(page)
  await memoryButton(page).click()
  await sees(/Memories in a turn/)
})
