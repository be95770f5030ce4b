// Joins the embedding service to core, which holds and caches the vectors and does all the comparing.
import type { Core, Input, Output } from '../core/core.ts'
import { Embeddings } from '../embedding/index.ts'
import type { Store } from '../store/store.ts'

export function startEmbeddings(core: Core, store: Store, { settings, paths }: Output<'followSettings'>): Embeddings {
  return new Embeddings({
    settings: { ...settings.embedding, modelPath: paths.modelPath },
    localDir: paths.localDir,
    choose: (running, language) => core.call('chooseModel', { running }, { caller: { language } }),
    sink: {
      useModel: (model) => core.call('useModel', model as Input<'useModel'>),
      unembedded: (limit) => store.run('wantVectors', { limit }),
      setVectors: (keys, blob) => store.run('keepVectors', { keys }, { blob }),
    },
  })
}
