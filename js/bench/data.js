// Reads the data: recall sets of { name, language, stores: [{ memories, queries }] }, and people of { memories, queries }.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'

/** When undated memories were made and undated queries are asked. */
const UNDATED = '2026-01-01T12:00:00Z'

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

export const offTopic = readJson(new URL('off-topic.json', import.meta.url))

const OWN_PEOPLE = join(import.meta.dirname, '../../testdata/lived')

function readFolder(folder) {
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : []
  return files.toSorted().map((name) => ({ name: basename(name, '.json'), ...readJson(join(folder, name)) }))
}

export const ownPeople = () => readFolder(OWN_PEOPLE)

/** Reads a folder, and its subfolders `recall`, `lived` and `chats`. A set's items come in date order, with `time` in epoch ms. */
export function readData(folder) {
  const found = ['.', 'recall', 'lived', 'chats'].flatMap((part) => readFolder(join(folder, part)))
  const [sets, people] = [found.filter((file) => file.stores), found.filter((file) => file.memories)]
  if (sets.length + people.length === 0) throw new Error(`${folder} holds no JSON file with "stores" or "memories".`)
  for (const store of sets.flatMap((set) => set.stores)) {
    for (const list of ['memories', 'conversations', 'queries']) store[list] &&= inDateOrder(store[list])
  }
  const having = (list) => sets.filter(({ stores }) => stores[0]?.[list])
  return {
    sets: having('memories'),
    chats: having('conversations'),
    people: distinctBy([...people, ...ownPeople()], 'name'),
  }
}

function inDateOrder(items) {
  const dated = items.map((item) => ({ ...item, at: item.at ?? UNDATED, time: Date.parse(item.at ?? UNDATED) }))
  return dated.toSorted((a, b) => a.time - b.time)
}

/** Takes a number of items, spread evenly. */
export const evenly = (items, count) =>
  Array.from({ length: count }, (_, i) => items[Math.floor((i * items.length) / count)])

const distinctBy = (items, field) => [...new Map(items.map((item) => [item[field], item])).values()]

/** Keeps one item for each text. */
export const distinct = (items) => distinctBy(items, 'text')

/** A query of several lines is a conversation, the latest message last. */
export const messagesOf = (query) => query.text.split('\n')

/** The asker's zone, from the offset in the query's time. Zones named Etc/GMT count hours the other way round. */
export function callerOf(query) {
  const [, sign, hours] = /([+-])(\d\d):00$/.exec(query.at) ?? []
  return { timeZone: Number(hours) ? `Etc/GMT${sign === '+' ? '-' : '+'}${Number(hours)}` : 'UTC' }
}

const SMALLEST_STORE = 20
const HOUR_MS = 3_600_000
/** Notes are saved all at once, or over eight months. */
const SAVING_SPANS_MS = [0, 240 * 24 * HOUR_MS]
/** Has no factor in common with a store's size, so that neighbouring notes get distant days. */
const DAY_STRIDE = 37

/** Yields stores of 20, 100 and 400 of our own notes in each language, with messages and the ids relevant to them. */
export function* noteStores() {
  const { zh, en } = readJson(new URL('notes.json', import.meta.url))
  for (const { notes, patterns, tuning, heldOut } of [zh, en]) {
    const filler = patterns.flatMap(({ subjects, predicates }) =>
      subjects.flatMap((subject) => predicates.map((predicate) => subject + predicate)),
    )
    const small = Object.values(Object.groupBy(notes, (_, i) => Math.floor(i / SMALLEST_STORE)))
    for (const texts of [...small, notes, [...notes, ...filler]]) {
      for (const span of SAVING_SPANS_MS) yield noteStore(texts, span, { tuning, 'held out': heldOut })
    }
  }
}

function noteStore(texts, span, lists) {
  const time = Date.parse(UNDATED)
  const memories = texts.map((text, i) => {
    const age = HOUR_MS + (span * ((i * DAY_STRIDE) % texts.length)) / texts.length
    return { id: `n${i}`, text, at: new Date(time - age).toISOString() }
  })
  const messages = Object.entries(lists).flatMap(([list, labels]) =>
    Object.entries(labels).map(([text, parts]) => {
      const relevant = memories.filter((memory) => parts.some((part) => memory.text.includes(part)))
      return { list, text, offTopic: parts.length === 0, relevant: relevant.map(({ id }) => id) }
    }),
  )
  return { memories, messages, time }
}

export const readSets = (folder) => readData(folder).sets
