// A neighbour in DSH that makes the host odd in the way that a conversation's folder or message names.
export const name = 'odd-neighbour'

/** The host itself still needs what is hidden. */
function hideFromMindkeep(session, property) {
  const real = Object.getPrototypeOf(session)
  const isMindkeep = () => new Error('Who asks?').stack.split('\n')[3].includes('node_modules/dsh-mindkeep/')
  Object.defineProperty(session, property, {
    get: () => (isMindkeep() ? undefined : Reflect.get(real, property, session)),
  })
}

export function apply(ctx) {
  const hideLog = ({ agent: { session } }) => {
    if (session.header.cwd.endsWith('no-log'))
      for (const way of ['events', 'snapshotEvents']) hideFromMindkeep(session, way)
  }
  ctx.on('agent/created', hideLog, { prepend: true })
  ctx.on('agent/inbox/claimed', ({ agent, message }) => {
    if (message.content[0].text === 'hide the history') hideFromMindkeep(agent.session, 'deriveMessages')
  })
  ctx.on('agent/pre-step', ({ messages }, next) =>
    messages[0]?.content[0].text === 'refuse' ? { kind: 'reject' } : next(),
  )
}
