import assert from 'node:assert/strict'
import { call } from '../../host/index.js'
import { memoryButton, openSettings } from '../browser.js'
import { ask, becomes, hold, host, pageTest, stored } from '../scene.js'

const TEA = 'Likes oolong tea'
const field = (dialog, label) => dialog.getByLabel(label, { exact: true })

async function edit({ tab, card, button, dialog }, text, label, typed) {
  await tab('List')
  await button('Edit', card(text)).click()
  await field(dialog, label).fill(typed)
}

pageTest('a memory is added by the keyboard alone, and shows whatever was searched for', async (view) => {
  const { page, root, tab, button, dialog, card, tabTo } = view
  await tab('List')
  await root.getByRole('searchbox').fill('dumpling')
  await button('Add a memory').press('Enter')
  const typed = {
    Text: 'Renew the domain',
    Cues: 'the site is down\nbilling',
    Kind: 'Pro',
    Scope: 'lan',
    Tags: 'work，dns, ',
    Due: '2090-03-01 15:00\n',
  }
  for (const [label, keys] of Object.entries(typed)) {
    await tabTo(field(dialog, label))
    await page.keyboard.type(keys)
  }
  await card('Renew the domain').getByText('Due Mar 1, 2090, 15:00').waitFor()
  assert.equal(await page.locator(':focus').innerText(), 'Add a memory')
  const [{ kind, project, tags, cues, dueAt }] = (await ask('list', { query: 'domain' })).cards
  assert.deepEqual([kind, project, tags], ['promise', 'git:example.com/lin/lantern', ['work', 'dns']])
  assert.deepEqual(cues, ['the site is down', 'billing'])
  assert.equal(Date.parse(dueAt), Date.parse('2090-03-01T15:00+08:00'))
})

pageTest('adding a known text changes nothing of it', async ({ page, button, sees }) => {
  const before = await stored('life6')
  await button('Add a memory').click()
  await page.keyboard.insertText(before.text)
  await button('Save').click()
  await sees('That was known already')
  const { kind, weight, tags } = await stored('life6')
  assert.deepEqual([kind, weight, tags], [before.kind, before.weight, before.tags])
})

pageTest('an error stands beside its field, under its label, and what was typed stays', async ({ button, dialog }) => {
  const typed = 'The wifi password: hunter2-Zx81!q'
  await button('Add a memory').click()
  await field(dialog, 'Text').fill('About the wifi')
  await field(dialog, 'Cues').fill(typed)
  await button('Save').click()
  assert.match(await dialog.getByRole('alert').innerText(), /“Cues” seems to hold a password/)
  assert.equal(await dialog.locator('[aria-invalid=true]').inputValue(), typed)
  assert.equal((await ask('snapshot')).counts.total, 20)
  await button('Discard').click()
})

pageTest('a due time that is unclear is asked about, and one that will not remind is told', async (view) => {
  const { button, dialog, sees } = view
  await edit(view, 'quarterly report', 'Due', '明天3点')
  await button('Save').click()
  assert.match(await dialog.getByRole('alert').innerText(), /03:00.*15:00|15:00.*03:00/)
  await field(dialog, 'Due').fill('明天下午3点')
  await button('Save').click()
  await becomes(async () => (await stored('life17')).status, 'active')
  await edit(view, TEA, 'Due', 'one of these days')
  await button('Save').click()
  await sees('there will be no reminder')
})

pageTest('a draft outlives Escape, the settings and a reload, and a slow save holds the editor', async (view) => {
  const { page, root, tab, button, dialog, sees } = view
  await tab('List')
  await root.getByRole('searchbox').fill('half typed')
  await page.keyboard.press('Escape')
  await button('Add a memory').click()
  await page.keyboard.type('Half a thought')
  await page.keyboard.press('Escape')
  await sees('Your draft is there')
  await page.reload()
  await openSettings(page)
  await memoryButton(page).click()
  await button('Add a memory').click()
  assert.equal(await field(dialog, 'Text').inputValue(), 'Half a thought')

  const release = await hold(page, 'item')
  await button('Save').click()
  await sees('Saving…')
  for (const key of ['Escape', 'Escape', 'Enter']) await page.keyboard.press(key)
  assert.ok(await dialog.isVisible())
  release()
  await dialog.waitFor({ state: 'detached' })
  assert.equal((await ask('list', { query: 'half a thought' })).cards[0].hits, 0)
  await button('Add a memory').click()
  assert.equal(await field(dialog, 'Text').inputValue(), '')
})

pageTest('an edit on a stale view saves nothing until the newer version has been shown', async (view) => {
  const { button, card, dialog, sees } = view
  await edit(view, TEA, 'Text', 'Likes black tea')
  await ask('item', { id: 'life6', text: 'Likes green tea', weight: 5 })
  await button('Save').click()
  await sees('Likes green tea', dialog)
  assert.equal((await stored('life6')).text, 'Likes green tea')
  await button('Save mine over it').click()
  await card('Likes black tea').waitFor()
  assert.equal((await stored('life6')).weight, 5)
})

pageTest('an edit of what was replaced or deleted meanwhile can be saved as new', async (view) => {
  const { button, card, dialog, sees } = view
  await edit(view, TEA, 'Text', 'Likes black tea')
  await ask('item', { text: 'Gave up tea', supersedes: ['life6'] })
  await button('Save').click()
  await sees('Gave up tea', dialog)
  await button('Save as new').click()
  await sees('#food', card('Likes black tea'))
  assert.match((await stored('life6')).text, /oolong/)

  await edit(view, 'vacuum cleaner', 'Text', 'The cat is four')
  await ask('action', { action: 'delete', id: 'life5' })
  await button('Save').click()
  await sees('it was deleted meanwhile', dialog)
  await button('Save as new').click()
  await card('The cat is four').waitFor()
})

pageTest('a save in the middle of the agent’s turn is not overwritten from what the agent read', async (view) => {
  const chat = await host.chat()
  async function afterThePersonHasSaved() {
    await edit(view, TEA, 'Text', 'Likes jasmine tea')
    await view.button('Save').click()
    await view.card('Likes jasmine tea').waitFor()
    return call('memory', { action: 'update', id: 'life6', fields: { text: `${TEA}, strong` } })
  }
  const turn = await chat.say('Note it', call('memory', { action: 'get', id: 'life6' }), afterThePersonHasSaved, 'Oh.')
  assert.match(turn.results[1], /Likes jasmine tea/)
  assert.equal((await stored('life6')).text, 'Likes jasmine tea')
})

pageTest('a memory’s history shows its earlier text, and undoes an edit', async (view) => {
  const { page, button, card, dialog, sees } = view
  await edit(view, TEA, 'Text', 'Likes black tea')
  await page.keyboard.press('Control+Enter')
  await button('Details', card('Likes black tea')).click()
  await sees(`Was: ${TEA}`)
  await button('Undo', dialog.getByRole('listitem').filter({ hasText: 'Edited' })).click()
  await sees('A change was undone')
  assert.match((await stored('life6')).text, /oolong/)
})
