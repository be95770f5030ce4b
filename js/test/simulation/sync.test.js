// Two or three computers share a folder through a drive that is as unhelpful as it can be.
// MINDKEEP_SIMULATION=1-2000 gives the seeds of the long form, and one seed alone prints its steps.
import assert from 'node:assert/strict'
import { hash } from 'node:crypto'
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { Computer, FILES } from './computer.js'
import { Model } from './model.js'

const [FIRST, LAST = FIRST] = (process.env.MINDKEEP_SIMULATION ?? '1-12').split('-').map(Number)
const STEPS = 36
const DAY = 24 * 3_600_000

class Run {
  model = new Model()
  /** Every file that was ever sent. Any may arrive at any time, and again. */
  drive = []
  log = []
  #draws = 0

  constructor(seed, root) {
    Object.assign(this, { seed, root })
    const host = () => (this.below(10) === 0 ? 'native' : 'node')
    const count = 2 + this.below(2)
    this.computers = Array.from(
      { length: count },
      (_, n) => new Computer(join(root, `${n}`), Date.UTC(2026, 10, 20), host),
    )
  }

  below(limit) {
    return Number.parseInt(hash('sha1', `${this.seed} ${this.#draws++}`).slice(0, 8), 16) % limit
  }

  pick(choices) {
    return choices[this.below(choices.length || 1)]
  }

