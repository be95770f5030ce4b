// The routes of goals and reminders.
import type { Input } from '../api/index.ts'
import { type InProject, type Owner, scopeOf } from './owner.ts'

/** A host that serves the page can also open a closed conversation. */
const nextWake = (owner: Owner) => owner.run('nextWake', { opens: true })

export const agendaRoutes = {
  agenda: async (owner: Owner) => ({ ...(await owner.run('schedule', {})), nextWake: await nextWake(owner) }),
  nextWake,
  plan: (owner: Owner, { project, ...input }: Input<'plan'> & InProject) =>
    owner.run('plan', { ...scopeOf(project), ...input }, owner.within(project)),
  settleAgenda: (owner: Owner, input: Input<'settleAgenda'>) => owner.run('settleAgenda', input),
  alerts: (owner: Owner) => owner.run('alerts', {}),
  answerAlert: (owner: Owner, input: Input<'answerAlert'>) => owner.run('answerAlert', input),
}
