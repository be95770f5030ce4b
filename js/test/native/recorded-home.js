// A DSH home that an earlier release has used, kept with placeholders for whatever depends on its place.
import { hash } from 'node:crypto'
import { globSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import { run } from './support.js'

export const placeholdersOf = ({ home, workspace, dir }) => ({
  '/HOME_FOLDER': home,
  '/WORKSPACE_FOLDER': workspace,
  WORKSPACE_NAME: `-${workspace.replaceAll('/', '-')}--`,
  STORE_KEY: hash('sha256', dir).slice(0, 16),
})

export async function makeRepository({ workspace }) {
  await run('git', ['init', '--quiet', workspace])
  await run('git', ['remote', 'add', 'origin', 'https://example.com/me/blog.git'], { cwd: workspace })
}

export function putBack(recorded, host) {
  const placed = (value) =>
    Object.entries(placeholdersOf(host)).reduce((s, [mark, real]) => s.replaceAll(mark, real), value)
  for (const name of globSync('*/**', { cwd: recorded })) {
    if (statSync(join(recorded, name)).isDirectory()) continue
    const [path, text] = [join(host.home, placed(name)), placed(readFileSync(join(recorded, name), 'utf8'))]
    mkdirSync(dirname(path), { recursive: true })
    if (!name.endsWith('.jsonl')) writeFileSync(path, text)
    // DSH wants a log's header in a frame of its own.
    else writeFileSync(`${path}.zstd`, Buffer.concat(text.split(/(?<=\n)/).map((line) => zstdCompressSync(line))))
  }
}
