// The releases of DSH that the tests run. `make hosts` gets them, and DSH_VERSION chooses one.
import { existsSync } from 'node:fs'
import { join } from 'node:path'

export const NEWEST = '0.2.1-rc.2'
export const OLDEST = '0.1.0-rc.8'
export const CHOSEN = process.env.DSH_VERSION || NEWEST

/** The script that starts a release. */
export function entryOf(version) {
  const folder = version === OLDEST ? import.meta.dirname : join(import.meta.dirname, '../../../.tools/dsh', version)
  const entry = join(folder, 'node_modules/@deepseek-ai/dsh/lib/bin.js')
  if (!existsSync(entry)) throw new Error(`DSH ${version} is missing. Run make hosts.`)
  return entry
}
