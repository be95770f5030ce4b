// Where a store's files are.
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import type { Output } from '../core/core.ts'

export type Places = Output<'open'>

/** A relative path in the settings starts at DSH's home, and `~` is the user's. */
export function settingPath(setting: string): string {
  const dshHome = process.env['DSH_HOME'] || join(homedir(), '.dsh')
  return resolve(expandHome(dshHome), expandHome(setting))
}

function expandHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, () => homedir())
}

export function localDirOf(settings: { localDir: string }): string {
  return settingPath(settings.localDir || 'mindkeep-local')
}
