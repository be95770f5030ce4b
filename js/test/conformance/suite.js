// Runs the same cases through every program that writes a store.
import { hash } from 'node:crypto'
import { readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { describe, test } from 'node:test'
import { computer } from '../api/support.js'
import { LAYERS } from './layers.js'

export const DAY = 24 * 3_600_000
export const NOON = new Date(2026, 10, 20, 12).getTime()

export const read = (path) => readFileSync(path, 'utf8')
const storeKey = ({ dir }) => hash('sha256', realpathSync(dir)).slice(0, 16)
export const stateOf = (place, name) => join(place.localDir, 'stores', storeKey(place), name)
export const backupsOf = (place, ...names) => join(place.localDir, 'backups', storeKey(place), ...names)

/** Each case gets a `store` on a `place` that holds the memory Alpha, and can `start` more. */
export function holdEveryLayerTo(cases) {
  for (const [layer, open] of Object.entries(LAYERS)) {
    describe(layer, () => {
      for (const [promise, check] of Object.entries(cases)) {
        test(promise, async (t) => {
          const started = []
          t.after(() => Promise.all(started.map((store) => store.kill())))
          const start = async (place) => started[started.push(await open({ now: NOON, ...place })) - 1]
          const place = computer(t)
          const store = await start(place)
          await store.remember('Alpha')
          await check({ t, place, store, start })
        })
      }
    })
  }
}
