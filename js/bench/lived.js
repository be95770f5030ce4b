// Months of one person's memories, and the messages that they type afterwards. docs/ranking.md has the method.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { withScratch } from './scratch.js'
import { mean, printTable } from './table.js'

const GREETINGS = { zh: '在吗', en: 'hi' }

export async function reportLived(people, model) {
  const rows = []
  for (const used of model ? [undefined, model] : [undefined]) {
    for (const cues of [true, false]) {
      for (const person of people) {
        const figures = Object.entries(await measurePerson(person, { model: used, cues }))
        const name = person.heldOut ? `${person.name}, held out` : person.name
        const setting = { Search: used ? 'Model' : 'Words', Cues: cues ? 'yes' : 'no', Person: name }
        rows.push({ ...setting, ...Object.fromEntries(figures.map(([title, value]) => [title, value.toFixed(3)])) })
      }
    }
  }
  printTable(`Lived-in sets${model ? `, with ${model}` : ''}`, rows)
}

/** Saves a person's memories in a new store, and runs a task on it at the time of their messages. */
export function livedIn(person, { model, cues }, run) {
  return withScratch(model, async (scratch) => {
    const callerIn = (project) => ({ actor: 'agent', timeZone: person.timeZone, cwd: folderOf(scratch, project) })
    scratch.time = Date.parse(person.memories[0].at)
    const keep = await scratch.open()
    const { ids, updates } = await live(keep, scratch, person.memories, callerIn, cues)
    scratch.time = Date.parse(person.now)
    await scratch.settle(keep)
    return run({ keep, ids, updates, callerIn })
  })
}

export function measurePerson(person, options) {
  return livedIn(person, options, async ({ keep, ids, updates, callerIn }) => {
    const isPrivate = ({ project, kind }) => !project && (kind === 'event' || kind === 'promise')
    const privateLife = new Set(person.memories.filter(isPrivate).map(({ id }) => ids.get(id)))
    const answers = []
    for (const [i, query] of person.queries.entries()) {
      const caller = { ...callerIn(query.project), conversation: `c${i}` }
      const sent = await converse(keep, caller, GREETINGS[person.language], query)
      answers.push({ ...sent, project: query.project, relevant: query.relevant.map((id) => ids.get(id)) })
    }
    const [needy, offTopic] = [true, false].map((needs) => answers.filter((a) => a.relevant.length > 0 === needs))
    return {
      'In view': mean(needy.flatMap(({ relevant, all }) => relevant.map((id) => Number(all.includes(id))))),
      Unrelated: mean(needy.map(({ relevant, answer }) => answer.filter((id) => !relevant.includes(id)).length)),
      'Off-topic': mean(offTopic.map(({ all, opening }) => Number(all.length > opening.length))),
      Updates: mean(updates),
      Strays: mean(answers.filter((a) => a.project).map((a) => a.opening.filter((id) => privateLife.has(id)).length)),
    }
  })
}

/** A project is a repository with an origin. */
function folderOf(scratch, project) {
  const folder = join(scratch.folder, 'work', project ?? 'home')
  if (mkdirSync(folder, { recursive: true }) && project) {
    mkdirSync(join(folder, '.git'))
    writeFileSync(join(folder, '.git/HEAD'), 'ref: refs/heads/main\n')
    writeFileSync(join(folder, '.git/config'), `[remote "origin"]\n\turl = git@example.com:team/${project}.git\n`)
  }
  return folder
}

/** Saves each memory at its time, as a lazy model would: it replaces an old entry only if the reply lists it. */
async function live(keep, scratch, memories, callerIn, withCues) {
  const ids = new Map()
  const updates = []
  for (const { id, text, kind, tags, cues, at, project, dueAt, supersedes } of memories) {
    scratch.time = Date.parse(at)
    await scratch.settle(keep)
    const note = { text, kind, tags, dueAt, cues: withCues ? cues : undefined, scope: project ? 'project' : 'personal' }
    const saved = await keep.remember(note, callerIn(project))
    ids.set(id, saved.id)
    if (!supersedes) continue
    const listed = saved.similar.some((similar) => similar.id === ids.get(supersedes))
    updates.push(Number(listed))
    if (listed) await keep.remember({ ...note, supersedes: [ids.get(supersedes)] }, callerIn(project))
  }
  return { ids, updates }
}

/** Gives the ids sent with the greeting, those sent with the query's text and steps, and all. */
async function converse(keep, caller, greeting, { earlier = [], text, steps = [] }) {
  const seen = []
  const messages = []
  const note = (injection) => {
    seen.push(...injection.seen)
    return injection.ids
  }
  const say = async (message) => {
    messages.push(message)
    return note(keep.inject(await keep.prepare([...messages], caller), { seen, opening: messages.length === 1 }))
  }
  const opening = await say(greeting)
  for (const message of earlier) await say(message)
  const answer = [...(await say(text))]
  for (const step of steps) answer.push(...note(await keep.notice(step, { seen, ...caller })))
  return { opening, answer, all: seen.map(({ id }) => id) }
}