  word() {
    return `w${hash('sha1', `${this.#draws++}`).slice(0, 8)}x`
  }

  newWord() {
    const word = this.word()
    this.model.wrote(word)
    return word
  }

  send(computer) {
    for (const name of FILES) if (computer.read(name)) this.drive.push({ name, content: computer.read(name) })
  }

  /** Gives what a computer shows, and one entry of it. */
  async look(computer) {
    const items = await computer.items()
    const item = this.pick(items.filter(({ conflictOf }) => !conflictOf))
    return { items, item, group: items.filter(({ id, conflictOf }) => item && [id, conflictOf].includes(item.id)) }
  }

  /** Saves an edit of the file, which the drive may send before Mindkeep has seen it. */
  async edit(computer, change) {
    const before = computer.read('memory.json')
    if (this.below(2)) computer.save(this.pick(['memory.json.bak', 'memory.json~']), before)
    if (this.below(3) === 0) computer.save('memory.json.bak', before.replace('[\n', `[\n{"text":"${this.word()}"},\n`))
    computer.save('memory.json', change(before))
    if (this.below(2)) this.send(computer)
    await computer.items()
  }

  async play() {
    if (this.below(3) > 0) {
      const [first, ...others] = this.computers
      for (let n = 0; n < 2; n++) await first.use('remember', this.newWord())
      await EVENTS.plan(this, first)
      for (const other of others) for (const name of FILES) if (first.read(name)) other.save(name, first.read(name))
    }
    for (let step = 0; step < STEPS; step++) {
      const [computer, event] = [this.pick(this.computers), this.pick(WEIGHTED)]
      computer.now += this.below(DAY / 4)
      this.log.push(`${this.computers.indexOf(computer)} ${event}`)
      const said = await EVENTS[event](this, computer)
      if (typeof said === 'string') this.log.push(`    ${said}`)
    }
    await this.settle()
  }

  /** The drive catches up: each file that it may not lose arrives somewhere, and then goes round. */
  async settle() {
    for (const { name, content } of this.drive.filter(({ owed }) => owed)) {
      this.computers[0].save(name, content)
      await this.computers[0].items()
    }
    const ring = [...this.computers, ...this.computers, this.computers[0]]
    for (const [at, computer] of ring.entries()) {
      for (const name of FILES) if (ring[at - 1]?.read(name)) computer.save(name, ring[at - 1].read(name))
      await computer.items()
      if (at < this.computers.length && !computer.read('memory.json')) await computer.use('remember', this.newWord())
      if (at < this.computers.length && !computer.read('agenda.json')) await EVENTS.timer(this, computer)
    }
    for (const computer of ring.slice(1, this.computers.length)) {
      for (const name of FILES) computer.save(name, ring[0].read(name))
      this.model.check(await computer.items(), computer.agenda())
      for (const name of FILES) assert.equal(computer.read(name), ring[0].read(name), 'they have come to rest')
    }
  }
}

const lineOf = (file, { id }) => file.split('\n').find((line) => line.startsWith(`{"id":"${id}"`))

const EVENTS = {
  remember: (run, computer) => computer.use('remember', run.newWord()),

  async correct(run, computer) {
    const { item } = await run.look(computer)
    if (!item) return
    const text = run.newWord()
    const { write } = await computer.use('update', item.id, { text })
    run.model.replaced(item.text)
    if (run.below(4) > 0) return `${item.id} ${item.text} to ${text}`
    if (run.below(2)) run.send(computer)
    await computer.use('undo', item.id, write)
    run.model.replaced(text)
    run.model.rewrote(item.id, [item.text])
    return `${item.id} ${item.text} to ${text} and back`
  },

  async tag(run, computer) {
    const [{ item }, tag] = [await run.look(computer), run.word()]
    if (!item) return
    await computer.use('update', item.id, { tags: [tag] })
    run.model.tagged(item, tag)
    return `${item.id} ${item.tags} to ${tag}`
  },

  async delete(run, computer) {
    const { item, group } = await run.look(computer)
    const target = run.pick(group)
    if (!target) return
    await computer.use(run.below(4) ? 'delete' : 'erase', target.id)
    if (target.conflictOf) run.model.dismissed(target, item)
    else run.model.deleted(group)
    return `${target.id} ${target.text}`
  },

  async search(run, computer) {
    await computer.use('search', (await run.look(computer)).item?.text ?? 'nothing')
  },

  async byHand(run, computer) {
    const { item, group } = await run.look(computer)
    const line = item && lineOf(computer.read('memory.json'), item)
    if (!line) return
    const how = run.pick(group.length === 1 ? ['correct', 'type', 'remove'] : ['correct', 'type'])
    const text = how === 'remove' ? '' : run.newWord()
    const lines = {
      correct: line.replace(`"text":"${item.text}"`, `"text":"${text}"`),
      type: `{"text":"${text}"},\n${line}`,
      remove: '',
    }
    await run.edit(computer, (file) => file.replace(line, lines[how]).replace(/,\s*]}\n$/, '\n]}\n'))
    if (how === 'correct') run.model.replaced(item.text)
    if (how === 'remove') run.model.deleted(group)
    return `${how} ${item.id} ${item.text} ${text}`
  },

  async restore(run, computer) {
    const [before, backup] = [await computer.items(), join(computer.root, 'backup.json')]
    if (!fs.existsSync(backup))
      return void (computer.read('memory.json') && fs.writeFileSync(backup, computer.read('memory.json')))
    await computer.use('restore', backup)
    const after = await computer.items()
    const texts = JSON.parse(fs.readFileSync(backup, 'utf8')).entries.map(({ text }) => text)
    assert.deepEqual(after.map(({ text }) => text).toSorted(), texts.toSorted())
    run.model.restored(before, after)
    fs.rmSync(backup)
    return `${before.map(({ text }) => text)} to ${texts}`
  },

  async timer(run, computer) {
    const reason = run.word()
    await computer.use('timer', reason)
    run.model.timer(reason)
  },

  async plan(run, computer) {
    await computer.items()
    const [goal, title] = [run.pick(computer.agenda().filter(({ steps }) => steps)), run.word()]
    const open = run.pick(goal?.steps.filter(({ status }) => status !== 'done') ?? [])
    if (open && run.below(2)) return computer.use('done', goal.id, open.id).then(() => run.model.step(open.title, true))
    if (!goal && computer.hasGoal) return
    computer.hasGoal = true
    await (goal ? computer.use('step', goal.id, title) : computer.use('goal', run.word(), title))
    run.model.step(title)
  },

  send: (run, computer) => run.send(computer),

  async receive(run, computer) {
    const late = run.below(3) === 0
    if (!late) run.send(run.pick(run.computers))
    const file = run.pick(late ? run.drive : run.drive.slice(-2))
    if (!file) return
    const copy = file.name.replace('.json', ` (${run.word()} conflicted copy).json`)
    const how = run.pick(['overwrite', 'overwrite', 'as a copy', 'moving ours aside'])
    if (how === 'moving ours aside' && computer.read(file.name)) computer.save(copy, computer.read(file.name))
    computer.save(how === 'as a copy' ? copy : file.name, file.content)
    if (run.below(2)) await computer.items()
    return `${file.name} ${how}${late ? ', late' : ''}`
  },

  async goMissing(run, computer) {
    run.send(computer)
    fs.rmSync(join(computer.dir, run.pick(FILES)), { force: true })
  },

  /** Keeps a copy of the home folder, or puts that back in place. What was written since is only on the drive. */
  async rollBack(run, computer) {
    const saved = `${computer.root}-saved`
    await computer.items()
    if (!fs.existsSync(saved)) return fs.cpSync(computer.root, saved, { recursive: true })
    if (!FILES.every((name) => computer.read(name))) return
    for (const name of FILES) run.drive.push({ name, content: computer.read(name), owed: true })
    await computer.quit()
    fs.cpSync(saved, computer.root, { recursive: true })
    return 'put back'
  },

  skew(run, computer) {
    computer.now += run.pick([-400, -2, 2, 30]) * DAY
  },
}

const WEIGHTS = { remember: 2, correct: 5, delete: 2, byHand: 4, plan: 3, receive: 10, rollBack: 3, restore: 2, tag: 2 }
const WEIGHTED = Object.keys(EVENTS).flatMap((event) => Array.from({ length: WEIGHTS[event] ?? 1 }, () => event))

test(`nothing is lost, revived or doubled, and all converge, in runs ${FIRST} to ${LAST}`, async (t) => {
  const failures = []
  for (let seed = FIRST; seed <= LAST; seed++) {
    const run = new Run(seed, fs.mkdtempSync(join(tmpdir(), 'mindkeep-')))
    await run.play().catch((error) => {
      console.error(`Seed ${seed}: ${error.message}`)
      failures.push(seed)
    })
    if (FIRST === LAST) t.diagnostic([...run.log, run.computers[0].read('memory.json')].join('\n'))
    await Promise.all(run.computers.map((computer) => computer.quit()))
    fs.rmSync(run.root, { recursive: true })
  }
  assert.deepEqual(failures, [])
})
