// The routes that search past conversations.
import type { Input } from '../api/index.ts'
import type { Owner } from './owner.ts'

export const conversationRoutes = {
  /** A passage's id as the query gives what was said round it. */
  async passages(owner: Owner, { query, limit }: Pick<Input<'recall'>, 'query' | 'limit'>) {
    const { passages = [] } = await owner.run('recall', { query, limit, from: 'conversations' })
    return { passages }
  },
  forgetPassages: (owner: Owner, which: Input<'forgetPassages'>) => owner.run('forgetPassages', which),
  titles: async (owner: Owner, which: Input<'conversationTitles'>) => ({
    titles: await owner.run('conversationTitles', which),
  }),
}
