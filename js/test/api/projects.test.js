import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { computer, texts } from './support.js'

function git(cwd, ...args) {
  execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], { cwd, stdio: 'ignore' })
}

function folder(...parts) {
  mkdirSync(join(...parts), { recursive: true })
  return join(...parts)
}

function repository(path, origin) {
  git(folder(path), 'init')
  if (origin) git(path, 'remote', 'add', 'origin', origin)
  return path
}

test('clones and work trees of one repository are one project, and a folder of the same name is not', async (t) => {
  const home = computer(t)
  const https = repository(join(home.root, 'one/app'), 'https://me:swordfish@example.com/team/app.git')
  const ssh = repository(join(home.root, 'two/app'), 'git@example.com:team/app.git')
  const worktree = join(home.root, 'feature')
  git(ssh, 'commit', '--allow-empty', '-m', 'first')
  git(ssh, 'worktree', 'add', worktree)

  const keep = await home.open()
  await keep.remember({ text: '包管理器用 pnpm', kind: 'skill', cwd: folder(https, 'src') })
  for (const cwd of [https, ssh, worktree]) assert.deepEqual(await texts(keep, { cwd }), ['包管理器用 pnpm'])
  for (const cwd of [repository(join(home.root, 'three/app')), folder(home.root, 'four/app')]) {
    assert.deepEqual(await texts(keep, { cwd }), [])
    assert.equal(keep.inject(await keep.prepare(['包管理器用什么'], { cwd })).text, '')
  }
  assert.doesNotMatch(readFileSync(home.file, 'utf8'), /swordfish/)
})

test('a project keeps its memories when it is moved, gains an origin or changes it', async (t) => {
  const home = computer(t)
  const keep = await home.open()
  const cwd = join(home.root, 'moved')
  await keep.remember({ text: 'first', scope: 'project', cwd: repository(join(home.root, 'app')) })
  renameSync(join(home.root, 'app'), cwd)
  git(cwd, 'remote', 'add', 'origin', 'https://example.com/me/app')
  await keep.remember({ text: 'second', scope: 'project', cwd })
  git(cwd, 'remote', 'set-url', 'origin', 'https://example.org/team/renamed')
  assert.deepEqual(await texts(await home.open(), { cwd }), ['first', 'second'])
})

test('what takes the path of a repository that has moved gets none of its memories', async (t) => {
  const home = computer(t)
  const keep = await home.open()
  for (const [name, origin] of [['bare'], ['cloned', 'https://example.com/me/first']]) {
    const [cwd, moved] = [join(home.root, name), join(home.root, `${name}-moved`)]
    await keep.remember({ text: 'first', scope: 'project', cwd: repository(cwd, origin) })
    renameSync(cwd, moved)
    assert.deepEqual(await texts(keep, { cwd: folder(cwd) }), [])
    await keep.remember({ text: 'second', scope: 'project', cwd: repository(cwd) })
    assert.deepEqual([await texts(keep, { cwd }), await texts(keep, { cwd: moved })], [['second'], ['first']])
  }
})

test('a copy that is given a new origin leaves the memories behind, and a restored repository keeps them', async (t) => {
  const home = computer(t)
  const keep = await home.open()
  const [original, copy, local] = ['original', 'copy', 'local'].map((name) => join(home.root, name))
  await keep.remember({ text: 'first', scope: 'project', cwd: repository(original, 'https://example.com/me/first') })
  git(repository(local), 'commit', '--allow-empty', '-m', 'first')
  await keep.remember({ text: 'local', scope: 'project', cwd: local })

  cpSync(original, copy, { recursive: true })
  assert.deepEqual(await texts(keep, { cwd: copy }), ['first'])
  git(copy, 'remote', 'set-url', 'origin', 'https://example.com/me/second')
  assert.deepEqual([await texts(keep, { cwd: copy }), await texts(keep, { cwd: original })], [[], ['first']])

  cpSync(local, `${local}.saved`, { recursive: true })
  rmSync(local, { recursive: true })
  renameSync(`${local}.saved`, local)
  assert.deepEqual(await texts(keep, { cwd: local }), ['local'])
})

test('the workspace root follows links, in and out', async (t) => {
  const { root, open } = computer(t)
  const [workspace, outside] = [folder(root, 'workspace'), folder(root, 'outside')]
  symlinkSync(workspace, join(outside, 'in'))
  symlinkSync(outside, join(workspace, 'out'))
  const keep = await open({ config: { workspaceRoot: workspace } })
  const admitted = [workspace, join(outside, 'in'), outside, join(workspace, 'out'), undefined].map((cwd) =>
    keep.admits({ cwd }),
  )
  assert.deepEqual(admitted, [true, true, false, false, false])
})
