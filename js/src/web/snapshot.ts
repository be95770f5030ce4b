// The state of the store, and the last turn that was really sent.
import type { Keep } from '../api/index.ts'
import type { Owner } from './owner.ts'

/** The page leaves the items out, and asks for them a page at a time. */
export async function snapshot(owner: Owner, { items = true }: { items?: boolean }) {
  const { keep, caller } = owner
  await owner.run('findProjects', {})
  return {
    ...(await keep.status(caller)),
    // Without the reader's language, as the blocks that must fit are worded in the store's.
    ...(await owner.run('summary', {}, {})),
    settings: keep.settings,
    injected: lastSent(keep),
    items: items ? (await owner.run('list', {})).items : undefined,
  }
}

function lastSent(keep: Keep) {
  const sent = keep.lastInjection()
  if (!sent) return undefined
  const { at, conversation, title, messages, standing, text, chars, entries } = sent
  const additions = sent.additions.map((added) => added.text)
  const layers = [...Map.groupBy(entries, ({ layer }) => layer)].map(([key, those]) => ({ key, entries: those }))
  return { at, conversation, title, messages, standing, text, additions, chars, layers, count: entries.length }
}
