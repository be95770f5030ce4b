// What was typed and neither saved nor discarded, by the memory's id. It outlives the editor, and a reload of the tab.
import type { Work } from './draft.ts'

const drafts = new Map<string, Work>()
const keyOf = (id = '') => `mindkeep-draft:${id}`

/** A browser may refuse storage, or have no room. A draft then lasts until the reload. */
function inTab<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage)
  } catch {
    return undefined
  }
}

export const unsaved = {
  get(id: string | undefined): Work | undefined {
    return drafts.get(keyOf(id)) ?? inTab((storage) => JSON.parse(storage.getItem(keyOf(id)) ?? '') as Work)
  },
  set(id: string | undefined, work: Work): void {
    drafts.set(keyOf(id), work)
    inTab((storage) => storage.setItem(keyOf(id), JSON.stringify(work)))
  },
  delete(id: string | undefined): void {
    drafts.delete(keyOf(id))
    inTab((storage) => storage.removeItem(keyOf(id)))
  },
}
