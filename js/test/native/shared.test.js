// What the command line and the API must agree on, beyond the data files.
import assert from 'node:assert/strict'
import { mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { computer } from '../api/support.js'
import { MODEL, MODEL_PATH } from '../embedding/fixtures.js'
import { startMirror } from '../embedding/mirror.js'
import { mindkeep, run } from './support.js'

const NOTES = ['Drives an old Volvo', 'Plays the violin on Sundays', 'Cannot stand coriander']

const cacheOf = (keep) => {
  const folder = join(keep.places.stateDir, 'vectors')
  return readdirSync(folder).map((name) => join(folder, name))
}

test('--json prints what the API returns', async (t) => {
  const place = { ...computer(t), now: Date.parse('2026-11-20T12:00:00Z') }
  const keep = await place.open({ now: () => place.now })
  for (const text of NOTES) await keep.remember({ text, dueAt: 'tomorrow' })

  assert.deepEqual(await mindkeep(place, 'list'), await keep.list())
  assert.deepEqual(await mindkeep(place, 'why', 'violin'), await keep.explain({ messages: ['violin'] }))
  assert.deepEqual(await mindkeep(place, 'inject', 'My Volvo'), keep.inject(await keep.prepare(['My Volvo'])))
})

test('both share one lock and last state, also through a link to the folder', async (t) => {
  const place = computer(t)
  const keep = await place.open()
  symlinkSync(place.dir, join(place.root, 'link'))
  await keep.remember({ text: NOTES[0] })
  await mindkeep({ ...place, dir: join(place.root, 'link') }, 'remember', NOTES[1])
  await keep.remember({ text: NOTES[2] })
  assert.deepEqual([(await keep.list()).items.length, readdirSync(join(place.localDir, 'stores')).length], [3, 1])
})

test('both know a repository by its work trees and by the keys that it had', async (t) => {
  const place = computer(t)
  const [main, tree] = [join(place.root, 'main'), join(place.root, 'tree')]
  const git = (...args) => run('git', ['-C', main, '-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args])
  mkdirSync(main)
  await git('init')
  await git('commit', '--allow-empty', '-m', 'Start')
  await git('worktree', 'add', tree)
  await git('remote', 'add', 'origin', 'https://example.com/lin/old.git')
  await mindkeep(place, 'remember', 'Deploy with make ship', '--kind', 'skill', '--cwd', tree)
  await git('remote', 'set-url', 'origin', 'git@example.com:lin/new.git')

  const keep = await place.open()
  await keep.remember({ text: 'Test with make check', kind: 'skill' }, { cwd: main })
  assert.equal((await keep.list({}, { cwd: main })).items.length, 2)
  assert.equal((await mindkeep(place, 'list', '--cwd', tree)).items.length, 2)
  assert.equal((await mindkeep(place, 'list', '--cwd', place.root)).items.length, 0)
})

test('both use one cache of vectors, and a deleted memory leaves it', async (t) => {
  const place = computer(t)
  await mindkeep(place, 'config', 'set', 'embedding.modelPath', MODEL_PATH)
  const keep = await place.open({ config: { embedding: { enabled: true } } })
  for (const text of NOTES.slice(0, 2)) await keep.remember({ text })
  await keep.settled()
  await keep.close()
  const [cache] = cacheOf(keep)
  const { size } = statSync(cache)

  const { items } = await mindkeep(place, 'recall', 'which car')
  assert.deepEqual([items[0].text, items[0].score.words, statSync(cache).size], [NOTES[0], 0, size])

  await mindkeep(place, 'remember', NOTES[2])
  await mindkeep(place, 'recall', 'herbs')
  const grown = statSync(cache).size
  assert.ok(grown > size)
  const again = await place.open({ config: { embedding: { enabled: true } } })
  assert.deepEqual([await again.settled(), statSync(cache).size], [{ vectors: 3 }, grown])
  await again.close()

  await mindkeep(place, 'forget', NOTES[2], '--mode', 'delete')
  assert.deepEqual([cacheOf(keep), statSync(cache).size], [[cache], size])
})

test('only model pull downloads, and a damaged model leaves search by words', async (t) => {
  const place = computer(t)
  const { endpoint, offsets } = await startMirror(t)
  await mindkeep(place, 'config', 'set', 'embedding.endpoint', endpoint)
  await mindkeep(place, 'config', 'set', 'embedding.model', MODEL)
  for (const text of NOTES) await mindkeep(place, 'remember', text)
  assert.deepEqual([(await mindkeep(place, 'recall', 'which car')).count, offsets], [0, []])

  const { vectors, weights } = await mindkeep(place, 'model', 'pull')
  assert.deepEqual([vectors, offsets], [3, [0]])
  assert.equal((await mindkeep(place, 'model', 'list')).models.find(({ chosen }) => chosen).downloaded, true)
  assert.equal((await mindkeep(place, 'recall', 'which car')).items[0].text, NOTES[0])
  assert.equal((await mindkeep(place, 'status')).vectors, 3)

  writeFileSync(weights, 'damaged')
  assert.equal((await mindkeep(place, 'recall', 'violin')).items[0].text, NOTES[1])
})
