// What drives, editors and restored home folders do to a store. Nothing may be lost, revived or doubled.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { computer } from '../api/support.js'
import { backupsOf, DAY, holdEveryLayerTo, NOON, read } from './suite.js'

const send = (from, to) => fs.cpSync(from.dir, to.dir, { recursive: true })
const agendaOf = ({ dir }) => read(join(dir, 'agenda.json'))
const idOf = ({ file }, text) => JSON.parse(read(file)).entries.find((entry) => entry.text === text).id
const sed = ({ file }, script) => execFileSync('sed', ['-i.bak', script, file])

const filesWith = ({ root }, text) =>
  fs.globSync(join(root, '**')).filter((path) => fs.statSync(path).isFile() && read(path).includes(text))

async function second({ t, place, start }) {
  const laptop = computer(t)
  send(place, laptop)
  return { laptop, other: await start(laptop) }
}

/** While a process holds a lease on a file, opening it waits, as it does for a placeholder that will not download. */
async function hang(t, path) {
  const lease = `open F, '+<', $ARGV[0]; $SIG{IO} = 'IGNORE'; fcntl F, 1024, 1 or die; $| = 1; print 'held'; <STDIN>`
  const holder = spawn('perl', ['-e', lease, path])
  t.after(() => holder.kill())
  await once(holder.stdout, 'data')
  return () => (holder.stdin.end(), once(holder, 'exit'))
}

