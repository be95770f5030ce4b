// The settings in force. Core reads and saves them; docs/settings.md says which source wins.
import { homedir } from 'node:os'
import { resolve } from 'node:path'
import type { Caller, Input, Output } from '../core/core.ts'
import type { Store } from '../store/store.ts'
import type { OpenOptions } from './types.ts'

export type Values = Record<string, unknown>

export class SettingsFile {
  inForce!: Output<'followSettings'>
  readonly #store: Store
  readonly #given: Input<'followSettings'>
  #saves: Promise<unknown> = Promise.resolve()

  /** `lenient` puts the default in place of a bad setting. */
  constructor(store: Store, { dir, localDir, config }: OpenOptions, lenient = false) {
    const { DSH_HOME: dshHome = '', SINECAUSE_WORKSPACE: workspace = '' } = process.env
    const host = { home: homedir(), dshHome: /^(~|$)/.test(dshHome) ? dshHome : resolve(dshHome), workspace }
    const folders = { dir: dir && resolve(dir), localDir: localDir && resolve(localDir) }
    this.#store = store
    this.#given = { host, config, folders, lenient }
  }

  /** What overrides the file. */
  get fixed(): Values {
    return this.inForce.fixed
  }

  read(): Values {
    return this.inForce.saved
  }

  async follow(): Promise<void> {
    this.inForce = await this.#store.run('followSettings', this.#given)
  }

  /** Checks and saves some settings, for the next refresh to apply. A null goes back to the default. */
  save(changes: Values, caller?: Caller): Promise<unknown> {
    const done = this.#saves.then(() => this.#store.run('saveSettings', { changes }, { caller }))
    this.#saves = done.catch(() => {})
    return done
  }

  async publish(): Promise<void> {
    await this.#store.run('publishSettings', {})
  }
}

export function isValues(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
