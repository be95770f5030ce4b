import assert from 'node:assert/strict'
import { ask, becomes, host, pageTest } from '../scene.js'

pageTest(
  'an empty store says what memory does, and offers the ways to fill it',
  async ({ tab, button, sees }) => {
    await sees('The agent notes what matters')
    await button('Import').click()
    await sees('Choose a folder')
    const views = { Fading: 'Nothing fades within 30 days', Map: 'The map is empty', Recall: 'Nothing has been sent' }
    for (const [name, text] of Object.entries(views)) {
      await tab(name)
      await sees(text)
    }
  },
  () => [],
)

pageTest('the first view lists what a conversation really starts with, in each scope', async ({ panel, sees }) => {
  await sees('In every conversation')
  const shown = () => panel.getByRole('listitem').allInnerTexts()
  const { request } = await (await host.chat({ cwd: host.home })).say('ok', 'Fine.')
  assert.ok((await shown()).length > 2)
  await ask('item', { text: 'Use pnpm, never npm', project: 'git:example.com/lin/lantern', pin: true })
  for (const text of (await shown()).slice(0, 2)) assert.ok(request.text.includes(text), text)
  await panel.getByLabel('Scope').selectOption('lantern')
  await sees('Use pnpm, never npm')
  await panel.getByLabel('Scope').selectOption('Personal')
  await becomes(async () => (await shown()).includes('Use pnpm, never npm'), false)
})

pageTest('a figure leads to just what it counts, whatever was searched for', async (view) => {
  const { root, tab, texts, figures } = view
  await becomes(async () => (await figures()).slice(0, 4), ['17', '2', '1', '1'])
  await tab('List')
  await root.getByRole('searchbox').fill('dumpling')
  await root.getByLabel('Kind').selectOption('Event')
  await tab('About me')
  await root.getByRole('button', { name: '2 Pinned' }).click()
  await becomes(async () => (await texts()).length, 2)
})

pageTest('pins that do not fit are named', async ({ button, lines }, t) => {
  t.after(() => ask('settings', { changes: { injectLimit: null } }))
  await ask('settings', { changes: { injectLimit: 1 } })
  await button('Refresh').click()
  await becomes(
    () => lines('Pinned, but there is no room for them'),
    ['Call the user Lin, and keep answers short and direct'],
  )
})

pageTest(
  'projects of one name are told apart without their keys',
  async ({ panel }) => {
    await becomes(() => panel.getByRole('option').allTextContents(), ['Personal', 'home/app', 'team/app'])
  },
  () => ['git:example.com/team/app', 'dir:c:/home/app'].map((project) => ({ text: `Of ${project}`, project })),
)
