// The routes that show memories, and change nothing.
import type { Input } from '../api/index.ts'
import type { InProject, Owner } from './owner.ts'

export const readingRoutes = {
  list: (owner: Owner, filter: Input<'browse'>) => owner.run('browse', filter),
  matches: (owner: Owner, filter: Input<'matches'>) => owner.run('matches', filter),
  fading: (owner: Owner, paging: Input<'fading'>) => owner.run('fading', paging),
  entry: (owner: Owner, which: Input<'inspect'>) => owner.run('inspect', which),
  briefs: async (owner: Owner, which: Input<'briefs'>) => ({ entries: await owner.run('briefs', which) }),

  map: (owner: Owner) => owner.run('starMap', {}),
  tags: async (owner: Owner, search: Input<'findTags'>) => ({ tags: await owner.run('findTags', search) }),
  tagged: (owner: Owner, which: Input<'tagged'>) => owner.run('tagged', which),

  opening: (owner: Owner, { project }: InProject) => owner.run('opening', {}, owner.conversationIn(project)),
  explain: (owner: Owner, { project, ...question }: Input<'explain'> & InProject) =>
    owner.run('explain', question, owner.conversationIn(project)),

  async audit(owner: Owner, input: Input<'audit'>) {
    const report = await owner.run('audit', input)
    const named = [...report.findings, ...report.advice].flatMap(({ id, ids }) => ids ?? id ?? [])
    return { ...report, entries: await owner.run('briefs', { ids: [...new Set(named)] }) }
  },
}
