// The routes of learning from past conversations.
import type { Input } from '../api/index.ts'
import type { Owner } from './owner.ts'

const learnState = ({ keep, caller }: Owner) => keep.conversations.learning.state(caller)

export const learnRoutes = {
  learnState,

  async learnEstimate(owner: Owner) {
    await owner.keep.conversations.beforeSearch()
    return learnState(owner)
  },

  async learnStart(owner: Owner) {
    void owner.keep.conversations.learning.start(owner.caller)
    return learnState(owner)
  },

  async learnStop(owner: Owner) {
    await owner.keep.conversations.learning.stop()
    return learnState(owner)
  },

  learnApprove: ({ keep, caller }: Owner, choice: Input<'learnApprove'>) =>
    keep.conversations.learning.approve(choice, caller),

  async learnDiscard(owner: Owner, choice: Input<'learnDiscard'>) {
    await owner.run('learnDiscard', choice)
    return learnState(owner)
  },
}
