// One memory in real DSH, real Claude Code and real Codex.
import assert from 'node:assert/strict'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { after, before, test } from 'node:test'
import { nativeCommand } from '../../bin/native.js'
import { call, Host } from '../host/index.js'
import { run } from '../native/support.js'
import { bareEnvironment, claude, codex } from './clients.js'
import { startModel } from './model.js'

const PIN = 'The user is allergic to peanuts'
const FACT = 'The staging database listens on port 6543'
const FIX = 'ECONNRESET from pgbouncer: raise max_client_conn'
const host = new Host()

const times = (request, text) => JSON.stringify(request).split(text).length - 1

before(async () => {
  await host.launch({ config: { language: 'en', injectLimit: 2 } })
  const notes = [{ text: PIN, pin: true }, { text: FACT }, { text: FIX, kind: 'skill' }]
  const chat = await host.chat()
  await chat.say('Save these.', ...notes.map((note) => call('remember', { ...note, scope: 'personal' })), 'Saved.')
})
after(() => host.close())

/** Sets a client up in a home of its own, with the command line that DSH's home has. */
async function setUp(t, client) {
  const home = join(host.home, '..', `${client.name} user's home`)
  const place = { home, cwd: host.workspace, model: await startModel(t) }
  mkdirSync(home)
  client.prepare(place)
  const env = { ...bareEnvironment(home), DSH_HOME: host.home }
  place.mindkeep = (...args) => run(nativeCommand, args, { env })
  t.after(() => place.mindkeep('warm', '--stop'))
  await place.mindkeep('setup', client.name)
  return place
}

for (const [client, learnt, question, talk] of [
  [claude, 'The user plays the cello on Sundays', 'When do I play the cello?', 'We chose the zeppelin layout'],
  [codex, 'The user grows tomatoes on the balcony', 'Where do I grow tomatoes?', 'We chose the marmalade palette'],
]) {
  test(`${client.name} shares DSH's memory after setup, and is sent each thing once`, async (t) => {
    const place = await setUp(t, client)
    const { requests, replies, elsewhere } = place.model
    const counts = (request) => [PIN, FACT, FIX, learnt].map((text) => times(request, `) ${text}`))

    replies.push(
      client.ourTool('remember', { text: learnt, scope: 'personal' }),
      client.shell('echo "Error: read ECONNRESET from pgbouncer" >&2; exit 1'),
      { text: talk },
    )
    await client.say(place, 'Which port does the staging database listen on?')
    assert.deepEqual(requests.map(counts), [
      [1, 1, 0, 0],
      [1, 1, 0, 1],
      [1, 1, 1, 1],
    ])

    replies.push({ text: 'On Sundays.', tokens: 90_000 })
    await client.say(place, `${question} And the staging database's port again?`, { resume: true })
    assert.deepEqual(counts(requests.at(-1)), [1, 1, 1, 1])

    // Codex compacts by itself, as the last reply has filled its window.
    if (client === claude) await client.say(place, '/compact', { resume: true })
    await client.say(place, 'Which port does the staging database listen on?', { resume: true })
    assert.equal(times(requests.at(-1), talk), 0)
    assert.deepEqual(counts(requests.at(-1)).slice(0, 2), [1, 1])

    const turn = await (await host.chat()).say(question, call('recall', { query: talk }))
    assert.equal(times(turn.request.text, `) ${learnt}`), 1)
    assert.match(turn.results[0], new RegExp(talk))
    assert.doesNotMatch((await place.mindkeep('status')).stdout, /Hook failure/)

    await place.mindkeep('setup', client.name, '--remove')
    await client.say(place, 'Which port does the staging database listen on?')
    assert.deepEqual(counts(requests.at(-1)), [0, 0, 0, 0])
    assert.deepEqual(elsewhere, [])
  })
}
