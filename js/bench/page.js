// What the Memory page costs, in Chromium against real DSH: node js/bench/page.js, after make pack.
import { setTimeout as sleep } from 'node:timers/promises'
import { Host, until } from '../test/host/index.js'
import { launchBrowser, memoryButton, openDsh } from '../test/page/browser.js'
import { crowd } from '../test/page/memories.js'
import { median, percent, printTable } from './table.js'

const LIST_SIZES = [100, 10_000]
const MAP_SIZES = [332, 2000]
const ROUNDS = 15
/** Common words, a rare one, and one that nothing has. */
const QUERIES = ['团子', '预发环境', '(57)', '苏州 不吃辣', '没有这个词']
const WATCHED_MS = 8000

async function withStores(browser, sizes, work) {
  const hosts = sizes.map(() => new Host())
  try {
    const pages = []
    for (const [index, host] of hosts.entries()) {
      await host.launch()
      await host.outside((keep) => keep.import(crowd(sizes[index], 'zh')))
      // As on any day, the store is read when DSH starts.
      await host.restart()
      pages.push((await openDsh(browser, host)).page)
    }
    return await work(pages)
  } finally {
    await Promise.all(browser.contexts().map((context) => context.close()))
    await Promise.all(hosts.map((host) => host.close()))
  }
}

/** In the page: the time from a click or a search until what it shows is painted. */
function timeUntilShown(element, { shows, query }) {
  const { document, MutationObserver, requestAnimationFrame, HTMLInputElement } = globalThis
  const listed = () => document.querySelector(shows)?.textContent
  const before = listed()
  const start = performance.now()
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (listed() === before || document.querySelector('.mk-status').textContent === '…') return
      observer.disconnect()
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)))
    })
    observer.observe(document.body, { subtree: true, childList: true, characterData: true })
    if (query === undefined) return element.click()
    Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value').set.call(element, query)
    element.dispatchEvent(new Event('input', { bubbles: true }))
  })
}

async function timeList(pages) {
  const times = pages.map(() => ({ about: [], open: [], search: [] }))
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, page] of pages.entries()) {
      if (round > 0) await page.getByRole('navigation').getByRole('button', { name: 'General' }).click()
      const shows = '.mk-cards, .mk-empty'
      times[index].about.push(await memoryButton(page).evaluate(timeUntilShown, { shows: '.mk-lines' }))
      times[index].open.push(await page.getByRole('tab', { name: 'Memories' }).evaluate(timeUntilShown, { shows }))
      const query = QUERIES[round % QUERIES.length]
      times[index].search.push(await page.getByRole('searchbox').evaluate(timeUntilShown, { shows, query }))
    }
  }
  const row = (step, pick) => {
    const [small, large] = times.map(pick)
    const columns = [small, large].map((ms, index) => [`ms at ${LIST_SIZES[index]}`, ms.toFixed(0)])
    return { Step: step, ...Object.fromEntries(columns), Ratio: (large / small).toFixed(2) }
  }
  return [
    row('Open the page, median', ({ about }) => median(about)),
    row('Open the list, median', ({ open }) => median(open)),
    row('Search, median', ({ search }) => median(search)),
    row('First page and list after a start', ({ about, open }) => about[0] + open[0]),
    row('First search after a start', ({ search }) => search[0]),
  ]
}

/** Counts the worker's frames, and does nothing else there. */
async function frameCounter(page) {
  const worker = await until(() => page.workers()[0], 'the worker')
  await worker.evaluate(() => {
    const pen = globalThis.OffscreenCanvasRenderingContext2D.prototype
    const { clearRect } = pen
    globalThis.drawn = 0
    pen.clearRect = function (...area) {
      globalThis.drawn++
      clearRect.apply(this, area)
    }
  })
  return () => worker.evaluate(() => globalThis.drawn)
}

async function measureMap(page, size) {
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable')
  await memoryButton(page).click()
  await page.getByRole('tab', { name: 'Memories' }).click()
  await page.getByRole('tab', { name: 'Map' }).click()
  const drawn = await frameCounter(page)
  const read = async () => {
    const { metrics } = await session.send('Performance.getMetrics')
    return { ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])), frames: await drawn() }
  }
  async function watch(state) {
    await sleep(500)
    const before = await read()
    await sleep(WATCHED_MS)
    const after = await read()
    const rate = (name) => (after[name] - before[name]) / (after.Timestamp - before.Timestamp)
    return {
      Memories: size,
      State: state,
      'Frames a second': rate('frames').toFixed(1),
      'CPU ms a frame': rate('frames') > 0 ? ((1000 * rate('ProcessTime')) / rate('frames')).toFixed(1) : '',
      'Main thread': percent(rate('ThreadTime')),
      'All threads of the page': percent(rate('ProcessTime')),
    }
  }

  await page.getByRole('button', { name: 'Pause' }).click()
  await until(async () => (await drawn()) === (await sleep(1000).then(drawn)), 'the layout to settle', 120_000)
  const resting = await watch('At rest')
  await page.getByRole('button', { name: 'Spin' }).click()
  const spinning = await watch('Spinning')
  await page.getByRole('tab', { name: 'List' }).click()
  return [resting, spinning, await watch('Hidden')]
}

const browser = await launchBrowser()
try {
  printTable('The list', await withStores(browser, LIST_SIZES, timeList))
  const rows = []
  for (const size of MAP_SIZES) rows.push(...(await withStores(browser, [size], ([page]) => measureMap(page, size))))
  printTable('The map, in CPU time', rows)
} finally {
  await browser.close()
}
