// Compiles src/ into lib/. Each file is renamed into place, so a running test never reads half of one.
// Types are checked by `make lint`, not here.
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { bundlePage } from './bundle-page.js'

const root = join(import.meta.dirname, '..')
const lib = join(root, 'lib')

function filesBelow(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
}

const scratch = mkdtempSync(join(root, '.build-'))
try {
  // Make compares sources with this file. It is written first, so a source saved meanwhile counts as newer.
  writeFileSync(join(scratch, '.stamp'), '')
  execFileSync(join(root, 'node_modules/.bin/tsc'), ['--noCheck', '--outDir', scratch], { cwd: root, stdio: 'inherit' })
  // The browser gets the page as one script, not as modules.
  for (const folder of ['page', 'chat']) rmSync(join(scratch, folder), { recursive: true })
  await bundlePage(join(scratch, 'page/client.js'))
  const fresh = new Set(filesBelow(scratch))
  for (const file of fresh) {
    mkdirSync(dirname(join(lib, file)), { recursive: true })
    renameSync(join(scratch, file), join(lib, file))
  }
  for (const file of filesBelow(lib)) {
    if (!fresh.has(file)) rmSync(join(lib, file), { force: true })
  }
} finally {
  rmSync(scratch, { recursive: true })
}
