// The offered import, in real DSH.
import assert from 'node:assert/strict'
import { cpSync } from 'node:fs'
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
