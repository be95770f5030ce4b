// One computer on real folders. Each use goes through Node's host, which stays open, or the command line.
import * as fs from 'node:fs'
import { join } from 'node:path'
import { open } from '../../lib/api/index.js'
import { mindkeep } from '../native/support.js'

export const FILES = ['memory.json', 'agenda.json']
const CONFIG = { embedding: { enabled: false }, conversations: false }

const HOSTS = {
  node: {
    list: (keep) => keep.list(),
    remember: (keep, text) => keep.remember({ text }),
    update: (keep, id, fields) => keep.memory({ action: 'update', id, fields }),
    undo: (keep, id, write) => keep.memory({ action: 'undo', id, write }),
    delete: (keep, id) => keep.forget({ id, mode: 'delete' }),
    erase: (keep, id) => keep.erase({ ids: [id] }),
    search: (keep, query) => keep.recall({ query }),
    restore: (keep, from) => keep.restore({ from }),
    timer: (keep, reason) => keep.plan({ action: 'timer', at: 'tomorrow 18:00', reason }),
    goal: (keep, objective, step) => keep.plan({ action: 'create', objective, steps: [step] }),
    step: (keep, id, title) => keep.plan({ action: 'add', plan_id: id, title }),
    done: (keep, id, step) => keep.plan({ action: 'done', plan_id: id, step_id: step, evidence: 'Seen' }),
  },
  native: {
    list: () => ['list'],
    remember: (text) => ['remember', text],
    update: (id, { text, tags }) => ['edit', id, ...(text ? ['--text', text] : ['--tags', ...tags])],
    undo: (_id, write) => ['undo', '--write', write],
    delete: (id) => ['forget', id, '--mode', 'delete'],
    erase: (id) => ['erase', id, '--yes'],
    search: (query) => ['recall', query],
    restore: (from) => ['restore', from, '--yes'],
    timer: (reason) => ['plan', 'timer', reason, '--at', 'tomorrow 18:00'],
    goal: (objective, step) => ['plan', 'create', objective, '--step', step],
    step: (id, title) => ['plan', 'add', title, '--goal', id],
    done: (id, step) => ['plan', 'done', 'Seen', '--step', String(step), '--goal', id],
  },
}

export class Computer {
  #keep
  #chooseHost

  constructor(root, now, chooseHost) {
    Object.assign(this, { root, now, dir: join(root, 'store'), localDir: join(root, 'local') })
    this.#chooseHost = chooseHost
    fs.mkdirSync(this.dir, { recursive: true })
  }

  async use(action, ...args) {
    if (this.#chooseHost() === 'native') return mindkeep(this, ...HOSTS.native[action](...args))
    this.#keep ??= await open({ dir: this.dir, localDir: this.localDir, config: CONFIG, now: () => this.now })
    return HOSTS.node[action](this.#keep, ...args)
  }

  async items() {
    return (await this.use('list')).items
  }

  read(name) {
    return fs.existsSync(join(this.dir, name)) ? fs.readFileSync(join(this.dir, name), 'utf8') : ''
  }

  /** As drives and editors save: under another name first. */
  save(name, content) {
    fs.writeFileSync(join(this.root, 'incoming'), content)
    fs.renameSync(join(this.root, 'incoming'), join(this.dir, name))
  }

  agenda() {
    return JSON.parse(this.read('agenda.json') || '{"entries":[]}').entries
  }

  async quit() {
    await this.#keep?.close()
    this.#keep = undefined
  }
}
