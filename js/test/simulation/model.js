// What must survive, from what each computer saw and did. It knows nothing of stamps or merging.
// Every text, tag, step and reminder that is written is a word that is never written again.
import assert from 'node:assert/strict'

const valuesOf = ({ text, tags = [] }) => [text, ...tags]
const repeated = (values) => values.filter((value, at) => values.indexOf(value) < at)

export class Model {
  /** For each word: whether it must be `kept`, must be `gone`, or may be `either`. */
  #fate = new Map()
  /** Words that an undo or a restore wrote again. Whoever replaces one may have seen only its first writing. */
  #rewritten = new Set()
  #deleted = new Set()
  /** Entries with a change to another field than the text. That may outlive a deletion, and needs a text to show. */
  #changedBeside = new Set()
  #steps = new Map()
  #timers = []

  wrote(word) {
    this.#fate.set(word, 'kept')
  }

  replaced(...words) {
    for (const word of words) this.#fate.set(word, this.#rewritten.has(word) ? 'either' : 'gone')
  }

  tagged(item, tag) {
    this.replaced(...(item.tags ?? []))
    this.wrote(tag)
    this.#changedBeside.add(item.id)
  }

  rewrote(id, words) {
    for (const word of words) {
      this.#rewritten.add(word)
      this.wrote(word)
    }
    this.#changedBeside.add(id)
  }

  /** Takes an entry with the edits that lost to it. */
  deleted(items) {
    this.replaced(...items.flatMap(valuesOf))
    this.#deleted.add(items[0].conflictOf ?? items[0].id)
  }

  dismissed(loser, winner) {
    // Its other fields may only show what it was edited from, which another losing edit may hold too.
    for (const word of valuesOf(loser)) if (!valuesOf(winner).includes(word)) this.#fate.set(word, 'either')
  }

  restored(before, after) {
    for (const item of before) {
      const now = after.find(({ id }) => id === item.id)
      if (now) this.replaced(...valuesOf(item).filter((word) => !valuesOf(now).includes(word)))
      else if (item.conflictOf && after.some(({ id }) => id === item.conflictOf)) this.dismissed(item, { text: '' })
      else this.deleted([item])
    }
    for (const item of after) {
      const was = before.find(({ id }) => id === item.id)
      const words = valuesOf(item).filter((word) => !was || !valuesOf(was).includes(word))
      if (words.length > 0) this.rewrote(item.conflictOf ?? item.id, words)
    }
  }

  step(title, done = false) {
    this.#steps.set(title, done)
  }

  timer(reason) {
    this.#timers.push(reason)
  }

  check(items, agenda) {
    const shown = items.filter(({ conflictOf }) => !conflictOf)
    const held = items.flatMap(valuesOf)
    const lost = [...this.#fate].filter(([word, fate]) => fate === 'kept' && !held.includes(word))
    const isGone = (word) => this.#fate.get(word) === 'gone'
    const revived = shown.flatMap(({ id, text, tags = [] }) => {
      if (!this.#deleted.has(id)) return [text, ...tags].filter(isGone)
      return this.#changedBeside.has(id) ? [] : [text].filter(isGone)
    })
    const needless = items.filter(({ conflictOf, ...loser }) => {
      const winner = shown.find(({ id }) => id === conflictOf)
      return conflictOf && (!winner || valuesOf(loser).every((word) => isGone(word) || valuesOf(winner).includes(word)))
    })
    const steps = agenda.flatMap((item) => item.steps ?? [])
    assert.deepEqual(
      {
        lost,
        revived,
        needless: needless.map(({ text }) => text),
        doubled: repeated(shown.flatMap(valuesOf)),
        steps: steps.map(({ title, status }) => [title, status === 'done']).toSorted(),
        timers: agenda.flatMap(({ reason }) => reason ?? []).toSorted(),
      },
      {
        lost: [],
        revived: [],
        needless: [],
        doubled: [],
        steps: [...this.#steps].toSorted(),
        timers: this.#timers.toSorted(),
      },
    )
  }
}
