// The lock that every Mindkeep process on a computer takes before it writes. docs/storage.md has the protocol.
import { createHash, randomBytes } from 'node:crypto'
import { closeSync, mkdirSync, openSync, readdirSync, rmSync, statSync } from 'node:fs'
import { hostname, uptime } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { codeOf, MindkeepError } from '../errors.ts'

/** No write takes this long, so an older claim is a dead process's whose id was given to another. */
const LEASE_MS = 5 * 60_000
const POLL_MS = 4
const CLAIM = /^\d{15}-(?<pid>\d+)-(?<host>[0-9a-f]{8})-[0-9a-f]{8}$/

const HOST_ID = createHash('sha256').update(hostname()).digest('hex').slice(0, 8)

/**
 * A process holds the lock while its claim is the only file in the folder. Claims are named by when their owner
 * first asked; the oldest stays and the others step back, so that nobody starves. Gives the path of the claim.
 */
export async function acquireLock(folder: string, waitMs = 0): Promise<string> {
  const ticket = String(Date.now()).padStart(15, '0')
  const name = `${ticket}-${process.pid}-${HOST_ID}-${randomBytes(4).toString('hex')}`
  const path = join(folder, name)
  const deadline = performance.now() + waitMs
  let claimedAt = 0
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  try {
    for (let claiming = true; ; await sleep(POLL_MS * (0.5 + Math.random()))) {
      if (claiming) claimedAt = claim(path)
      const [rival] = liveClaims(folder, name, claimedAt)
      if (claiming && rival === undefined) return path
      if (rival !== undefined && performance.now() > deadline) throw new MindkeepError('late', join(folder, rival))
      // The younger only watch: claiming at every look could keep the oldest from ever being alone.
      claiming = rival === undefined || rival > name
      if (!claiming) releaseLock(path)
    }
  } catch (error) {
    releaseLock(path)
    throw error
  }
}

/** Gives the time by the file system's clock, which dates the other claims too and need not be this process's. */
function claim(path: string): number {
  closeSync(openSync(path, 'w', 0o600))
  return statSync(path).mtimeMs
}

/** Lists the other claims, oldest first, and removes those of dead owners. */
function liveClaims(folder: string, ours: string, now: number): string[] {
  const live: string[] = []
  for (const name of readdirSync(folder)) {
    const owner = CLAIM.exec(name)?.groups
    if (!owner || name === ours) continue
    const path = join(folder, name)
    const madeAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs
    if (madeAt === undefined) continue
    const expired = now - madeAt > Math.min(LEASE_MS, uptime() * 1000)
    // A process id says nothing about another host, such as a container that shares the folder.
    if (expired || (owner['host'] === HOST_ID && !isRunning(Number(owner['pid'])))) rmSync(path, { force: true })
    else live.push(name)
  }
  return live.toSorted()
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}

export function releaseLock(path: string): void {
  rmSync(path, { force: true, maxRetries: 3 })
}
