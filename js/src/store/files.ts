// Small looks at files outside the store, for callers that cannot wait.
import { type BigIntStats, closeSync, existsSync, openSync, readFileSync, readSync, statSync } from 'node:fs'

const HEAD_BYTES = 16_384

export function statIfPresent(path: string): BigIntStats | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false })
}

/** Stays the same while a folder is changed or moved, and not when it is copied or another takes its place. */
export function folderIdentity(path: string): string {
  const stats = existsSync(path) && statSync(path, { bigint: true })
  return stats ? `${stats.ino}-${stats.birthtimeNs}` : ''
}

export function readHead(path: string): Buffer {
  const head = Buffer.alloc(HEAD_BYTES)
  const descriptor = openSync(path, 'r')
  try {
    return head.subarray(0, readSync(descriptor, head))
  } finally {
    closeSync(descriptor)
  }
}

/** Gives no text for a file that is missing or cannot be read. */
export function readIfPresent(path: string): string {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return ''
  }
}
