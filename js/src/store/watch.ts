// Tells whether the paths that core watches are as it last saw them. Every turn asks.
import { statSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { Output } from '../core/core.ts'
import { codeOf } from '../errors.ts'
import { type Call, identityOf, makeCall } from './disk.ts'

/** How long a look at a drive may take before core is left to deal with it. */
const PATIENCE_MS = 1000

type Watched = NonNullable<Output<'refresh'>['watch']>

export class Watch {
  readonly #watched: Watched
  readonly #localDir: string
  /** A drive elsewhere may hang, so it is looked at off the event loop, which takes ten times as long. */
  #onOwnDisk: boolean | undefined

  constructor(watched: Watched, localDir: string) {
    this.#watched = watched
    this.#localDir = localDir
  }

  async isUnchanged(): Promise<boolean> {
    if (this.#onOwnDisk) return this.#watched.every(({ path, identity }) => identityNow(path) === identity)
    const looks = await Promise.all(
      this.#watched.map(({ path }) => makeCall({ do: 'stat', path, waitMs: PATIENCE_MS } as Call)),
    )
    const unchanged = looks.every(
      ({ identity = '', failure }, at) => identity === this.#watched[at]?.identity && failure?.cause !== 'late',
    )
    if (unchanged && this.#onOwnDisk === undefined) void this.#findDisks()
    return unchanged
  }

  async #findDisks(): Promise<void> {
    this.#onOwnDisk = false
    const own = await deviceOf(this.#localDir)
    for (const { path } of this.#watched) if ((await deviceOf(path)) !== own) return
    this.#onOwnDisk = true
  }
}

/** What is missing would be made on the disk of the folder above it. NaN equals no device. */
async function deviceOf(path: string): Promise<number> {
  try {
    return (await stat(path)).dev
  } catch (error) {
    return codeOf(error) === 'ENOENT' && dirname(path) !== path ? deviceOf(dirname(path)) : Number.NaN
  }
}

function identityNow(path: string): string | undefined {
  try {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false })
    return stats ? identityOf(stats) : ''
  } catch {
    return undefined
  }
}
