// Makes the file calls that core asks for. core/disk says what each means; no decision is made here.
import { type BigIntStats, fstatSync } from 'node:fs'
import fs from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { setImmediate as nextTick, setTimeout as sleep } from 'node:timers/promises'
import type { Input, Output } from '../core/core.ts'
import { codeOf, messageOf } from '../errors.ts'
import { acquireLock, isRunning, releaseLock } from './lock.ts'

export type Call = Required<NonNullable<Output<'begin'>['calls']>[number]>
export type Reply = NonNullable<Input<'resume'>['replies']>[number] & { content?: Uint8Array }

const CAUSES: Record<string, string> = { ENOENT: 'missing', EPERM: 'busy', EACCES: 'busy', EBUSY: 'busy', late: 'late' }
/** A wait is counted in ticks, so that a stalled event loop is not taken for a stalled disk. */
const TICKS = 10
const MOST_LINKS = 40

const VERBS: Record<string, (call: Call, content: Uint8Array) => Promise<Reply | void>> = {
  stat: async ({ path }) => describe(await fs.stat(path, { bigint: true })),
  resolve: async ({ path }) => ({ path: await realPath(path) }),
  list: async ({ path }) => ({ names: await fs.readdir(path) }),
  read: ({ path, at = 0, size = 0 }) =>
    using(fs.open(path), async (file) => {
      const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(size), 0, size, at)
      return { size: bytesRead, content: buffer.subarray(0, bytesRead) }
    }),
  create: ({ path }, content) =>
    using(openNew(path, 'w'), async (file) => {
      // Unlike writeFile, which goes in small pieces.
      for (let at = 0; at < content.length;) at += (await file.write(content, at)).bytesWritten
      await file.sync()
      return describe(fstatSync(file.fd, { bigint: true }))
    }),
  append: ({ path }, content) => using(openNew(path, 'a'), async (file) => void (await file.write(content))),
  async rename({ path, to }) {
    await fs.rename(path, to)
    // Windows and some network drives cannot sync a folder, and the file is in place anyway.
    await using(fs.open(dirname(to)), (folder) => folder.sync()).catch(() => {})
  },
  remove: ({ path }) => fs.rm(path, { recursive: true, force: true }),
  folder: ({ path }) => makeFolder(path),
  lock: async ({ path, waitMs }) => ({ path: await acquireLock(path, waitMs) }),
  unlock: async ({ path }) => releaseLock(path),
  running: async ({ at }) => (isRunning(at) ? {} : { failure: { cause: 'missing', reason: '' } }),
  pause: ({ waitMs }) => (waitMs ? sleep(waitMs) : nextTick()),
}

/** Calls that have not come back. Each holds one of Node's few threads for files, so it is not made again. */
const hanging = new Set<string>()

/** Never rejects. */
export function makeCall(call: Call, content: Uint8Array = new Uint8Array()): Promise<Reply> {
  const [key, late] = [`${call.do} ${call.path}`, { failure: { cause: 'late', reason: 'ETIMEDOUT' } }]
  if (hanging.has(key)) return Promise.resolve(late)
  const made = Promise.resolve(VERBS[call.do]?.(call, content)).then(
    (reply) => reply ?? {},
    (error: unknown) => ({ failure: { cause: CAUSES[codeOf(error) ?? ''] ?? '', reason: messageOf(error) } }),
  )
  if (!call.waitMs || call.do === 'lock' || call.do === 'pause') return made
  return new Promise((answer) => {
    let ticks = 0
    const timer = setInterval(() => {
      if (++ticks < TICKS) return
      clearInterval(timer)
      hanging.add(key)
      answer(late)
    }, call.waitMs / TICKS)
    void made.then((reply) => {
      clearInterval(timer)
      hanging.delete(key)
      answer(reply)
    })
  })
}

export const identityOf = (stats: BigIntStats) => `${stats.ino} ${stats.size} ${stats.mtimeNs}`

function describe(stats: BigIntStats): Reply {
  return {
    kind: stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other',
    identity: identityOf(stats),
    size: Number(stats.size),
    changedAt: Number(stats.mtimeMs),
  }
}

async function realPath(path: string, links = 0): Promise<string> {
  const real = await fs.realpath(path).catch(() => '')
  if (real || path === dirname(path)) return real || path
  const [folder, target] = [await realPath(dirname(path), links), await fs.readlink(path).catch(() => '')]
  return target && links < MOST_LINKS ? realPath(resolve(folder, target), links + 1) : join(folder, basename(path))
}

async function makeFolder(path: string): Promise<void> {
  await fs.mkdir(path, { recursive: true, mode: 0o700 })
}

function openNew(path: string, flags: string): Promise<fs.FileHandle> {
  const open = () => fs.open(path, flags, 0o600)
  return open().catch(() => makeFolder(dirname(path)).then(open))
}

async function using<T>(opening: Promise<fs.FileHandle>, work: (file: fs.FileHandle) => Promise<T>): Promise<T> {
  const file = await opening
  try {
    return await work(file)
  } finally {
    await file.close()
  }
}
