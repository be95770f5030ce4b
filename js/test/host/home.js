// Scratch DSH homes with the packed plugin installed.
import { execFile } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { entryOf } from './releases.js'

/** Saves each boot from compiling the same modules again. */
const COMPILED = join(import.meta.dirname, '../../../.tools/dsh/compiled')

const shared = realpathSync(mkdtempSync(join(tmpdir(), 'mindkeep-')))
process.on('exit', () => rmSync(shared, { recursive: true, force: true, maxRetries: 3 }))

export function scratchFolder() {
  return mkdtempSync(join(shared, 'host-'))
}

/** Nothing but PATH is inherited, so no key, endpoint or skill of the developer's gets in. */
export function environment(home) {
  return {
    PATH: process.env.PATH,
    HOME: home,
    DSH_HOME: home,
    DSH_TELEMETRY_DISABLED: '1',
    NODE_COMPILE_CACHE: COMPILED,
  }
}

export function runDsh(version, args, options) {
  return promisify(execFile)(process.execPath, [entryOf(version), ...args], options)
}

/** Runs `dsh plugin`. It calls pnpm, which a version manager may only find from the real home folder. */
export function managePlugins({ home, version }, profile, ...args) {
  const pnpm = {
    HOME: process.env.HOME,
    npm_config_store_dir: join(shared, 'pnpm-store'),
    npm_config_update_notifier: 'false',
    npm_config_offline: 'true',
  }
  return runDsh(version, ['plugin', '--profile', profile, ...args], {
    cwd: shared,
    env: { ...environment(home), ...pnpm },
  })
}

const templates = new Map()

/** Fills a home by copying one in which `dsh plugin add` has run. That happens once for each release and tarball. */
export async function install({ home, version }, tarball) {
  if (!existsSync(tarball)) throw new Error(`${tarball} is missing. Run make pack.`)
  const key = `${version} ${tarball}`
  if (!templates.has(key)) templates.set(key, makeTemplate(version, tarball))
  cpSync(await templates.get(key), home, { recursive: true, verbatimSymlinks: true })
}

async function makeTemplate(version, tarball) {
  const home = scratchFolder()
  await managePlugins({ home, version }, 'web', 'add', tarball)
  return home
}
