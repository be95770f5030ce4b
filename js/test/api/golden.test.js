// Plays the cases that wasm/golden_test.go describes, on a real disk.
import assert from 'node:assert/strict'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { compileModule, Instance } from '../../src/core/instance.ts'
import { makeCall } from '../../src/store/disk.ts'

const folder = join(import.meta.dirname, '../../../testdata/golden')

/** Core's paths lie under a root that it never sees, so that they are the same in every run. */
async function callUnder(root, call, content) {
  // A real claim is named after the computer, whose name then goes into the ids of writes.
  if (call.do === 'lock') {
    const path = `${call.path}/claim`
    return { ...(await callUnder(root, { do: 'create', path }, Buffer.alloc(0))), path }
  }
  if (call.do === 'unlock') return callUnder(root, { ...call, do: 'remove' })
  const reply = await makeCall({ ...call, path: root + call.path, to: root + call.to }, content)
  return { ...reply, path: reply.path?.slice(root.length) }
}

async function perform(instance, root, request) {
  let step = instance.call(JSON.stringify({ op: 'begin', input: { request } }))
  while (step.result.calls) {
    const made = await Promise.all(step.result.calls.map((call) => callUnder(root, call, step.blob)))
    const input = { job: step.result.job, replies: made.map((reply) => ({ ...reply, content: undefined })) }
    step = instance.call(JSON.stringify({ op: 'resume', input }), Buffer.concat(made.flatMap((m) => m.content ?? [])))
  }
  return JSON.stringify(step.result.response)
}

test('the golden cases give the same bytes under Node', async (t) => {
  const cases = readdirSync(folder).filter((name) => name.endsWith('.requests.jsonl'))
  assert.ok(cases.length > 0)
  for (const name of cases) {
    const root = realpathSync(mkdtempSync(join(tmpdir(), 'mindkeep-golden-')))
    t.after(() => rmSync(root, { recursive: true }))
    const instance = new Instance(await compileModule())
    let transcript = ''
    for (const line of readFileSync(join(folder, name), 'utf8').trim().split('\n')) {
      const { request, quiet, put, content, show } = JSON.parse(line)
      const response = request && (await perform(instance, root, request))
      if (response && !quiet) transcript += `${response}\n`
      if (show) transcript += readFileSync(root + show, 'utf8')
      if (!put) continue
      mkdirSync(dirname(root + put), { recursive: true })
      writeFileSync(root + put, content)
    }
    assert.equal(transcript, readFileSync(join(folder, name.replace('requests.jsonl', 'responses.txt')), 'utf8'))
  }
})
