// Invented memories for the tests, and checks that several of them make.
import assert from 'node:assert/strict'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { after, before } from 'node:test'
import { Host } from '../host/index.js'

export const ALLERGY = { text: '对花生过敏', pin: true }
export const CAT = { text: '我家猫叫团子' }

const PEOPLE = ['妈妈', '表哥', '室友', '邻居', '外婆', '同学小周', '妹妹', '舅舅', '房东', '教练']
const PLACES = ['杭州', '成都', '青岛', '厦门', '西安', '大理', '苏州', '长沙', '拉萨', '哈尔滨']
const DEEDS = ['买了茶叶', '看了日出', '学了陶艺', '吃了火锅', '丢了雨伞', '修了手表', '听了评弹', '种了桂花']

/** Up to 2,400 different notes about private life. */
export function personalNotes(count) {
  const notes = ['春天', '秋天', '冬天'].flatMap((season) =>
    DEEDS.flatMap((deed) => PLACES.flatMap((place) => PEOPLE.map((who) => `${who}${season}在${place}${deed}`))),
  )
  return notes.slice(0, count).map((text) => ({ text }))
}

/** Changes the store as a person with a text editor would. */
export function editByHand(dir, from, to) {
  const file = join(dir, 'memory.json')
  const text = readFileSync(file, 'utf8')
  assert.ok(text.includes(from), `memory.json lacks ${from}`)
  writeFileSync(file, text.replace(from, to))
}

export function assertHas(text, part) {
  assert.ok(text?.includes(part), `Expected ${JSON.stringify(part)} in:\n${text}`)
}

export function assertLacks(text, part) {
  assert.ok(!text.includes(part), `Did not expect ${JSON.stringify(part)} in:\n${text}`)
}

/** A provider's prefix cache holds only if each request starts with the one before. */
export function assertOnlyGrows(requests) {
  assert.ok(requests.length > 1)
  for (const [index, request] of requests.slice(1).entries()) {
    const last = requests[index]
    assert.equal(request.system, last.system)
    assert.deepEqual(request.tools, last.tools)
    assert.deepEqual(request.messages.slice(0, last.messages.length), last.messages)
  }
}

/** All that the plugin added to a turn, tool results aside. */
export function sentBy({ blocks, recalls, notices }) {
  return [...blocks, ...recalls, ...notices].join('\n')
}

/** One host for all the tests of a file. `fill` leaves just the given memories in its store. */
export function sharedHost(options) {
  const host = new Host()
  before(() => host.launch(options))
  after(() => host.close())
  async function fill(memories) {
    await host.outside(async (keep) => {
      for (const { id } of (await keep.list()).items) await keep.forget({ id, mode: 'delete' })
    })
    return host.store(memories)
  }
  return { host, fill }
}
