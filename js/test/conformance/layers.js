// The programs that write a store, behind one interface. The API is Node's file layer, and the other two are Go's:
// one reads the files afresh for each call, and one holds them.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { connect, mindkeep } from '../native/support.js'

const textsOf = ({ items }) => items.map(({ text }) => text).toSorted()

async function api({ dir, localDir, now, launcher = [] }) {
  const program = [process.execPath, join(import.meta.dirname, 'api-process.js')]
  const [command, ...args] = [...launcher, ...program, JSON.stringify({ dir, localDir, now })]
  const child = spawn(command, args, { stdio: ['ignore', 'ignore', 'inherit', 'ipc'] })
  const ended = once(child, 'exit').then(() => [{ error: 'The process ended.' }])
  const answer = async () => {
    const [{ value, error }] = await Promise.race([once(child, 'message'), ended])
    if (error) throw new Error(error)
    return value
  }
  const ask = (method, input) => (child.send([method, input], () => {}), answer())
  await answer()
  return {
    pid: child.pid,
    remember: (text) => ask('remember', { text }),
    delete: (text) => ask('forget', { text, mode: 'delete' }),
    update: (id, text) => ask('memory', { action: 'update', id, fields: { text } }),
    search: (query) => ask('recall', { query }),
    plan: (input) => ask('plan', input),
    texts: async () => textsOf(await ask('list')),
    kill: async () => child.kill('SIGKILL') && Boolean(await ended),
  }
}

async function commandLine(place) {
  let child
  const command = (...args) => {
    const running = mindkeep(place, ...args)
    child = running.child
    return running
  }
  return {
    get pid() {
      return child?.pid
    },
    remember: (text) => command('remember', text),
    delete: (text) => command('forget', text, '--mode', 'delete'),
    update: (id, text) => command('edit', id, '--text', text),
    search: (query) => command('recall', query),
    plan({ action, at, steps = [], reason, objective = reason, title = objective }) {
      const flags = [...(at ? ['--at', at] : []), ...steps.flatMap((step) => ['--step', step])]
      return command('plan', action, title, ...flags)
    },
    texts: async () => textsOf(await command('list')),
    kill: async () => Boolean(child?.kill('SIGKILL')) && (await once(child, 'exit'))[1] === 'SIGKILL',
  }
}

async function mcp(place) {
  const { client, say, pid } = await connect(place)
  const closed = Promise.withResolvers()
  // oxlint-disable-next-line unicorn/prefer-add-event-listener -- the client is no event target
  client.onclose = () => closed.resolve(true)
  return {
    pid,
    remember: (text) => say('remember', { text }),
    delete: (text) => say('forget', { text, mode: 'delete' }),
    update: (id, text) => say('memory', { action: 'update', id, fields: { text } }),
    search: (query) => say('recall', { query }),
    plan: (input) => say('plan', input),
    async texts() {
      const listed = await say('memory', { action: 'list', limit: 30 })
      return [...listed.matchAll(/^- \[.+?\] \(.+?\) (.*)$/gm)].map((line) => line[1]).toSorted()
    },
    kill: async () => Boolean(client.transport) && process.kill(pid, 'SIGKILL') && closed.promise,
  }
}

/** Each starts on a place, and gives the same methods. `kill` says whether there was a process. */
export const LAYERS = { 'the API': api, 'the command line': commandLine, MCP: mcp }
