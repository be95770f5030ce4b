// The offered import, in real DSH.
import assert from 'node:assert/strict'
import { cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { startHost } from '../host/index.js'
import { sample } from './samples.js'

test("/memory import puts sinecause's entries in its workspace's project, also with no git", async (t) => {
  const host = await startHost(t, { config: { language: 'en', embedding: { enabled: false } } })
  const cwd = join(host.home, 'workspace')
  cpSync(sample('sinecause-memory'), join(cwd, 'state/memory.json'))
  const chat = await host.chat({ cwd })
  assert.match((await chat.command('/memory import hermes')).text, /^Nothing to import was found/)
  assert.match((await chat.command('/memory import')).text, /Added 18/)
  assert.ok((await host.entries()).every(({ project }) => project))
})

test('/memory offers no import while a file of the store is damaged', async (t) => {
  const host = await startHost(t, { config: { language: 'en' } })
  cpSync(sample('sinecause-memory'), join(host.workspace, 'state/memory.json'))
  cpSync(sample('sinecause-agenda'), join(host.workspace, 'state/agenda.json'))
  writeFileSync(join(host.workspace, 'CLAUDE.md'), '- Use tabs')
  const chat = await host.chat()
  await chat.command('/memory import')
  for (const name of ['memory.json', 'agenda.json']) {
    writeFileSync(join(host.dir, name), '{"format":')
    const { text } = await chat.command('/memory')
    assert.match(text, new RegExp(`Cannot read .*${name}`))
    assert.doesNotMatch(text, /memory import/)
    await chat.command('/memory restore')
  }
  assert.deepEqual((await chat.command('/memory')).text.match(/\/memory import \w+/g), ['/memory import claude'])
})
