// The file of an import or a diff. A request brings its content, or picks one that Mindkeep itself has found.
import { readFile, stat } from 'node:fs/promises'
import { promisify } from 'node:util'
import { gunzip } from 'node:zlib'
import type { Input } from '../api/index.ts'
import { toJson } from '../core/core.ts'
import { codeOf, MindkeepError, messageOf } from '../errors.ts'
import type { Owner } from './owner.ts'

const MIB = 2 ** 20

export type Upload = Input<'diff'> & {
  /** The file's text, or its parsed JSON. */
  source?: unknown
  /** The file's bytes, gzipped and in base64. The host's limit on a body is below ours on a file. */
  gzip?: string
  /** One of the paths that `stores` lists. */
  found?: string
}

export interface FoundStore extends Pick<Input<'import'>, 'scope'> {
  plugin: string
  path: string
  cwd?: string
}

export async function foundStores({ keep, caller, folders }: Owner): Promise<FoundStore[]> {
  const old = folders().flatMap((cwd) => keep.foundStores({ cwd }))
  const others = (await keep.status(caller)).otherStores.map((path) => ({ plugin: 'mindkeep', path }))
  return [...new Map([...old, ...others].map((store) => [store.path, store])).values()]
}

/** No path is ever read but one that was found. */
export async function foundStore(owner: Owner, path: unknown): Promise<FoundStore> {
  const store = (await foundStores(owner)).find((found) => found.path === path)
  if (store) return store
  const message = 'Give the content of a file as source or gzip, or as found one of the paths that stores lists.'
  throw new MindkeepError('invalid_input', message)
}

export async function contentOf(owner: Owner, { source, gzip, found }: Upload): Promise<Uint8Array> {
  if (source !== undefined) return Buffer.from(typeof source === 'string' ? source : toJson(source))
  if (typeof gzip === 'string') return inflate(owner, gzip)
  const { path } = await foundStore(owner, found)
  await owner.run('checkImportSize', { bytes: (await stat(path)).size })
  return readFile(path)
}

async function inflate(owner: Owner, base64: string): Promise<Uint8Array> {
  const limit = (await owner.run('summary', {})).maxFileBytes
  try {
    return await promisify(gunzip)(Buffer.from(base64, 'base64'), { maxOutputLength: limit, chunkSize: MIB })
  } catch (cause) {
    if (codeOf(cause) === 'ERR_BUFFER_TOO_LARGE') {
      const size = `${limit / MIB} MiB`
      throw owner.keep.error(
        'too_large',
        [`The file is over the limit of ${size}.`, `文件超过了 ${size} 的上限。`],
        owner.caller,
      )
    }
    throw new MindkeepError('invalid_input', `gzip is not a gzipped file in base64: ${messageOf(cause)}.`, { cause })
  }
}
