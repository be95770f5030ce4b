// Looks at the disk to tell core where a conversation's folder is. Core's `locate` has the rules.
import { appendFileSync, existsSync, mkdirSync, readdirSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import type { Core, Input, Output } from '../core/core.ts'
import { folderIdentity, readHead, readIfPresent } from '../store/files.ts'
import type { SettingsFile } from './settings-file.ts'

type Location = Output<'locate'>

export class Projects {
  readonly #core: Core
  readonly #settings: SettingsFile
  readonly #recordsFolder: string
  readonly #home = realPath(homedir())
  readonly #found = new Map<string, { whereabouts: string; location: Location }>()

  constructor(core: Core, settings: SettingsFile, localDir: string) {
    this.#core = core
    this.#settings = settings
    this.#recordsFolder = join(localDir, 'projects')
  }

  /** Where a folder was when it was last looked at. */
  of(cwd = ''): Location {
    return this.#found.get(cwd)?.location ?? this.lookAt(cwd)
  }

  lookAt(cwd = ''): Location {
    const { workspaceRoot } = this.#settings.inForce.paths
    const real = cwd && realPath(cwd)
    const git = real && findGitFolder(real)
    const gitRoot = basename(git) === '.git' ? dirname(git) : git
    const input: Input<'locate'> = {
      cwd: real,
      home: this.#home,
      workspaceRoot: workspaceRoot && realPath(workspaceRoot),
      windows: process.platform === 'win32',
      gitRoot,
      gitConfig: git && readIfPresent(join(git, 'config')),
      gitIdentity: folderIdentity(git),
      rootIdentity: folderIdentity(gitRoot || real),
    }
    const log = join(git, 'logs', 'HEAD')
    const hasLog = Boolean(git) && existsSync(log)
    const whereabouts = JSON.stringify([input, hasLog])
    if (this.#found.get(cwd)?.whereabouts === whereabouts) return this.of(cwd)
    const gitLog = hasLog ? readHead(log).toString() : ''
    const location = this.#core.call('locate', { ...input, gitLog, records: this.#records() })
    this.#found.set(cwd, { whereabouts, location })
    if (location.record) {
      mkdirSync(this.#recordsFolder, { recursive: true, mode: 0o700 })
      appendFileSync(join(this.#recordsFolder, folderIdentity(git)), location.record, { mode: 0o600 })
    }
    return location
  }

  #records(): Record<string, string> {
    const names = existsSync(this.#recordsFolder) ? readdirSync(this.#recordsFolder) : []
    return Object.fromEntries(names.map((name) => [name, readIfPresent(join(this.#recordsFolder, name))]))
  }
}

/** Finds the .git folder that all work trees of the repository share. */
function findGitFolder(folder: string): string {
  const marker = join(folder, '.git')
  if (!existsSync(marker)) return folder === dirname(folder) ? '' : findGitFolder(dirname(folder))
  const linked = /^gitdir:(.+)/.exec(readIfPresent(marker))?.[1]?.trim()
  const own = linked ? resolve(folder, linked) : marker
  const shared = resolve(own, readIfPresent(join(own, 'commondir')).trim())
  return existsSync(shared) ? realPath(shared) : ''
}

function realPath(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : resolve(path)
}
