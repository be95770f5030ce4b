// Joins the embedding service to core, which holds the vectors and does all the comparing.
import { join } from 'node:path'
import type { Core, Input } from '../core/core.ts'
import { Embeddings } from '../embedding/index.ts'
import { type Places, settingPath } from '../store/places.ts'

export function startEmbeddings(core: Core, { localDir, stateDir }: Places): Embeddings {
  const { embedding } = core.configuration.settings
  return new Embeddings({
    settings: { ...embedding, modelPath: embedding.modelPath && settingPath(embedding.modelPath) },
    localDir,
    cacheDir: join(stateDir, 'vectors'),
    choose: (running, language) => core.call('chooseModel', { running }, { caller: { language } }),
    sink: {
      useModel: (model) => core.call('useModel', model as Input<'useModel'>),
      unembedded: (limit) => core.call('unembedded', { limit }),
      setVectors: (keys, blob) => core.call('setVectors', { keys }, { blob }),
    },
  })
}
