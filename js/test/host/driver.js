// A DSH plugin that carries out a test's orders, sent over the child process's channel.
// Conversations go through the same gateway as those of the web page.
import { randomUUID } from 'node:crypto'
import { watchHolds } from '../../bench/holds.js'
import { setClockOffset } from './clock.js'

export const name = 'test-driver'
export const inject = ['agents', 'commands', 'connection', 'loader', 'sessions', 'webServer']

const logOf = ({ session }) => session.snapshotEvents?.() ?? session.events

export function apply(ctx) {
  async function gateway(method, payload) {
    const controller = ctx.get('sessionController')
    if (controller) return controller[method]({ requestId: randomUUID(), ...payload }, new AbortController().signal)
    const { result } = await ctx.get('apiProxy').sessions[method]({ rpcId: randomUUID(), payload })
    if (!result.ok) throw new Error(`session.${method}: ${JSON.stringify(result.error)}`)
    return result.value
  }

  /** Does something to a conversation, waits until it rests and is saved, and gives the events since. */
  async function settle(sessionId, act) {
    const agent = ctx.agents.get(sessionId)
    const from = agent.session.seq
    await act(agent)
    await agent.whenIdle()
    await ctx.sessions.flush(agent.session)
    return logOf(agent).slice(from)
  }

  const row = (id) => [...ctx.loader.entries()].find((entry) => entry.options.id === id)

  let takeHold

  const orders = {
    /** The longest hold on the event loop since the last such order. */
    longestHold: () => (takeHold ??= watchHolds())(),
    setClockOffset,
    async ready() {
      await ctx.loader.await()
      const url = `http://127.0.0.1:${ctx.webServer.port}`
      return ctx.connection.authenticatedUrl?.(url) ?? url
    },
    isOpen: (sessionId) => ctx.agents.get(sessionId) !== undefined,
    async open(session) {
      // From 0.2 on, creating a session that exists does not load it.
      const found = await ctx.get('sessionController')?.resolveAgent(session.sessionId)
      if (!found?.agent) await gateway('create', session)
    },
    fork: (sessionId) => gateway('fork', { sessionId }),
    say: (prompt) => settle(prompt.sessionId, () => gateway('prompt', { mode: 'queue', ...prompt })),
    notify({ sessionId, text }) {
      const named = ctx.agents.get(sessionId).session.header.version >= 4
      const author = named ? { kind: `plugin:${name}` } : { kind: 'plugin', plugin: name }
      const source = { ...author, form: 'notice', summary: 'A test notice' }
      const message = { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source }
      return settle(sessionId, (agent) => agent.followup(message))
    },
    command: ({ sessionId, line }) =>
      settle(sessionId, (agent) => ctx.commands.execute(agent, line, [], new AbortController().signal)),
    events: (sessionId) => logOf(ctx.agents.get(sessionId)),
    async row(id) {
      await ctx.loader.await()
      const { config, disabled } = row(id).options
      return { config, disabled }
    },
  }

  async function obey({ id, order, input }) {
    try {
      process.send({ id, value: await orders[order](input) })
    } catch (error) {
      process.send({ id, error: error.stack })
    }
  }

  process.on('message', obey)
  // A test that dies must not leave its host running.
  process.on('disconnect', () => process.exit(1))
  process.send({ listening: true })
}
