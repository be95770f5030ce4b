import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { computer } from '../api/support.js'
import { sample } from './samples.js'

/** A computer with an empty home. This file's tests run one at a time, in a process of their own. */
function freshComputer(t) {
  const here = computer(t)
  const home = join(here.root, 'home')
  Object.assign(process.env, { HOME: home, DSH_HOME: join(home, 'dsh'), CLAUDE_CONFIG_DIR: '', CODEX_HOME: '' })
  return { ...here, home, workspace: join(here.root, 'workspace') }
}

function write(path, text) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, text)
}

test("both plugins' stores are noticed, and importing leaves them as they were", async (t) => {
  const { workspace, open } = freshComputer(t)
  cpSync(sample('lens-memory'), join(process.env.DSH_HOME, 'memory-lens/memory.json'))
  cpSync(sample('sinecause-memory'), join(workspace, 'state/memory.json'))
  cpSync(sample('sinecause-agenda'), join(workspace, 'state/agenda.json'))
  write(join(workspace, 'CLAUDE.md'), '- Use pnpm')

  const keep = await open()
  const found = keep.oldStores({ cwd: join(workspace, 'src/deep') })
  assert.deepEqual(
    found.map(({ plugin, holds, cwd }) => [plugin, holds, cwd]),
    [
      ['lens', 'memories', undefined],
      ['sinecause', 'memories', workspace],
      ['sinecause', 'agenda', workspace],
    ],
  )
  for (const { path, cwd, bytes } of found) {
    const before = statSync(path).mtimeMs
    assert.ok((await keep.import(readFileSync(path), {}, { cwd })).added > 0)
    assert.deepEqual([statSync(path).mtimeMs, statSync(path).size], [before, bytes])
  }
})

test("another program's state folder is not offered", async (t) => {
  const { workspace, open } = freshComputer(t)
  mkdirSync(join(workspace, 'state/agenda.json'), { recursive: true })
  writeFileSync(join(workspace, 'state/memory.json'), '{"heapUsed":1}')
  assert.deepEqual((await open()).foundStores({ cwd: workspace }), [])
})

test("Claude Code's notes and a repository's rules are found, and go to that repository alone", async (t) => {
  const { home, workspace, root, open } = freshComputer(t)
  const notes = join(home, '.claude/projects', workspace.replaceAll(/[^a-z\d]/gi, '-'), 'memory')
  write(join(notes, 'MEMORY.md'), '- [Migrations](migrations.md) — never edit')
  write(join(notes, 'migrations.md'), '---\nname: Migrations\ntype: feedback\n---\nNever edit one.')
  write(join(notes, 'role.md'), '---\nname: Role\ntype: user\n---\nWorks nights.')
  symlinkSync(notes, join(notes, 'circle'))
  write(join(workspace, 'AGENTS.md'), '- Keep it short')
  write(join(workspace, 'README.md'), 'Not a note.')
  execFileSync('git', ['init', '-q', workspace])

  const keep = await open()
  const [found] = keep.foundStores({ cwd: workspace })
  assert.deepEqual([found.plugin, found.path, found.cwd], ['claude', notes, workspace])
  assert.equal((await keep.importPath(notes, { dryRun: true }, { cwd: found.cwd })).added, 2)
  await keep.importPath(notes, {}, { cwd: found.cwd })
  assert.match((await keep.importPath(workspace)).message, /README\.md/)

  const seenFrom = async (cwd) => (await keep.list({ cwd })).items.map(({ text }) => text).toSorted()
  assert.deepEqual(await seenFrom(workspace), ['Keep it short', 'Never edit one.', 'Works nights.'])
  assert.deepEqual(await seenFrom(join(root, 'elsewhere')), ['Works nights.'])
  await assert.rejects(keep.importPath(join(root, 'nothing.md')), { code: 'invalid_input', message: /nothing\.md/ })
})

test('an export brings goals and timers along, and one undo takes the whole import back', async (t) => {
  const [old, fresh] = [await computer(t).open(), await computer(t).open()]
  await old.remember({ text: '住在杭州', cues: ['寄快递'] })
  await old.import(readFileSync(sample('sinecause-agenda')))
  const { content, agenda } = await old.export()
  assert.ok(agenda > 0)

  for (let round = 0; round < 2; round++) {
    const { added, write: imported } = await fresh.import(content)
    assert.equal(added, 1 + agenda)
    assert.deepEqual((await fresh.list()).items[0].cues, ['寄快递'])
    assert.ok((await fresh.diff(content)).clean)
    await fresh.memory({ action: 'undo', write: imported })
    const { count, agenda: left } = await fresh.export()
    assert.deepEqual([count, left], [0, 0])
  }
})
