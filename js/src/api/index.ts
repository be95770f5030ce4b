// dsh-mindkeep/api: the engine without DSH. docs/api.md is its manual.
import { type Caller, Core } from '../core/core.ts'
import { Store } from '../store/store.ts'
import { Keep } from './keep.ts'
import { Runtime } from './runtime.ts'
import { SettingsFile, type Values } from './settings-file.ts'
import type { OpenOptions } from './types.ts'

export type { Caller, Input, Operation, Output } from '../core/core.ts'
export { MindkeepError } from '../errors.ts'
export type { Sent } from './injections.ts'
export type { Keep } from './keep.ts'
export type * from './types.ts'

/** Opens a store, which need not exist yet. A damaged one opens too: operations on it then say what is wrong. */
export async function open(options: OpenOptions = {}): Promise<Keep> {
  const keep = new Keep(await new Runtime(await Core.start(options.now), options).open())
  await keep.perform('start', {}).catch((error: unknown) => keep.report(error))
  if (!keep.settings.conversations) await keep.conversations.tend()
  return keep
}

/** The settings alone, for mending one that keeps the store from opening. A bad one shows as its default. */
export async function openSettings(options: OpenOptions = {}) {
  const file = new SettingsFile(new Store(await Core.start(options.now)), options, true)
  await file.follow()
  return {
    get settings() {
      return file.inForce.settings
    },
    settingSources: () => ({ saved: file.read(), fixed: file.fixed }),
    async saveSettings(changes: Values, caller?: Caller) {
      await file.save(changes, caller)
      await file.follow()
      return file.inForce.settings
    },
  }
}
