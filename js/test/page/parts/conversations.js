import assert from 'node:assert/strict'
import { call, fail } from '../../host/index.js'
import { ask, becomes, host, pageTest } from '../scene.js'

const nothing = () => []
const texts = async () => (await ask('snapshot')).items.map(({ text }) => text)

pageTest('a past conversation is searched, read around and forgotten', async (view) => {
  const { root, tab, card, button, dialog, sees } = view
  const chat = await host.chat()
  await chat.say('The boiler is in the attic', 'Understood.')
  await chat.say('My walrus is called Wilbur', 'A fine name.')
  await tab('Conversations')
  await root.getByRole('searchbox').fill('walrus')
  await button('Search').click()
  await sees('A fine name.', card('Wilbur'))
  await button('Read around it').click()
  await sees('The boiler is in the attic', dialog)
  await button('Close').click()
  await button('Forget').click()
  await button('Forget', dialog).click()
  await sees('Nothing that was said matches')
})

pageTest(
  'a memory names the conversation that it came from',
  async ({ tab, button, dialog, sees }) => {
    const chat = await host.chat()
    await chat.say('I keep a gecko', call('remember', { text: 'The user keeps a gecko' }))
    const [{ title }] = (await ask('passages', { query: 'gecko' })).passages
    await button('Refresh').click()
    await tab('List')
    await button('Details').click()
    await sees(title || 'An untitled conversation', dialog.getByRole('definition'))
  },
  nothing,
)

pageTest(
  'learning tells its cost first, shows a failure, and keeps only what is ticked',
  async ({ root, button, dialog, sees }, t) => {
    t.after(() => (host.model.otherwise = 'OK.'))
    await (await host.chat()).say('I am allergic to shellfish', 'Noted.')
    const requests = host.model.requests.length
    await button('Learn').click()
    async function start(reply) {
      host.model.otherwise = reply
      await button('Learn…').click()
      await sees('Tokens, about', dialog)
      if (reply.status) assert.equal(host.model.requests.length, requests)
      await button('Start').click()
    }
    await start(fail(400))
    await root.getByRole('alert').waitFor()
    const proposals = [{ text: 'Allergic to shellfish', cues: ['seafood'], source: 1 }, { text: 'Flies' }]
    await start({ text: JSON.stringify(proposals), tokens: 499 })
    await root.getByLabel('Allergic to shellfish').check()
    await sees('Sent 1 of 1 request, using 500 tokens.')
    assert.deepEqual(await texts(), [])
    await root
      .getByRole('button', { name: /^Said on/ })
      .first()
      .click()
    await sees('I am allergic to shellfish', dialog)
    await button('Close').click()
    await button('Keep 1').click()
    await becomes(texts, ['Allergic to shellfish'])
    await button('Undo').click()
    await becomes(async () => (await ask('snapshot')).counts.active, 0)
  },
  nothing,
)
