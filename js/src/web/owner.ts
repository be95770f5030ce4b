// The store as one request sees it.
import type { Caller, Input, Keep, Operation, Output } from '../api/index.ts'

export interface InProject {
  /** A project's key, or empty for personal. */
  project?: string
}

/** The scope that goes with a project's key, if one was given. */
export function scopeOf(project: string | undefined): { scope?: 'project' | 'personal' } {
  return project === undefined ? {} : { scope: project ? 'project' : 'personal' }
}

export class Owner {
  readonly keep: Keep
  /** A person, outside any conversation. Nothing in a request can make it another. */
  readonly caller: Caller
  /** The folders of the host and of its open conversations. */
  readonly folders: () => string[]

  constructor(keep: Keep, caller: Caller, folders: () => string[]) {
    this.keep = keep
    this.caller = caller
    this.folders = folders
  }

  run<Op extends Operation>(op: Op, input: Input<Op>, caller = this.caller, blob?: Uint8Array): Promise<Output<Op>> {
    return this.keep.perform(op, input, caller, blob)
  }

  /** The caller inside a project. No folder is looked at. */
  within(key: string | undefined): Caller {
    const caller = { ...this.caller, project: key ? this.keep.read('project', { key }) : undefined }
    return caller
  }

  /** A new conversation in a project, which unlike the owner sees no other. */
  conversationIn(key: string | undefined): Caller {
    return { ...this.within(key), conversation: 'preview' }
  }
}
