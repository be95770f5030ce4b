// Runs the archives of `make dist` that an x64 Linux can: its own, and that for Windows under Wine.
import assert from 'node:assert/strict'
import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { test } from 'node:test'
import { archiveOf } from '../../scripts/tarball.js'
import { computer } from '../api/support.js'
import { MODEL_PATH } from '../embedding/fixtures.js'
import { until } from '../host/index.js'
import { connect, hook, mindkeep, run } from './support.js'

async function wine(root) {
  // Wine hands its own standard error down to a background process, which would keep a pipe open.
  const viaFile = 'wine "$@" 2>"$HOME/errors-$$"; code=$?; cat "$HOME/errors-$$" >&2; exit $code'
  const settings = [`HOME=${root}`, `WINEPREFIX=${root}/wine`, 'WINEDEBUG=-all', 'LC_ALL=C.UTF-8']
  const launcher = ['env', ...settings, 'sh', '-c', viaFile, 'sh']
  await run(launcher[0], [...launcher.slice(1), 'wineboot', '--init'])
  const library = join(root, 'wine/drive_c/windows/system32/bcryptprimitives.dll')
  const source = join(import.meta.dirname, 'bcryptprimitives.c')
  if (!existsSync(library)) {
    await run(process.env.ZIG ?? 'zig', [
      'cc',
      '-target',
      'x86_64-windows-gnu',
      '-O2',
      '-shared',
      '-o',
      library,
      source,
    ])
  }
  return launcher
}

const PLATFORMS = {
  'linux-x64': { unpack: ['tar', '-xzf'], name: 'mindkeep', launcher: () => [] },
  'win32-x64': { unpack: ['unzip', '-q'], name: 'mindkeep.exe', launcher: wine },
}

for (const [platform, { unpack, name, launcher }] of Object.entries(PLATFORMS)) {
  test(`the ${platform} archive stores, searches by meaning, restores and serves MCP and hooks`, async (t) => {
    const { root, file } = computer(t)
    await run(unpack[0], [unpack[1], archiveOf(platform)], { cwd: root })
    const folder = basename(archiveOf(platform)).replace(/\.(zip|tar\.gz)$/, '')
    assert.ok(existsSync(join(root, folder, 'THIRD-PARTY-NOTICES.txt')))
    const program = join(root, folder, name)
    const place = { root, dir: 'store', localDir: 'local 本机', launcher: await launcher(root), program }
    const command = (...args) => mindkeep(place, ...args)

    await command('remember', '我家猫叫团子')
    await Promise.all(Array.from({ length: 24 }, (_, n) => command('remember', `Locker ${n}`)))
    assert.equal((await command('list')).items.length, 25)
    assert.equal((await command('recall', '猫叫什么')).items[0].text, '我家猫叫团子')

    writeFileSync(file, '{')
    await assert.rejects(command('list'), /store_unreadable/)
    await command('restore', '--yes')

    const { client, say } = await connect(place)
    assert.match(await say('remember', { text: 'Drives an old Volvo' }), /Volvo/)
    await client.close()

    await command('config', 'set', 'embedding.modelPath', relative(root, MODEL_PATH))
    assert.equal((await command('model', 'pull')).vectors, 26)
    const prompt = { hook_event_name: 'UserPromptSubmit', session_id: '1', prompt: '我家猫叫什么' }
    // Wine 8 gives a pipe's first client the handle that only reserves its name, so that hook is never answered.
    await until(async () => (await hook(place, prompt)).includes('我家猫叫团子'), 'a hook to be answered')
    assert.equal((await command('recall', 'which car')).items[0].text, 'Drives an old Volvo')
    assert.deepEqual(await command('warm', '--stop'), { ended: 1 })
    assert.deepEqual(readdirSync(join(root, 'store')), ['memory.json'])
  })
}
