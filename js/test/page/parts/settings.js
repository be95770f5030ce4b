import assert from 'node:assert/strict'
import { join } from 'node:path'
import { ask, becomes, host, pageTest } from '../scene.js'

async function enter(root, label, typed) {
  const input = root.getByLabel(label, { exact: true })
  await input.fill(typed)
  await input.press('Enter')
  return input
}

pageTest('a setting applies to the next turn, and one in DSH’s file is locked', async ({ root, tab, button }) => {
  const recalled = async () =>
    (await (await host.chat()).say('when were Dumpling’s shots?', 'Then.')).request.text.includes('for her shots')
  const unasked = root.getByRole('switch', { name: 'Bring memories up unasked' })
  await tab('Options')
  await unasked.click()
  await becomes(() => unasked.isChecked(), false)
  assert.equal(await recalled(), false)
  await button('Reset').click()
  await becomes(() => unasked.isChecked(), true)
  assert.equal(await recalled(), true)
  assert.ok(await root.getByLabel('Wakes in a day').isDisabled())
})

pageTest('a bad value is refused beside its field, under its label, and stays as typed', async ({ root, tab }) => {
  const refused = {
    'Memories in a turn': '0',
    'Characters in a turn': 'lots',
    Model: 'no such model',
    'Download from': 'a mirror',
    'Quiet hours': 'night',
    'Store folder': join(host.dir, 'memory.json'),
  }
  await tab('Options')
  for (const [label, typed] of Object.entries(refused)) {
    const input = await enter(root, label, typed)
    const row = root.locator('.mk-setting').filter({ has: input.page().getByLabel(label, { exact: true }) })
    assert.ok((await row.getByRole('alert').innerText()).includes(`“${label}”`), label)
    assert.equal(await input.inputValue(), typed)
  }
  assert.deepEqual((await ask('settings')).saved, {})
})

pageTest('one half-life is changed without the others', async ({ root, tab, button }, t) => {
  t.after(() => ask('settings', { changes: { decayHalfLifeDays: null } }))
  await ask('settings', { changes: { decayHalfLifeDays: 50 } })
  await button('Refresh').click()
  await tab('Options')
  await enter(root, 'Fact: days to lose half its strength', '100')
  const halfLives = async () => (await ask('settings')).settings.decayHalfLifeDays
  await becomes(halfLives, { fact: 100, skill: 50, pref: 50, promise: 50, event: 50 })
})

pageTest('a limit that would fade memories is asked about first', async ({ root, tab, button, dialog, sees }, t) => {
  t.after(() => ask('settings', { changes: { maxEntries: null } }))
  const LIMIT = 'Active memories at most'
  const active = async () => (await ask('snapshot')).counts.active
  await sees('20 memories')
  await tab('Options')
  const input = await enter(root, LIMIT, '10')
  await sees('up to 7 memories will fade', dialog)
  await button('Cancel').click()
  await becomes(() => input.inputValue(), '10000')
  await enter(root, LIMIT, '10')
  await button('Lower the limit').click()
  await sees('Saved')
  await ask('item', { text: 'One more' })
  assert.equal(await active(), 10)
  await button('Reset').click()
  await becomes(active, 18)
})
