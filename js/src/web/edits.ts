// The routes that change memories.
import type { Input } from '../api/index.ts'
import { MindkeepError } from '../errors.ts'
import { type InProject, type Owner, scopeOf } from './owner.ts'

export interface ItemInput extends Partial<Omit<Input<'remember'>, 'scope'>>, InProject {
  /** Makes it an edit, of the given fields only. */
  id?: string
  stamp?: string
}

async function saveItem(owner: Owner, { id, stamp, project, ...given }: ItemInput) {
  const fields = { ...given, ...scopeOf(project) }
  const input =
    id === undefined ? { ...fields, action: 'add' as const } : { action: 'update' as const, id, stamp, fields }
  return owner.run('memory', input, owner.within(project))
}

/** The memory tool's name for each action. `hit` and `revive` are the names that dsh-memory-lens had. */
const ACTIONS = {
  pin: 'pin',
  unpin: 'unpin',
  renew: 'renew',
  hit: 'renew',
  archive: 'archive',
  restore: 'restore',
  revive: 'restore',
  expire: 'expire',
  supersede: 'supersede',
  delete: 'delete',
  undo: 'undo',
} as const

export interface ActionInput extends Pick<Input<'memory'>, 'id' | 'by' | 'note' | 'stamp' | 'write'> {
  action: keyof typeof ACTIONS | 'resolve'
}

async function act(owner: Owner, { action, id, by, note, stamp, write }: ActionInput) {
  if (action === 'resolve') return owner.run('forget', { mode: 'resolve', id, note })
  if (!Object.hasOwn(ACTIONS, action)) {
    throw new MindkeepError('invalid_input', `action must be one of resolve, ${Object.keys(ACTIONS).join(', ')}.`)
  }
  return owner.run('memory', { action: ACTIONS[action], id, by, note, stamp, write })
}

export const editRoutes = {
  item: saveItem,
  action: act,
  bulk: (owner: Owner, input: Input<'bulk'>) => owner.run('bulk', input),
  erase: (owner: Owner, which: Input<'erase'>) => owner.run('erase', which),
  restore: (owner: Owner) => owner.run('restore', {}),
}
