import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { life } from '../memories.js'
import { ask, becomes, host, pageTest, stored } from '../scene.js'

const withAnOldJob = () => [
  ...life(),
  ...Array.from({ length: 40 }, (_, index) => ({ text: `Acme ticket ${index} was about invoices` })),
]

async function selectAcme({ root, tab, sees }) {
  await tab('List')
  await root.getByRole('searchbox').fill('acme')
  await sees('40 memories')
  await root.getByLabel('Select all that match').click()
  await sees('40 selected')
}

const selection = (root) => root.getByRole('group', { name: 'Selection' })
const total = async (filter) => (await ask('list', filter)).total

pageTest(
  'all that match are archived with one confirmation, and come back with one undo',
  async (view) => {
    const { root, dialog, button, sees } = view
    await selectAcme(view)
    await button('Archive', selection(root)).click()
    await sees('Archive 40 memories', dialog)
    assert.equal(await total({ status: 'archived' }), 1)
    await button('Archive', dialog).click()
    await becomes(() => total({ status: 'archived' }), 41)
    await button('Undo').click()
    await becomes(() => total({ status: 'archived' }), 1)
  },
  withAnOldJob,
)

pageTest('some memories are tagged, pinned and moved together', async (view) => {
  const { root, tab, card, dialog, button } = view
  async function change(name, fill) {
    for (const text of ['vacuum cleaner', 'oolong']) await card(text).getByRole('checkbox').check()
    await button(name, selection(root)).click()
    await fill?.()
    await button(name, dialog).click()
    await dialog.waitFor({ state: 'detached' })
  }
  await tab('List')
  await change('Tag', () => dialog.getByLabel('Tags', { exact: true }).fill('#home, cosy'))
  await change('Pin')
  await change('Move', () => dialog.getByLabel('Scope').selectOption('lantern'))
  for (const id of ['life5', 'life6']) {
    const { tags, pinned, project } = await stored(id)
    assert.deepEqual([tags.slice(2), pinned, project], [['home', 'cosy'], true, 'git:example.com/lin/lantern'])
  }
  assert.equal(await total({ query: '#cosy' }), 2)
})

pageTest('a new search drops the selection, so nothing unseen is changed', async ({ root, tab, card, sees }) => {
  await tab('List')
  await card('oolong').getByRole('checkbox').check()
  await sees('1 selected')
  await root.getByRole('searchbox').fill('dumpling')
  await sees('2 memories', selection(root))
})

/** The files of the store and of this computer that hold some words. */
function filesWith(words) {
  return [host.dir, host.localDir]
    .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(words))
}

pageTest(
  'all that match are erased from every file with one confirmation',
  async (view) => {
    const { root, dialog, button, sees } = view
    await selectAcme(view)
    await button('Erase', selection(root)).click()
    await sees('Erase 40 memories', dialog)
    assert.notDeepEqual(filesWith('Acme'), [])
    await button('Erase', dialog).click()
    await sees('No memory matches')
    assert.deepEqual(filesWith('Acme'), [])
    assert.equal(await total({}), 20)
  },
  withAnOldJob,
)

pageTest('erasing everything needs a tick as well', async ({ tab, dialog, button }) => {
  await tab('Import and export')
  await button('Erase everything…').click()
  const sure = dialog.getByLabel('Yes: 20 memories')
  await sure.waitFor()
  assert.ok(await button('Erase', dialog).isDisabled())
  await sure.check()
  await button('Erase', dialog).click()
  await becomes(() => total({}), 0)
})
