// Runs the built command line, by itself or as an MCP server, on scratch folders.
import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { nativeCommand } from '../../bin/native.js'

assert.ok(existsSync(nativeCommand), 'Run `make cli` first.')

export const run = promisify(execFile)

/** `launcher` is a command that runs the rest of its arguments under some limit. */
export function commandLine({ root, dir, localDir, now, launcher = [], program = nativeCommand }, args) {
  const flags = ['--dir', dir, '--local-dir', localDir, ...(now ? ['--now', String(now)] : [])]
  const [command, ...rest] = [...launcher, program, ...flags, ...args]
  return { command, args: rest, cwd: root, env: { PATH: process.env.PATH, HOME: root, TZ: process.env.TZ } }
}

/** Resolves to what a command prints with --json, or rejects with its error. The promise has the `child`. */
export function mindkeep(place, ...words) {
  const { command, args, ...options } = commandLine(place, ['--json', ...words])
  const running = run(command, args, { ...options, maxBuffer: Infinity })
  const result = running.then(
    ({ stdout }) => JSON.parse(stdout),
    (cause) => Promise.reject(cause.code === 1 ? new Error(cause.stderr, { cause }) : cause),
  )
  return Object.assign(result, { child: running.child })
}

/** Resolves to what a hook prints for an event. */
export async function hook(place, event) {
  const { command, args, ...options } = commandLine(place, ['hook'])
  const running = run(command, args, options)
  running.child.stdin.end(JSON.stringify({ cwd: place.root, ...event }))
  return (await running).stdout
}

/** Connects the official client, whose roots are the folders in `place.roots`. `say` gives a tool's text, or rejects with it. */
export async function connect(place, ...flags) {
  const client = new Client({ name: 'test', version: '1' }, { capabilities: place.roots ? { roots: {} } : {} })
  if (place.roots) {
    const listRoots = () => ({ roots: place.roots.map((folder) => ({ uri: pathToFileURL(folder).href })) })
    client.setRequestHandler(ListRootsRequestSchema, listRoots)
  }
  const transport = new StdioClientTransport({ ...commandLine(place, ['mcp', ...flags]), stderr: 'ignore' })
  await client.connect(transport)
  const say = async (name, input) => {
    const { content, isError } = await client.callTool({ name, arguments: input })
    if (isError) throw new Error(content[0].text)
    return content[0].text
  }
  return { client, say, pid: transport.pid }
}
