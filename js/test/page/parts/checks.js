import assert from 'node:assert/strict'
import { life } from '../memories.js'
import { ask, file, pageTest } from '../scene.js'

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
