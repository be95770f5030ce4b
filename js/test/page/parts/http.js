import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { test } from 'node:test'
import { promisify } from 'node:util'
import { gzipSync } from 'node:zlib'
import { CHOSEN, OLDEST } from '../../host/index.js'
import { ask, fill, host } from '../scene.js'

const MANUAL = join(import.meta.dirname, '../../../../docs/http.md')
const MIB = 2 ** 20

const ITEM = JSON.stringify({ type: 'client-request', rpcId: 'test', method: 'item', payload: { text: 'Planted' } })

async function statusOf({ body = ITEM, method = 'POST', ...headers }) {
  const sending = request(host.routeUrl('item'), {
    method,
    agent: false,
    headers: { 'content-type': 'application/json', cookie: await host.cookie(), ...headers },
  })
  const [response] = await once(sending.end(body), 'response')
  sending.on('error', () => {}).destroy()
  return response.statusCode
}

test('the examples in the manual do what their comments say', async () => {
  await fill([])
  const manual = readFileSync(MANUAL, 'utf8').replace('/api/mindkeep/', new URL(host.routeUrl('')).pathname)
  const script = [...manual.matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block).join('')
  const promised = [...script.matchAll(/ # (.*)/g)].map(([, comment]) => comment)
  const env = { PATH: process.env.PATH, LOGIN: host.loginUrl, TMPDIR: host.workspace }
  const { stdout } = await promisify(execFile)('sh', ['-ec', script.replaceAll(/ # .*/g, '; echo')], { env })
  const replies = stdout.trim().split('\n')
  assert.ok(promised.length >= 10)
  promised.forEach((text, index) => assert.ok(replies[index].includes(text), `${text} is not in ${replies[index]}`))
})

test('a request from elsewhere, of the wrong type or too large is refused and changes nothing', async () => {
  await fill([])
  const refused = [
    ...(CHOSEN === OLDEST ? [] : [[401, { cookie: '' }]]), // That one has no login.
    [403, { origin: 'https://elsewhere.example' }],
    [403, { origin: 'null' }],
    [403, { host: 'elsewhere.example' }],
    [403, { 'sec-fetch-site': 'cross-site' }],
    [415, { 'content-type': 'text/plain' }],
    [413, { 'content-length': 1024 * MIB, body: '' }],
    [400, { body: '{' }],
    [404, { method: 'GET', body: '' }],
  ]
  for (const [status, how] of refused) assert.equal(await statusOf(how), status, JSON.stringify(how))
  assert.equal((await ask('snapshot')).counts.total, 0)
  assert.equal(await statusOf({ origin: host.url }), 200)
  assert.equal((await ask('snapshot')).counts.total, 1)
})

test('no route reads a path that it is given', async () => {
  const path = join(host.dir, 'memory.json')
  for (const route of ['import', 'diff']) {
    for (const payload of [{ file: path }, { found: path }, { found: [path] }, {}]) {
      assert.equal((await host.route(route, payload)).error.code, 'invalid_input')
    }
  }
})

test('a file that unpacks to more than the limit is refused', async () => {
  const members = Array(257).fill(gzipSync(Buffer.alloc(MIB)))
  const { error } = await host.route('import', { gzip: Buffer.concat(members).toString('base64') })
  assert.deepEqual(error, { code: 'too_large', message: 'The file is over the limit of 256 MiB.' })
})

test('bad input is answered with its cause', async () => {
  const cases = [
    ['list', [], 'invalid_input', /payload/],
    ['list', { page: 'next' }, 'invalid_input', /page/],
    ['item', { text: 'Hello', actor: 'heartbeat' }, 'invalid_input', /actor/],
    ['item', { id: 'nobody', text: 'Hello' }, 'not_found', /nobody/],
    ['action', { action: 'toString', id: 'a' }, 'invalid_input', /action must be/],
    ['import', { gzip: 'plain' }, 'invalid_input', /gzip/],
    ['settings', { changes: { injectLimit: 0 }, language: 'zh' }, 'invalid_setting', /必须在/],
    ['settings', { changes: 'all' }, 'invalid_input', /changes/],
    ['settings', { changes: { colour: 'red' } }, 'invalid_setting', /colour/],
  ]
  for (const [route, payload, code, cause] of cases) {
    const { error } = await host.route(route, payload)
    assert.equal(error?.code, code, `${route} ${JSON.stringify(payload)}`)
    assert.match(error.message, cause)
  }
})