holdEveryLayerTo({
  async 'first timers set on two computers both stay'(scene) {
    const { place, store } = scene
    const { laptop, other } = await second(scene)
    await store.plan({ action: 'timer', at: '18:00', reason: 'Pills' })
    await other.plan({ action: 'timer', at: '19:00', reason: 'Bins' })
    send(laptop, place)
    await store.texts()
    assert.match(agendaOf(place), /Bins.*Pills/s)
  },

  async 'a new laptop whose file wins takes nothing away'({ t, place, store, start }) {
    const laptop = computer(t)
    const other = await start(laptop)
    await other.remember('Bravo')
    send(laptop, place)
    assert.deepEqual(await store.texts(), ['Alpha', 'Bravo'])
    send(place, laptop)
    assert.deepEqual(await other.texts(), ['Alpha', 'Bravo'])
  },

  async 'a file that is away for a while is gone on from, and merged when it returns'({ place, store }) {
    const away = join(place.root, 'away')
    fs.renameSync(place.file, away)
    assert.deepEqual(await store.texts(), ['Alpha'])
    await store.remember('Bravo')
    fs.renameSync(away, place.file)
    assert.deepEqual(await store.texts(), ['Alpha', 'Bravo'])
  },

  async 'a drive that is not mounted takes no note with it'({ t, start }) {
    const place = computer(t)
    const [drive, away] = [join(place.root, 'drive'), join(place.root, 'away')]
    fs.mkdirSync(drive)
    fs.symlinkSync(drive, place.dir)
    await (await start(place)).remember('Alpha')
    fs.renameSync(drive, away)
    const store = await start(place)
    await store.remember('Bravo')
    fs.renameSync(away, drive)
    assert.deepEqual(await store.texts(), ['Alpha', 'Bravo'])
    assert.match(read(place.file), /Bravo/)
  },

  async 'a home folder that is restored in place loses no later note'({ t, place, store, start }) {
    const [lastWeek, drive] = [computer(t), computer(t)]
    fs.cpSync(place.root, lastWeek.root, { recursive: true })
    for (const text of ['Bravo', 'Charlie', 'Delta']) await store.remember(text)
    send(place, drive)
    await store.kill()
    fs.cpSync(lastWeek.root, place.root, { recursive: true })

    const restored = await start(place)
    await restored.remember('Echo')
    for (let searches = 0; searches < 3; searches++) await restored.search('Alpha')
    send(drive, place)
    assert.deepEqual(await restored.texts(), ['Alpha', 'Bravo', 'Charlie', 'Delta', 'Echo'])
  },

  async "the last save stands, whatever an editor's backup holds"({ place, store }) {
    await store.remember('Takes 5 mg')
    for (const script of ['s/5 mg/100 mg/', 's/100 mg/10 mg/', '1a{"text":"Typed"},', '/Typed/d']) {
      sed(place, script)
      if (script !== 's/5 mg/100 mg/') await store.texts()
    }
    assert.deepEqual(await store.texts(), ['Alpha', 'Takes 10 mg'])
    assert.doesNotMatch(read(place.file), /100 mg/)
  },

  async 'an edit by hand gives way to a later correction or deletion'(scene) {
    const { place, store } = scene
    await store.remember('Bravo')
    const { laptop, other } = await second(scene)
    await other.texts()
    fs.writeFileSync(place.file, read(place.file).replace('Alpha', 'Alfa').replace('Bravo', 'Brave'))
    send(place, laptop)
    await other.search('Alfa')
    await store.texts()
    await store.update(idOf(place, 'Alfa'), 'Aleph')
    await store.delete('Brave')
    send(laptop, place)
    assert.deepEqual(await store.texts(), ['Aleph'])
    assert.equal(JSON.parse(read(place.file)).entries.length, 1)
  },

  async 'a link into a drive that is away refuses a write, and stays'({ place, store }) {
    const [target, away] = [join(place.root, 'drive.json'), join(place.root, 'away.json')]
    fs.renameSync(place.file, away)
    fs.symlinkSync(target, place.file)
    await assert.rejects(store.remember('Bravo'), /link to .*drive\.json/)
    assert.deepEqual([await store.texts(), fs.readlinkSync(place.file)], [['Alpha'], target])
  },

  async 'a day whose first write fails still gets a real backup'({ place, start }) {
    await (await start(place)).remember('Long. '.repeat(2000))
    const tomorrow = { ...place, now: NOON + DAY }
    const cramped = await start({ ...tomorrow, launcher: ['sh', '-c', 'ulimit -f 8 && exec "$@"', 'sh'] })
    await assert.rejects(cramped.remember('Bravo'))
    await (await start(tomorrow)).remember('Bravo')
    assert.match(read(backupsOf(place, '2026-11-21T12-00-00/memory.json')), /Alpha/)
  },

  async 'a goal keeps the step that each computer adds'(scene) {
    const { place, store } = scene
    await store.plan({ action: 'create', objective: 'Move', steps: ['Pack'] })
    const { laptop, other } = await second(scene)
    await store.plan({ action: 'add', title: 'Clean' })
    await other.plan({ action: 'add', title: 'Return the keys' })
    send(laptop, place)
    await store.texts()
    const goals = JSON.parse(agendaOf(place)).entries.map(({ steps }) => steps.map(({ title }) => title).toSorted())
    assert.deepEqual(goals, [['Clean', 'Pack', 'Return the keys']])
  },

  async 'files that hang on being read hold nothing up'(scene) {
    const { t, place, store } = scene
    const { laptop, other } = await second(scene)
    await other.remember('Bravo')
    const copy = join(place.dir, 'memory (1).json')
    fs.copyFileSync(laptop.file, copy)
    fs.utimesSync(place.file, 0, 0)
    const releases = [await hang(t, copy), await hang(t, place.file)]
    await store.remember('Charlie')
    assert.doesNotMatch(
      read(join(place.localDir, fs.globSync('**/last/memory.json', { cwd: place.localDir })[0])),
      /Bravo/,
    )
    for (const release of releases) await release()
    while ((await store.texts()).length < 3 || !read(place.file).includes('Charlie'));
    assert.deepEqual(await store.texts(), ['Alpha', 'Bravo', 'Charlie'])
  },

  async 'deleted text is gone in seven days, though a file has been removed'({ place, store, start }) {
    await store.remember('Private')
    await store.plan({ action: 'timer', at: '18:00', reason: 'Pills' })
    await (await start({ ...place, now: NOON + DAY })).delete('Private')
    fs.rmSync(join(place.dir, 'agenda.json'))
    assert.notDeepEqual(filesWith(place, 'Private'), [])
    await (await start({ ...place, now: NOON + 8.1 * DAY })).remember('Bravo')
    assert.deepEqual(filesWith(place, 'Private'), [])
  },

  async 'a version typed in quotes is read'({ place, store }) {
    fs.writeFileSync(place.file, read(place.file).replace(/"version":(\d)/, '"version": "$1"'))
    assert.deepEqual(await store.texts(), ['Alpha'])
  },
})
