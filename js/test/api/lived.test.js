// Floors for recall and silence on the lived-in people of testdata/lived, a little short of what is measured.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ownPeople } from '../../bench/data.js'
import { measurePerson } from '../../bench/lived.js'
import { MODEL_PATH } from '../embedding/fixtures.js'

const people = Object.fromEntries(ownPeople().map((person) => [person.name, person]))

for (const [name, model, cues, inView, updates, unrelated = 0.8] of [
  ['zhiyao', undefined, true, 0.85, 0.75],
  ['zhiyao', undefined, false, 0.76, 0.55],
  ['tom', undefined, true, 0.9, 0.75],
  ['tom', MODEL_PATH, true, 0.93, 0.75],
  ['qingdao', undefined, true, 0.74, 0.75, 1.2],
  ['dublin', undefined, true, 0.74, 0.75, 1.2],
]) {
  test(`${name} gets what is needed and little else, ${model ? 'with a model' : 'on words'}, ${cues ? 'with' : 'without'} cues`, async () => {
    const figures = await measurePerson(people[name], { model, cues })
    const shown = JSON.stringify(figures)
    assert.ok(figures['In view'] >= inView && figures.Updates >= updates, shown)
    assert.ok(figures.Unrelated <= unrelated && figures['Off-topic'] <= 0.15 && figures.Strays === 0, shown)
  })
}
