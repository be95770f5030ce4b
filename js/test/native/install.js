// Installs the package into a real DSH as its documentation says, from outside the checkout.
import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { managePlugins, runDsh } from '../host/home.js'
import { call, startHost } from '../host/index.js'
import { run } from './support.js'

export const REPOSITORY = join(import.meta.dirname, '../../..')

/** A user's own environment, so that a build finds Go and its caches, but with the host's scratch home. */
const environmentOf = ({ home }) => ({
  ...process.env,
  DSH_HOME: home,
  DSH_TELEMETRY_DISABLED: '1',
  npm_config_store_dir: join(home, 'pnpm-store'),
})

export function plugin(host, ...args) {
  const options = { cwd: host.workspace, env: environmentOf(host), maxBuffer: Infinity }
  return runDsh(host.version, ['plugin', '--profile', 'web', ...args], options)
}

/** Runs the `mindkeep` that the package brought, with no flags. */
export function installedCommand(host, ...args) {
  const command = join(host.home, 'profiles/web/node_modules/.bin/mindkeep')
  return run(command, args, { cwd: host.workspace, env: environmentOf(host) })
}

/** A host that has the package from `source` in place of the tarball. */
export async function hostWith(t, ...source) {
  const host = await startHost(t)
  await host.stop()
  await managePlugins(host, 'web', 'remove', 'dsh-mindkeep')
  // It names the harness's pnpm store, which the install would have to share.
  rmSync(join(host.home, 'profiles/web/node_modules'), { recursive: true })
  await plugin(host, 'add', ...source)
  await host.start()
  return host
}

export async function assertMainJob(host) {
  await (await host.chat()).say('我家猫叫团子', call('remember', { text: '用户的猫叫团子' }))
  const { request } = await (await host.chat()).say('我的猫叫什么？')
  assert.match(request.text, /用户的猫叫团子/)
}

export async function assertCommandSeesIt(host) {
  assert.match((await installedCommand(host, 'recall', '猫')).stdout, /用户的猫叫团子/)
}
