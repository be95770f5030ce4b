// DSH's stored logs, in the shapes of its releases. `sessionQuery.readSession` is not used: for each log it lists all
// the others again, and copies every event without a pause.
import type { Session, SessionEvent } from './host.ts'
import type { Log } from './transcript.ts'

interface Snapshot {
  header: Session['header']
  revision: string
  sizeBytes?: number
}

interface Handle extends Omit<Log, 'events'> {
  read(): Promise<{ events: SessionEvent[] }>
  close(): Promise<void>
}

export type Persistence = {
  root?: string
  /** Also has the logs whose header cannot be read, which `list` leaves out. */
  listGenerations?(): Promise<unknown[]>
} & (
  | { list(): Promise<Snapshot[]>; open(id: string, access: 'read'): Promise<Handle> }
  | {
      listSnapshots(): Promise<Snapshot[]>
      readFrom(id: string, seq: number): Promise<{ meta: Log['header']; events: SessionEvent[] }>
    }
)

/** No release lists when a log was last written, but each has it in the revision: device:inode:size:mtimeNs:ctimeNs. */
function writtenAt({ header, revision }: Snapshot): number {
  return Number(revision.split(':')[3]) / 1e6 || (header.createdAt ?? 0)
}

/** Gives the logs, the last written first, each with a stamp that changes when it does. */
export async function listLogs(persistence: Persistence) {
  const snapshots = await ('open' in persistence ? persistence.list() : persistence.listSnapshots())
  const found = (await persistence.listGenerations?.())?.length ?? 0
  const logs = snapshots
    .toSorted((a, b) => writtenAt(b) - writtenAt(a))
    // The revision of a log in an older format changes whenever any other log does.
    .map(({ header, revision, sizeBytes }) => ({ header, stamp: String(sizeBytes ?? revision) }))
  return { logs, unlisted: Math.max(0, found - snapshots.length) }
}

export async function readLog(persistence: Persistence, id: string): Promise<Log> {
  if (!('open' in persistence)) {
    const { meta, events } = await persistence.readFrom(id, 0)
    return { header: meta, events }
  }
  const handle = await persistence.open(id, 'read')
  try {
    return { header: handle.header, inheritedEventCount: handle.inheritedEventCount, ...(await handle.read()) }
  } finally {
    await handle.close()
  }
}
