// Brings reminders to conversations: with a person's message, or by opening one that is closed.
import { addToStep, type Plugin } from './turn.ts'

export function remind(plugin: Plugin): void {
  addToStep(plugin, ({ alarm }, entering) => alarm.remind(entering))
}

interface Sessions {
  sessionController: { resolveAgent(id: string): Promise<unknown> }
}

/** What DSH 0.1.0 has in its place. */
interface Gateway {
  apiProxy: { sessions: { create(call: { rpcId: string; payload: object }): Promise<unknown> } }
  sessionQuery: { listSessions(): Promise<{ header: { id: string; cwd?: string } }[]> }
}

/** Lets a reminder wake a closed conversation, in a profile that can load one. */
export function openClosed({ ctx, clock }: Plugin): void {
  // The host gives its failures as values, and a conversation that did not open is passed over.
  function openWith(open: (id: string) => Promise<unknown>): void {
    // A conversation needs its preset and its model, which may load after this.
    const loaded = Promise.resolve((ctx.get('loader') as { await?(): unknown } | undefined)?.await?.()).catch(() => {})
    clock.openWith((id) => loaded.then(() => open(id)))
  }
  ctx.inject<Sessions>(['sessionController'], ({ sessionController }) =>
    openWith((id) => sessionController.resolveAgent(id)),
  )
  ctx.inject<Gateway>(['apiProxy', 'sessionQuery'], ({ apiProxy, sessionQuery }) =>
    openWith(async (sessionId) => {
      // Creating a conversation that exists loads it. One that was deleted must not come back empty.
      const stored = (await sessionQuery.listSessions()).find(({ header }) => header.id === sessionId)
      if (stored)
        await apiProxy.sessions.create({ rpcId: crypto.randomUUID(), payload: { sessionId, cwd: stored.header.cwd } })
    }),
  )
}
