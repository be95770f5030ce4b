// Reads a file, or the notes that core chooses in a folder, for an import.
import { existsSync } from 'node:fs'
import { readdir, readFile, stat } from 'node:fs/promises'
import type { Caller, Input, Output } from '../core/core.ts'
import { MindkeepError, messageOf } from '../errors.ts'
import { slashed } from './old-stores.ts'
import type { Runtime } from './runtime.ts'

type Member = NonNullable<Input<'import'>['files']>[number]

interface Folder {
  files: Member[]
  left: string[]
}

export async function importPath(
  runtime: Runtime,
  path: string,
  options: Input<'import'>,
  caller: Caller,
): Promise<Output<'import'>> {
  const root = slashed(path)
  const { described, paths, content } = await read(runtime, root).catch((cause: unknown) => {
    if (cause instanceof MindkeepError) throw cause
    throw new MindkeepError('invalid_input', `${path}: ${messageOf(cause)}`, { cause })
  })
  const owner = runtime.read('importOwners', { files: paths }).find(({ proof }) => existsSync(proof))
  return runtime.perform('import', { ...described, ...options }, { ...caller, cwd: caller.cwd ?? owner?.cwd }, content)
}

async function read(runtime: Runtime, root: string) {
  const stats = await stat(root)
  if (!stats.isDirectory()) {
    runtime.read('checkImportSize', { bytes: stats.size })
    return { described: { name: root }, paths: [root], content: await readFile(root) }
  }
  const folder: Folder = { files: [], left: [] }
  await gather(runtime, folder, root, '')
  runtime.read('checkImportSize', { bytes: folder.files.reduce((sum, { size }) => sum + size, 0) })
  const contents: Buffer[] = []
  for (const file of folder.files) {
    contents.push(await readFile(`${root}/${file.name}`))
    file.size = contents.at(-1)?.length ?? 0
  }
  return { described: folder, paths: folder.files.map(({ name }) => `${root}/${name}`), content: Buffer.concat(contents) }
}

/** Follows no link to a folder. */
async function gather(runtime: Runtime, found: Folder, root: string, folder: string): Promise<void> {
  const children = await readdir(`${root}/${folder}`, { withFileTypes: true })
  const names = children.map((child) => (child.isDirectory() ? `${child.name}/` : child.name))
  const { take, left } = runtime.read('importChoice', { folder, names })
  for (const name of left) found.left.push(folder + name)
  for (const name of take.map((child) => folder + child)) {
    const stats = await stat(`${root}/${name}`).catch(() => undefined)
    if (name.endsWith('/')) await gather(runtime, found, root, name)
    else if (stats?.isFile()) found.files.push({ name, size: stats.size, modifiedAt: stats.mtime.toISOString() })
    else found.left.push(name)
  }
}
