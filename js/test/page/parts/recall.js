import assert from 'node:assert/strict'
import { ask, becomes, host, pageTest, stored } from '../scene.js'

const SHOTS = 'when were Dumpling’s shots?'

async function tryMessage(within, message) {
  await within.getByLabel('Message', { exact: true }).fill(message)
  await within.page().keyboard.press('Enter')
}

pageTest('a message that is tried shows just what the turn then sends', async ({ tab, panel, sees }) => {
  await tab('Recall')
  await tryMessage(panel, SHOTS)
  await sees('Sent: Related to the message')
  const shown = await panel
    .getByRole('list', { name: /^Sent:/ })
    .getByRole('listitem')
    .allInnerTexts()
  assert.equal((await stored('life7')).hits, 0)
  const { request } = await (await host.chat({ cwd: host.home })).say(SHOTS, 'In the spring.')
  const sent = (await ask('snapshot')).items.map(({ text }) => text).filter((text) => request.text.includes(text))
  assert.deepEqual(shown.toSorted(), sent.toSorted())
})

pageTest('a memory that was expected gets its true reason, and a button that mends it', async (view, t) => {
  const { tab, panel, button, sees } = view
  t.after(() => ask('settings', { changes: { injectEnabled: null } }))
  const named = panel.getByRole('list', { name: 'With those words' })
  async function mend(message, words, reason, remedy) {
    await tryMessage(panel, message)
    await panel.getByRole('searchbox').fill(words)
    await sees(reason, named)
    await button(remedy, named).click()
    await named.getByText('Sent: it bears on this').waitFor()
  }
  await ask('action', { action: 'archive', id: 'life9' })
  await tab('Recall')
  await mend('the novels borrowed from Zhou', 'novels', /archived/, 'Restore')
  await mend('run the migration on staging', 'migration', /project/, 'Use it everywhere')
  await ask('settings', { changes: { injectEnabled: false } })
  await mend('the login outage and the expired certificate', 'outage', /off/, 'Turn it on')
})

pageTest('a memory’s details say why a message misses it, and add the message as a cue', async (view) => {
  const { tab, card, button, dialog } = view
  await tab('List')
  await button('Details', card('login outage')).click()
  await tryMessage(dialog, 'the browser shows a padlock warning')
  await button('Add this as a cue').click()
  await dialog.getByText('Sent: it bears on this').waitFor()
  assert.deepEqual((await stored('life8')).cues, ['the browser shows a padlock warning'])
})

pageTest('what was last sent stays as it was sent, through an edit and a deletion', async (view) => {
  const { page, root, button, lines, sees } = view
  const chat = await host.chat({ cwd: host.home })
  const turn = await chat.say(SHOTS, 'In the spring.')
  await button('Refresh').click()
  await root.getByRole('button', { name: 'Last sent' }).click()
  await sees(SHOTS)
  await page.getByText('The exact text').click()
  const paragraphs = (await root.locator('pre').innerText()).split('\n\n')
  assert.ok(paragraphs.length >= 2 && paragraphs.every((paragraph) => turn.request.text.includes(paragraph)))

  await ask('item', { id: 'life7', text: 'Dumpling had her shots in May' })
  await ask('action', { action: 'delete', id: 'life2' })
  await button('Refresh').click()
  await sees('has since been deleted')
  assert.match((await lines('Related to the message')).join(), /for her shots/)
  assert.doesNotMatch(await root.locator('pre').innerText(), /peanuts/)

  await chat.say('thanks', 'Welcome.')
  await button('Refresh').click()
  await becomes(async () => /in May/.test(await lines('Corrections')), true)
})
