// A plugin for DSH's single executable, used by fetch-dsh.js. Only the simplest file calls see inside the executable.
import fs from 'node:fs'
import { dirname, join } from 'node:path'

export function apply(_ctx, { target }) {
  const root = dirname(process.argv[1])
  const waiting = ['']
  for (const path of waiting) {
    const [inside, outside] = [join(root, path), join(target, path)]
    if (fs.statSync(inside).isDirectory()) {
      fs.mkdirSync(outside)
      waiting.push(...fs.readdirSync(inside).map((name) => join(path, name)))
    } else {
      fs.writeFileSync(outside, fs.readFileSync(inside), { mode: 0o755 })
    }
  }
  process.exit(0)
}
