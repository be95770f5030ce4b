import assert from 'node:assert/strict'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { memoryButton } from '../browser.js'
import { ask, becomes, file, fill, host, leave, pageTest } from '../scene.js'

const LENS_SAMPLE = join(import.meta.dirname, '../../../../testdata/samples/lens-memory.json')
/** 周三休息, as Excel on a Chinese Windows saves it. */
const GBK = Buffer.from('d6dcc8fdd0ddcfa2', 'hex')

const total = async () => (await ask('snapshot')).counts.total

async function choose({ tab, root }, chosen, label = 'Choose or drop a file') {
  await tab('Import and export')
  await root.getByLabel(label, { exact: true }).setInputFiles(chosen)
}

pageTest('an import is previewed first, and can be undone whatever has happened since', async (view) => {
  const { page, root, tab, button, dialog, lines, sees } = view
  await choose(view, file('\uFEFFtext,kind\r\n周三休息,事实\r\nLives in Nanjing,fact\r\n'))
  await button('Import 1').waitFor()
  assert.match((await lines('To be added'))[0], /周三休息/)
  assert.match((await lines('To be skipped'))[0], /Lives in Nanjing/)
  assert.equal(await total(), 20)
  await button('Import 1').click()
  await sees('Imported 1, skipped 1.')
  await choose(view, file('Another list'))
  await button('Cancel').click()
  await leave(page)
  await memoryButton(page).click()
  await tab('Import and export')
  await button('Undo', root.getByRole('listitem').filter({ hasText: '周三休息' })).click()

  await page.route(host.routeUrl('action'), (call) => call.fulfill({ body: 'Gone' }), { times: 1 })
  await button('Undo', dialog).click()
  await sees('DSH did not answer', dialog)
  await button('Undo', dialog).click()
  await becomes(total, 20)
})

pageTest('a file that is broken or too large is refused with the cause', async (view) => {
  await choose(view, file('{"items": [{"text": '))
  assert.match(await view.dialog.getByRole('alert').innerText(), /line 1/)
  await view.button('Cancel').click()
  const huge = join(mkdtempSync(join(host.workspace, 'huge-')), 'huge.json')
  writeFileSync(huge, '')
  truncateSync(huge, 256 * 2 ** 20 + 1)
  await choose(view, huge)
  await view.sees('huge.json is over the limit of 256 MiB.')
})

pageTest('a file’s encoding, its user and its scope are chosen in the preview', async (view) => {
  const { button, dialog, sees } = view
  await choose(view, file(GBK))
  await dialog.getByLabel('Encoding').selectOption('gbk')
  await sees('周三休息', dialog)
  await button('Cancel').click()

  const results = ['ana', 'bo'].map((user_id) => ({ id: user_id, user_id, memory: `Is called ${user_id}` }))
  await choose(view, file(JSON.stringify({ results })))
  await dialog.getByLabel('Whose memories').selectOption('bo')
  await sees('Is called bo', dialog)
  await dialog.getByLabel('Scope').selectOption('lantern')
  await button('Import 1').click()
  await sees('Imported 1')
  const { cards } = await ask('list', { query: 'is called', project: 'git:example.com/lin/lantern' })
  assert.deepEqual(
    cards.map(({ text }) => text),
    ['Is called bo'],
  )
})

pageTest('a folder’s notes are imported, and its other files are not', async (view) => {
  const folder = mkdtempSync(join(host.workspace, 'notes-'))
  mkdirSync(join(folder, 'home'))
  writeFileSync(join(folder, 'car.md'), 'The car takes diesel.')
  writeFileSync(join(folder, 'home', 'boiler.md'), 'The boiler is serviced each autumn.')
  writeFileSync(join(folder, 'photo.png'), GBK)
  await choose(view, folder, 'Choose a folder')
  await view.sees('photo.png', view.dialog)
  await view.button('Import 2').click()
  await becomes(total, 22)
})

pageTest('the store of an old plugin is found and offered', async ({ root, tab, button, sees }, t) => {
  const folder = join(host.home, 'memory-lens')
  t.after(() => rmSync(folder, { recursive: true }))
  cpSync(LENS_SAMPLE, join(folder, 'memory.json'))
  await tab('Import and export')
  await button('Preview', root.getByRole('listitem').filter({ hasText: 'dsh-memory-lens' })).click()
  await root.getByRole('button', { name: /^Import [1-9]/ }).click()
  await sees(/^Imported [1-9]/)
  assert.ok((await total()) > 20)
})

pageTest('an export brings memories and goals back into an empty store', async (view) => {
  const { page, root, tab, button, sees } = view
  const goals = async () => JSON.stringify((await ask('agenda')).goals)
  await ask('plan', { action: 'create', objective: 'Learn to swim', steps: ['Float'] })
  await tab('Import and export')
  const [download] = await Promise.all([page.waitForEvent('download'), button('JSON').click()])
  await fill([])
  await choose(view, file(readFileSync(await download.path())))
  await root.getByRole('button', { name: /^Import [1-9]/ }).click()
  await sees(/^Imported [1-9]/)
  assert.equal(await total(), 20)
  assert.match(await goals(), /Learn to swim/)
})
