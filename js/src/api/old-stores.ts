// Looks in the places where core says that other tools keep their memories. It reads none of them, beyond a mark.
import { homedir } from 'node:os'
import { resolve, sep } from 'node:path'
import type { Caller, Output } from '../core/core.ts'
import { readHead, statIfPresent } from '../store/files.ts'
import type { Runtime } from './runtime.ts'

/** How much of a file's start is searched for its mark. */
const OPENING_BYTES = 4096

type Place = Output<'usualStores'>[number]
export type OldStore = Omit<Place, 'mark' | 'group'> & { bytes: number }

/** Whether a store is of one of the plugins that Mindkeep replaces. Another tool's is read only when the person names it. */
export function isReplaced({ plugin }: OldStore): boolean {
  return plugin === 'lens' || plugin === 'sinecause'
}

/** A path as core takes it. */
function slashed(path: string | undefined): string {
  return path ? resolve(path).replaceAll(sep, '/') : ''
}

export function findOldStores(runtime: Runtime, { cwd }: Caller): OldStore[] {
  const { dshHome, workspaceRoot } = runtime.paths
  const places = runtime.read('usualStores', {
    home: slashed(homedir()),
    dshHome: slashed(dshHome),
    claudeHome: slashed(process.env['CLAUDE_CONFIG_DIR']),
    codexHome: slashed(process.env['CODEX_HOME']),
    cwd: slashed(cwd),
    workspaceRoot: slashed(workspaceRoot),
  })
  const found = new Map<string, OldStore>()
  for (const { mark, group, ...store } of places) {
    const bytes = found.has(group ?? store.path) ? undefined : sizeOf(store.path, mark)
    if (bytes === undefined) continue
    const folder = store.cwd && { cwd: resolve(store.cwd) }
    found.set(group ?? store.path, { ...store, ...folder, path: resolve(store.path), bytes })
  }
  return [...found.values()]
}

/** A folder has the size 0. Gives nothing for what could not be imported. */
function sizeOf(path: string, mark: string | undefined): number | undefined {
  try {
    const stats = statIfPresent(path)
    if (stats?.isDirectory() && !mark) return 0
    if (!stats?.isFile() || stats.size === 0n) return undefined
    const isMarked = !mark || new RegExp(mark).test(readHead(path).toString('utf8', 0, OPENING_BYTES))
    return isMarked ? Number(stats.size) : undefined
  } catch {
    return undefined
  }
}
