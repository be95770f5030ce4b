import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { life } from '../memories.js'
import { ask, file, host, pageTest, stored } from '../scene.js'

pageTest('an export compares as identical, and a changed file shows each difference', async (view) => {
  const { root, tab, lines, sees } = view
  const compare = (content) => root.getByLabel('file to compare').setInputFiles(file(content))
  await tab('Checks')
  await compare((await ask('export', { format: 'json' })).content)
  await sees('identical · 0 only here · 0 only in the file · 0 differing')
  const [, changed, ...rest] = life()
  await compare(JSON.stringify([{ ...changed, weight: 1 }, ...rest, { text: 'New' }]))
  await sees('Importance: 3 here, 1 in the file')
  assert.match((await lines('Only here'))[0], /Call the user Lin/)
  assert.match((await lines('Only in the file'))[0], /New/)
})

function editByHand(change) {
  const path = join(host.dir, 'memory.json')
  const content = JSON.parse(readFileSync(path, 'utf8'))
  change(content.entries)
  writeFileSync(path, JSON.stringify(content))
}

pageTest('a duplicate and a conflict show both sides, and go when their remedy is pressed', async (view) => {
  const { root, tab, button, sees } = view
  const finding = (text) => root.getByRole('list', { name: 'Findings' }).getByRole('listitem').filter({ hasText: text })
  await ask('action', { action: 'delete', id: 'life19' })
  await tab('Checks')
  await button('Run the audit').click()
  await sees('Checked 19 memories and found nothing wrong.')
  editByHand((entries) => {
    entries.push({ id: 'twin', text: 'The team meets on Tuesdays at ten' })
    entries.push({ id: 'lost', text: 'Mum lives in Wuxi', conflictOf: 'life11' })
  })
  await button('Run the audit').click()
  await button('Archive', finding('Tuesdays')).last().click()
  await finding('Tuesdays').waitFor({ state: 'detached' })
  assert.match(await finding('Two computers').innerText(), /Wuxi[^]*Suzhou/)
  assert.doesNotMatch(await finding('Two computers').innerText(), /life11/)
  await button('Keep this one').first().click()
  await sees('found nothing wrong')
  assert.deepEqual([(await stored('lost')).status, (await stored('life11')).status], ['active', 'superseded'])
})
