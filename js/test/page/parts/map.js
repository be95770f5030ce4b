import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { until } from '../../host/index.js'
import { watchFrames } from '../frames.js'
import { crowd } from '../memories.js'
import { ask, becomes, isInView, pageTest } from '../scene.js'

/** Eighteen memories and twelve tags. */
const BODIES = 30
/** Many frames long, at any rate of drawing. */
const QUIET_MS = 400

async function openMap({ page, tab, button }) {
  await becomes(() => page.workers().length, 0)
  await tab('Map')
  const frames = await watchFrames(page)
  const canvas = page.locator('.mk canvas')
  /** Waits for drawing to start and then to stop, and gives the last frame. */
  async function rest() {
    let last = await until(async () => (await frames()).at(-1), 'a frame')
    await until(async () => {
      const later = (await sleep(QUIET_MS).then(frames)).at(-1)
      last = later ?? last
      return !later
    }, 'the map to rest')
    return last
  }
  await button('Pause').click()
  return { frames, canvas, rest, first: await rest() }
}

const largest = ({ circles }) => circles.toSorted((a, b) => b.radius - a.radius)[0]

pageTest('the map draws nothing at rest or hidden, and keeps its places through a refresh', async (view) => {
  const { frames, rest, first } = await openMap(view)
  assert.equal(first.circles.length, BODIES)
  await view.button('Refresh').click()
  assert.deepEqual(await rest(), first)
  await view.button('Spin').click()
  await until(async () => (await sleep(QUIET_MS).then(frames)).length > 2, 'the spin')
  await view.tab('About me')
  assert.notDeepEqual(await rest(), first)
})

pageTest(
  'a click on the map gives a star’s details in view, and one on a tag’s name lists its memories',
  async (view) => {
    const { canvas, frames, first } = await openMap(view)
    const reddest = first.circles
      .filter(({ colour }) => colour.startsWith('#'))
      .toSorted((a, b) => b.colour.localeCompare(a.colour))[0]
    await canvas.click({ position: reddest })
    await view.sees('Fades in 4 days', view.card('for her shots'))
    await view.sees('strength of')
    assert.ok(await isInView(view.card('for her shots')))
    assert.equal((await view.lines('Sharing its tags')).length, 4)
    for (const { text, x, y } of first.labels.filter((label) => label.text.startsWith('#')).slice(0, 3)) {
      await canvas.click({ position: { x: 3, y: 150 } })
      await until(async () => (await frames()).at(-1)?.circles.length === BODIES, 'the choice to go')
      await canvas.click({ position: { x: x + 8, y: y + 6 } })
      await view.root.getByRole('list', { name: text, exact: true }).waitFor()
      await until(async () => (await frames()).at(-1)?.circles.length > BODIES, 'the ring round the tag')
    }
  },
)

pageTest(
  'the keyboard alone reaches a tag that is not drawn, and its memory',
  async ({ page, root, button, card, tabTo }) => {
    await root.getByRole('tab', { name: 'About me' }).press('ArrowRight')
    await tabTo(root.getByRole('tab', { name: 'List' }))
    await page.keyboard.press('End')
    await tabTo(root.getByLabel('Find a tag'))
    await page.keyboard.type('zeb')
    for (const name of ['#zebra 1', 'Saw a zebra']) {
      await tabTo(button(name))
      await page.keyboard.press('Enter')
    }
    await tabTo(button('Pin', card('Saw a zebra')))
    await page.keyboard.press('Enter')
    await button('Unpin').waitFor()
  },
  () => [
    { text: 'Saw a zebra', tags: ['zebra'] },
    ...Array.from({ length: 6 }, (_, note) => ({
      text: `Note ${note}`,
      tags: Array.from({ length: 30 }, (_none, tag) => `tag-${note}-${tag}`),
    })),
  ],
)

pageTest('the map orbits, drags a star, zooms past what is behind it, and fills the window', async (view) => {
  const { page, button } = view
  const { canvas, rest, first } = await openMap(view)
  const box = await canvas.boundingBox()
  async function drag({ x, y }, by) {
    await page.mouse.move(box.x + x, box.y + y)
    await page.mouse.down()
    await page.mouse.move(box.x + x + by, box.y + y, { steps: 2 })
    await page.mouse.up()
    return rest()
  }
  const turned = await drag({ x: 5, y: 100 }, 60)
  assert.notDeepEqual(turned.circles, first.circles)

  const star = largest(turned)
  const { circles } = await drag(star, 40)
  assert.ok(circles.some(({ x, colour }) => colour === star.colour && Math.abs(x - star.x - 40) < 12))

  await page.mouse.move(box.x + 5, box.y + 100)
  await page.mouse.wheel(0, -5000)
  const inside = await rest()
  assert.ok(inside.circles.length < BODIES && inside.lines < first.lines)
  await canvas.press('0')
  assert.equal((await rest()).lines, first.lines)

  await button('Fill the window').click()
  assert.ok((await canvas.boundingBox()).height > 600)
  await page.keyboard.press('Escape')
  await button('Fill the window').waitFor()
})

pageTest(
  'the map still works where a host forbids workers',
  async ({ page, tab, sees }, t) => {
    // A worker that cannot start shows only as an error event.
    await page.evaluate(() => {
      const { Worker } = globalThis
      globalThis.Worker = class extends EventTarget {
        constructor() {
          super()
          globalThis.Worker = Worker
          setTimeout(() => this.dispatchEvent(new Event('error')))
        }
        terminate() {}
      }
    })
    t.after(() => tab('List'))
    await tab('Map')
    const canvas = page.locator('.mk canvas')
    await until(async () => {
      await canvas.click()
      return (await page.getByText('strength of').count()) > 0
    }, 'the one star, in the middle, to be chosen')
    await sees('All alone')
  },
  () => [{ text: 'All alone' }],
)

pageTest('past 2,000 memories the map says what it leaves out', async ({ tab, sees }) => {
  await ask('import', { source: crowd(2010) })
  await tab('Map')
  await sees('Left out, to keep it readable: 28 weaker memories')
  await tab('List')
})
