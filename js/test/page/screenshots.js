// Remakes the pictures of the Memory page in docs/images, after make pack.
import { join } from 'node:path'
import { Host, until } from '../host/index.js'
import { launchBrowser, memoryButton, openDsh } from './browser.js'
import { watchFrames } from './frames.js'
import { crowd, life } from './memories.js'

const IMAGES = join(import.meta.dirname, '../../../docs/images')
const LANGUAGES = [
  { language: 'en', locale: 'en-US', suffix: '' },
  { language: 'zh', locale: 'zh-CN', suffix: '.zh' },
]

async function photograph(browser, host, { language, locale, suffix }) {
  await host.route('erase', { all: true })
  await host.route('import', { source: life(language) })
  await (await host.chat({ cwd: host.home })).say(language === 'zh' ? '今晚吃什么' : 'What shall I cook?', 'OK.')
  const { page } = await openDsh(browser, host, { locale, reducedMotion: 'reduce' })
  const tab = (name) => page.getByRole('tab', { name }).click()
  async function take(name, shown) {
    await page.locator(shown).first().waitFor()
    await page.mouse.move(0, 0)
    await page.getByRole('dialog').screenshot({ path: join(IMAGES, `page-${name}${suffix}.png`) })
  }
  await memoryButton(page).click()
  await take('about', '.mk-brief')
  await tab(/Memories|全部记忆/)
  await take('list', '.mk-card')
  await host.route('import', { source: crowd(200, language) })
  await tab(/Map|记忆图/)
  const frames = await watchFrames(page)
  await until(async () => (await page.waitForTimeout(5000).then(frames)).length === 0, 'the map to rest', 60_000)
  await take('map', '.mk-chip')
  await page.context().close()
}

const host = new Host()
const browser = await launchBrowser()
try {
  await host.launch()
  for (const language of LANGUAGES) await photograph(browser, host, language)
} finally {
  await browser.close()
  await host.close()
}
