// The routes that bring memories in and take them out.
import type { Input } from '../api/index.ts'
import { contentOf, foundStores, type Upload } from './files.ts'
import type { Owner } from './owner.ts'

export const transferRoutes = {
  stores: async (owner: Owner) => ({ stores: await foundStores(owner) }),
  async import(owner: Owner, { source, gzip, found, ...options }: Upload & Input<'import'>) {
    const { bytes, cwd } = await contentOf(owner, { source, gzip, found })
    // A workspace's store belongs to that workspace's project.
    return owner.run('import', { scope: cwd ? 'project' : undefined, ...options }, { ...owner.caller, cwd }, bytes)
  },
  diff: async (owner: Owner, upload: Upload) => owner.keep.diff((await contentOf(owner, upload)).bytes, owner.caller),
  export: (owner: Owner, { format }: Input<'export'>) => owner.keep.export({ format }, owner.caller),
}
