// dsh-mindkeep/api: the engine without DSH. docs/api.md is its manual.
import { resolve } from 'node:path'
import { Core } from '../core/core.ts'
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
export async function open({ dir, localDir, config, now = () => Date.now() }: OpenOptions = {}): Promise<Keep> {
  const folders = { dir: dir && resolve(dir), localDir: localDir && resolve(localDir) }
  const overrides = [(config ?? {}) as Values, folders]
  const core = await Core.start(overrides, now)
  const settingsFile = new SettingsFile(core, overrides)
  settingsFile.refresh()
  const keep = new Keep(await new Runtime(core, settingsFile).open())
  await keep.perform('start', {}).catch((error: unknown) => keep.report(error))
  if (!keep.settings.conversations) await keep.conversations.tend()
  return keep
}
