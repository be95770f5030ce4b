import assert from 'node:assert/strict'
import { crowd } from '../memories.js'
import { ask, becomes, hold, pageTest, stored } from '../scene.js'

const CAT = 'The cat is called Dumpling'
const SHOTS = 'for her shots'

pageTest('the list is narrowed by words, a tag, status, kind and scope', async ({ root, panel, tab, texts, sees }) => {
  const count = async () => (await texts()).length
  const search = (words) => root.getByRole('searchbox').fill(words)
  await tab('List')
  await becomes(
    async () => (await texts()).slice(-3),
    ['Send the quarterly report to the team', 'The kitchen tap was mended', 'Lives in Nanjing'],
  )
  await search('#running')
  await becomes(count, 2)
  await search('DUMPLING')
  await root.getByLabel('Kind').selectOption('Event')
  await becomes(count, 1)
  await root.getByLabel('Status').selectOption('Archived')
  await sees('No memory matches')
  await search('')
  await root.getByLabel('Kind').selectOption('Any kind')
  await root.getByLabel('Status').selectOption('Active')
  await panel.getByLabel('Scope').selectOption('lantern')
  await becomes(texts, ['Run the migration on staging and wait for green before a release'])
})

pageTest('a search can use the ranking, which finds a subject in other words', async ({ root, tab, sees }) => {
  await tab('List')
  await root.getByRole('searchbox').fill('peanut allergies')
  await sees('No memory matches')
  await root.getByLabel('Also find it in other words').click()
  await sees('Allergic to peanuts')
})

pageTest(
  'a long list comes in pages, and a search starts again at the first',
  async ({ root, tab, button, texts, sees }) => {
    await tab('List')
    await button('Next page').click()
    await sees('2 / 2')
    assert.equal((await texts()).length, 5)
    await root.getByRole('searchbox').fill('(')
    await sees('1 / 2')
  },
  () => crowd(25),
)

pageTest('each action on a memory is done, and undone to the day', async ({ root, tab, card, button, dialog }) => {
  const state = async () => {
    const { status, pinned, weight, countdown } = await stored('life7')
    return [status, pinned, weight, countdown?.days]
  }
  const effects = {
    Pin: ['active', true, 3, undefined],
    'Keep longer': ['active', false, 3.5, 36],
    Resolve: ['resolved', false, 3, undefined],
    Archive: ['archived', false, 3, undefined],
  }
  await tab('List')
  await button('Details', card(SHOTS)).click()
  for (const [name, effect] of Object.entries(effects)) {
    await button(name, dialog).click()
    await becomes(state, effect)
    await button('Undo', root.getByRole('status')).click()
    await becomes(state, ['active', false, 3, 4])
  }
})

pageTest('a second click, however it comes, does nothing more', async ({ page, tab, card, button, texts }) => {
  await tab('Fading')
  const release = await hold(page, 'action')
  await button('Keep longer', card(SHOTS)).click()
  await button('Keep longer', card(SHOTS)).click()
  release()
  await becomes(async () => (await texts()).length, 2)
  assert.equal((await stored('life7')).weight, 3.5)

  await button('Archive').first().hover()
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount })
    await page.mouse.up({ clickCount })
    await becomes(async () => (await texts()).length, 1)
  }
  await button('Refresh').click()
  assert.equal((await ask('snapshot')).counts.archived, 2)
})

pageTest('what fades soon is listed soonest first, and leaves once it is kept', async (view) => {
  const { page, tab, panel, card, button, sees } = view
  await tab('Fading')
  const countdowns = panel.getByText(/^Fades in/).filter({ visible: true })
  await becomes(() => countdowns.allTextContents(), ['Fades in 4 days', 'Fades in 13 days', 'Fades in 18 days'])
  await button('Pin', card(SHOTS)).press('Enter')
  await becomes(() => countdowns.count(), 2)
  assert.match(await page.locator('article:focus').innerText(), /login outage/)
  await ask('item', { id: 'life8', dueAt: '2090-03-01 15:00' })
  await button('Keep longer', card('two novels')).click()
  await sees('Nothing fades within 30 days')
  await tab('List')
  await sees('Does not fade', card(SHOTS))
  await sees('Kept until it is due', card('login outage'))
})

pageTest('details show a memory’s cues, and lead to what replaced it and back', async (view) => {
  const { tab, card, button, dialog, sees } = view
  await ask('item', { text: 'Likes black tea now', cues: ['ordering drinks'], supersedes: ['life6'] })
  await button('Refresh').click()
  await tab('List')
  await button('Details', card('black tea')).click()
  await sees('ordering drinks', dialog)
  await dialog.getByRole('list', { name: 'It replaced' }).getByRole('button').click()
  await sees('black tea', dialog.getByRole('list', { name: 'Replaced by' }))
})

const MARKUP = '<img src=x onerror="console.error(1)"><b>bold</b>'

pageTest(
  'markup in a memory shows as text',
  async ({ root, tab, texts, button, dialog, sees }) => {
    await tab('List')
    await becomes(texts, [MARKUP])
    await button('Details').click()
    await sees(MARKUP, dialog)
    await button('Close').click()
    await tab('Map')
    await button('#<i>tag</i> 1').click()
    await sees(MARKUP)
    assert.equal(await root.locator('img').count(), 0)
  },
  () => [{ text: MARKUP, tags: ['<i>tag</i>'] }],
)

pageTest('what the agent writes shows up without a refresh', async ({ tab, sees }) => {
  await tab('List')
  await sees(CAT)
  await sees('20 memories ·')
  await ask('item', { text: 'Written while the page was open' })
  await sees('Written while the page was open')
})
