import type { Caller, Input, Keep } from '../api/index.ts'

export const changeState = (keep: Keep, op: 'heartbeat', input: Input<'heartbeat'>, caller?: Caller) =>
  keep.perform(op, input, caller)
export const nextWake = (keep: Keep, process: number, caller?: Caller) => keep.perform('nextWake', { process }, caller)
