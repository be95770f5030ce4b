// The /memory command. The model is not shown its replies, but they stay in the conversation's log.
import type { Caller, Keep } from '../api/index.ts'
import { isReplaced, type OldStore } from '../api/old-stores.ts'
import { messageOf } from '../errors.ts'
import { COMMAND } from './conversation.ts'
import { learn } from './learn.ts'
import { registerCommand, type Run, type Use } from './slash.ts'
import type { Plugin } from './turn.ts'

const subcommands = new Map<string, Run>([
  ['status', status],
  ['why', why],
  ['off', switched],
  ['on', switched],
  ['import', importOldStores],
  ['restore', async ({ keep, caller }) => (await keep.perform('restore', {}, caller)).message],
  ['learn', learn],
])
const HINT = [...subcommands.keys()].join(' | ')

export function offerCommand(plugin: Plugin): void {
  registerCommand(plugin, { name: COMMAND, description: 'Mindkeep 记忆 / memory', hint: HINT }, (use) => {
    const [word = ''] = use.input.split(/\s/, 1)
    const run = subcommands.get(word.toLowerCase() || 'status')
    if (!run) throw new Error(`/${COMMAND} ${HINT}`)
    return run({ ...use, input: use.input.slice(word.length).trim() })
  })
}

/** The host logs a command before it runs it, and `Conversation` reads the switch from that log. */
async function switched({ keep, caller }: Use): Promise<string> {
  return keep.read('recordState', {}, caller).text
}

async function status({ keep, caller }: Use, nothingToImport = false): Promise<string> {
  const { dir, embedding, faults, otherStores, conversations } = await keep.status(caller)
  const problems = [embedding.cause, embedding.remedy, ...faults.map(({ message }) => message)].filter(
    (text) => text !== undefined,
  )
  const found = keep.foundStores(caller)
  const otherTools = found.filter((store) => !isReplaced(store)).map(({ plugin, path }) => ({ name: plugin, path }))
  const oldStores: string[] = []
  for (const store of found.filter(isReplaced)) {
    const preview = await importFrom(keep, store, caller, { dryRun: true }).catch(() => undefined)
    if (preview?.added !== 0) oldStores.push(store.path)
  }
  const state = { dir, conversations: conversations.message, embedding: embedding.state, problems }
  const stores = { oldStores, otherTools, otherStores, nothingToImport }
  return (await keep.perform('describeStatus', { ...state, ...stores }, caller)).text
}

async function why({ keep, caller }: Use): Promise<string> {
  const { messages = [], layers, corrections } = keep.lastInjection(caller.conversation) ?? {}
  return (await keep.perform('explainSent', { messages, layers, corrections }, caller)).text
}

async function importOldStores(use: Use): Promise<string> {
  const { keep, caller, input } = use
  const stores = keep
    .foundStores(caller)
    .filter((store) => (input ? store.plugin === input.toLowerCase() : isReplaced(store)))
  const reports: string[] = []
  for (const store of stores) {
    reports.push(`${store.path}\n${await importFrom(keep, store, caller).then(({ message }) => message, messageOf)}`)
  }
  return reports.join('\n\n') || status(use, true)
}

function importFrom(keep: Keep, { path, cwd, scope }: OldStore, caller: Caller, options?: { dryRun: true }) {
  return keep.importPath(path, { scope, ...options }, { ...caller, cwd: cwd ?? caller.cwd })
}
