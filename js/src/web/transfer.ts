// The routes that bring memories in and take them out.
import { promisify } from 'node:util'
import { gzip as compress } from 'node:zlib'
import type { Input } from '../api/index.ts'
import { contentOf, foundStore, foundStores, type Upload } from './files.ts'
import { type InProject, type Owner, scopeOf } from './owner.ts'

export const transferRoutes = {
  stores: async (owner: Owner) => ({ stores: await foundStores(owner) }),
  importChoice: (owner: Owner, listing: Input<'importChoice'>) => owner.run('importChoice', listing),
  imports: async (owner: Owner) => ({ imports: await owner.run('imports', {}) }),

  async import(owner: Owner, { source, gzip, found, project, ...given }: Upload & Input<'import'> & InProject) {
    const options = { ...scopeOf(project), ...given }
    const caller = owner.within(project)
    if (found === undefined) return owner.run('import', options, caller, await contentOf(owner, { source, gzip }))
    const { path, scope, cwd } = await foundStore(owner, found)
    return owner.keep.importPath(path, { scope, ...options }, { ...caller, cwd })
  },

  async diff(owner: Owner, { source, gzip, found, ...options }: Upload) {
    return owner.run('diff', options, owner.caller, await contentOf(owner, { source, gzip, found }))
  },

  /** Putting a large store's text into the reply would hold the host, so the page asks for it gzipped. */
  async export(owner: Owner, { format, gzip }: Input<'export'> & { gzip?: boolean }) {
    if (!gzip) return owner.keep.export({ format }, owner.caller)
    const exported = await owner.run('export', { format })
    const packed = await promisify(compress)((exported as { content?: Uint8Array }).content ?? '', { level: 1 })
    return { ...exported, content: packed.toString('base64') }
  },
}
