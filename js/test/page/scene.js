// The one host and the one browser that all the page's tests share.
import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import { isDeepStrictEqual } from 'node:util'
import { Host, until } from '../host/index.js'
import { launchBrowser, memoryButton, openDsh } from './browser.js'
import { life } from './memories.js'

export const SMALL_LAPTOP = { width: 1366, height: 650 }
const PATIENCE_MS = 20_000

export const host = new Host()
export const scene = {}

before(async () => {
  const launching = launchBrowser().then((browser) => (scene.browser = browser))
  await Promise.all([launching, host.launch({ config: { maxWakesPerDay: 5 } })])
  Object.assign(scene, await openDsh(scene.browser, host, { viewport: SMALL_LAPTOP }))
  scene.page.setDefaultTimeout(PATIENCE_MS)
})

after(async () => {
  await scene.browser?.close()
  await host.close()
})

export async function ask(route, payload) {
  const { value, error } = await host.route(route, payload)
  assert.equal(error, undefined)
  return value
}

export async function stored(id) {
  return (await ask('entry', { id })).card
}

export async function fill(memories) {
  await ask('erase', { all: true })
  if (memories.length > 0) await ask('import', { source: memories })
}

/** Waits for something to take a value. */
export async function becomes(read, wanted) {
  let last
  const arrived = async () => isDeepStrictEqual((last = await read()), wanted)
  await until(arrived, 'a value', PATIENCE_MS).catch((error) => {
    assert.deepEqual(last, wanted)
    throw error
  })
}

/** The tab that each inner one is in. */
const WITHIN = {
  List: 'Memories',
  Fading: 'Memories',
  Map: 'Memories',
  Options: 'Manage',
  'Import and export': 'Manage',
  Checks: 'Manage',
}

/** Ways to find things on the page, by what a person sees. */
export function viewOf(page) {
  const root = page.locator('.mk').filter({ has: page.getByRole('tablist') })
  const panel = root.getByRole('tabpanel').first()
  return {
    page,
    root,
    panel,
    dialog: root.locator('.mk-dialog').last(),
    async tab(name) {
      for (const step of [WITHIN[name] ?? [], name].flat())
        await root.getByRole('tab', { name: step, exact: true }).click()
    },
    button: (name, within = root) => within.getByRole('button', { name, exact: true }),
    card: (text) => panel.getByRole('article').filter({ hasText: text }),
    texts: () => panel.getByRole('article').locator('> .mk-text').allTextContents(),
    lines: (title) => root.getByRole('list', { name: title, exact: true }).getByRole('listitem').allInnerTexts(),
    figures: () => root.locator('.mk-figures b').allTextContents(),
    sees: (text, within = root) => within.getByText(text).filter({ visible: true }).first().waitFor(),
    /** Presses Tab until something has the focus, and fails if the focus leaves the page on the way. */
    async tabTo(target) {
      await target.waitFor()
      while (!(await target.evaluate((element) => element.matches(':focus')))) {
        await page.keyboard.press('Tab')
        assert.equal(await root.locator(':focus').count(), 1)
      }
    },
  }
}

export function isInView(locator) {
  return locator.evaluate((element) => {
    const { left, bottom } = element.getBoundingClientRect()
    return element.contains(globalThis.document.elementFromPoint(left + 20, bottom - 4))
  })
}

/** Holds back the page's calls of a route, until the function that it gives is called. */
export async function hold(page, route) {
  const { promise, resolve } = Promise.withResolvers()
  await page.route(host.routeUrl(route), (call) => promise.then(() => call.continue()), { times: 1 })
  return resolve
}

/** Leaves the Memory page, which forgets where the person was. */
export async function leave(page) {
  await page.getByRole('navigation').getByRole('button', { name: 'General' }).dispatchEvent('click')
}

/** A test on a newly opened page, which fails on any console error. It starts with `life()` unless given other memories. */
export function pageTest(name, run, memories = life) {
  test(name, async (t) => {
    const { page, complaints } = scene
    complaints.length = 0
    await leave(page)
    await fill(memories())
    await memoryButton(page).click()
    await run(viewOf(page), t)
    assert.deepEqual(complaints, [])
  })
}

/** A file for an input to take. */
export function file(content) {
  return { name: 'notes', mimeType: 'text/plain', buffer: Buffer.from(content) }
}
