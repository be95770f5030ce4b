// Chromium on the Memory page of a real DSH.
import { chromium } from 'playwright-core'
import { findChromium } from './chromium.js'

const OPENING_MS = 5000
const ATTEMPTS = 4

/** Chromium would otherwise call home. */
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-gpu',
  '--no-first-run',
]

export function launchBrowser() {
  return chromium.launch({ executablePath: findChromium(), args: QUIET })
}

/** Opens DSH in a new window, logged in. `complaints` gathers console errors, and requests to anywhere else. */
export async function openWindow(browser, host, options) {
  const page = await browser.newPage({
    locale: 'en-US',
    timezoneId: 'Asia/Shanghai',
    viewport: { width: 1200, height: 860 },
    ...options,
  })
  const complaints = []
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()))
  page.on('pageerror', (error) => complaints.push(error.stack))
  page.on('request', (request) => request.url().includes(host.url) || complaints.push(`Asked for ${request.url()}`))
  // A new home shows a welcome dialog, a moment after the page.
  const welcome = page.getByRole('button', { name: /^(Continue|继续)$/ })
  await page.addLocatorHandler(welcome, () => welcome.click())
  await page.goto(host.loginUrl)
  return { page, complaints }
}

/** Like `openWindow`, with DSH's settings open. */
export async function openDsh(browser, host, options) {
  const window = await openWindow(browser, host, options)
  await openSettings(window.page)
  return window
}

export async function openSettings(page) {
  const name = /^(Settings|设置)/
  // From 0.2 on, the settings are in a menu.
  const menu = page.getByRole('button', { name: /^(Account menu|账[号户]菜单)$/ })
  const opener = page.getByRole('button', { name }).or(menu)
  const item = page.getByRole('menuitem', { name })
  const isOpen = () =>
    memoryButton(page)
      .waitFor({ timeout: OPENING_MS })
      .then(
        () => true,
        () => false,
      )
  // A page that is still starting may close its menu or dialog again.
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    await opener.click()
    await item.or(memoryButton(page)).waitFor()
    if (await item.isVisible()) await item.click()
    if (await isOpen()) break
    await page.keyboard.press('Escape')
  }
  await memoryButton(page).hover()
}

export function memoryButton(page) {
  return page.getByRole('navigation').getByRole('button', { name: /^(Memory|记忆)$/ })
}
