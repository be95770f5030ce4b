import assert from 'node:assert/strict'
import { copyFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { computer, texts } from './support.js'

const read = (path) => readFileSync(path, 'utf8')

/** Two computers that hold the same entries, and then go offline. */
async function pair(t, ...entries) {
  const [a, b] = [computer(t), computer(t)]
  a.keep = await a.open()
  const ids = []
  for (const text of entries) ids.push((await a.keep.remember({ text })).id)
  cpSync(a.dir, b.dir, { recursive: true })
  b.keep = await b.open()
  return { a, b, ids }
}

test('two computers end alike though files arrive half written, overwritten and as conflict copies', async (t) => {
  const { a, b, ids } = await pair(t, 'edited', 'deleted')
  for (const [name, { keep }] of Object.entries({ a, b })) {
    await keep.remember({ text: `added on ${name}` })
    await keep.memory({ action: 'update', id: ids[0], fields: { text: `edited on ${name}` } })
  }
  await b.keep.forget({ id: ids[1], mode: 'delete' })
  const [fromA, fromB] = [read(a.file), read(b.file)]

  writeFileSync(a.file, fromB.slice(0, 300))
  await assert.rejects(a.keep.remember({ text: 'not now' }), { code: 'store_unreadable' })
  writeFileSync(a.file, fromB)

  const copy = join(b.dir, 'memory（某台电脑的冲突副本）')
  writeFileSync(copy, fromA.slice(0, 300))
  assert.deepEqual(await texts(b.keep), ['added on b', 'edited on b'])
  writeFileSync(copy, fromA)

  const expected = ['added on a', 'added on b', 'edited on a', 'edited on b']
  for (const side of [a, b]) {
    assert.deepEqual(await texts(side.keep), expected)
    assert.equal((await side.keep.list({ status: 'archived' })).items[0].conflictOf, ids[0])
    assert.equal(read(side.file).match(/added on/g).length, 2, 'the merge is on disk')
  }
  assert.deepEqual((await b.keep.status()).conflictCopies, [copy])

  copyFileSync(b.file, a.file)
  assert.deepEqual(await texts(a.keep), expected)
  assert.equal(read(a.file), read(b.file), 'they have come to rest')
})

test('what a drive overwrites while Mindkeep is not running comes back', async (t) => {
  const { a, b } = await pair(t, 'shared')
  await a.keep.remember({ text: 'from a' })
  await a.keep.close()
  await b.keep.remember({ text: 'from b' })
  copyFileSync(b.file, a.file)
  assert.deepEqual(await texts(await a.open()), ['from a', 'from b', 'shared'])
})

test('a process that never saw a write of its own computer still brings it back', async (t) => {
  const { a, b } = await pair(t, 'shared')
  await (await a.open()).remember({ text: 'from the other process' })
  await b.keep.remember({ text: 'from b' })
  copyFileSync(b.file, a.file)
  await a.keep.remember({ text: 'from a' })
  assert.deepEqual(await texts(a.keep), ['from a', 'from b', 'from the other process', 'shared'])
})

test('a line deleted in an editor stays deleted, and is backed up first', async (t) => {
  const { a } = await pair(t, 'unwanted', 'wanted')
  writeFileSync(a.file, read(a.file).replace(/^.*unwanted.*\n/m, ''))
  await a.keep.remember({ text: 'later' })
  assert.deepEqual(await texts(await a.open()), ['later', 'wanted'])
  assert.match(read(join((await a.keep.status()).latestBackup, 'memory.json')), /unwanted/)
})

test('an editor that saves a stale buffer loses neither its edit nor our write', async (t) => {
  const { a } = await pair(t, 'mistyped')
  const buffer = read(a.file)
  await a.keep.remember({ text: 'meanwhile' })
  writeFileSync(a.file, buffer.replace('mistyped', 'corrected'))
  assert.deepEqual(await texts(a.keep), ['corrected', 'meanwhile'])
})

test('a home folder copied to a new computer writes under a name of its own', async (t) => {
  const home = computer(t)
  const original = await home.open()
  await original.remember({ text: 'shared' })
  const shared = read(home.file)
  const copiedLocal = join(home.root, 'copied-local')
  cpSync(home.localDir, copiedLocal, { recursive: true })
  await original.remember({ text: 'from the old computer' })

  writeFileSync(home.file, shared)
  await (await home.open({ localDir: copiedLocal })).remember({ text: 'from the new computer' })
  assert.deepEqual(await texts(original), ['from the new computer', 'from the old computer', 'shared'])
})

test('another store in the folder is offered, never merged', async (t) => {
  const { a } = await pair(t, 'ours')
  const { a: stranger } = await pair(t, 'theirs')
  const copy = join(a.dir, 'friend.json')
  copyFileSync(stranger.file, copy)
  assert.deepEqual(await texts(a.keep), ['ours'])
  assert.deepEqual((await a.keep.status()).otherStores, [copy])
})
