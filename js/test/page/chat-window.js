// Chromium on a conversation in a real DSH.
import { openWindow } from './browser.js'

/** Opens a window on the conversation whose first message began with `title`. */
export async function openChat(browser, host, title, options) {
  const window = await openWindow(browser, host, options)
  const sessions = window.page.getByRole('tree')
  const [group, row] = [/^(Ungrouped|未分组)/, title].map((name) => sessions.getByRole('treeitem', { name }).first())
  await group.waitFor()
  if ((await group.getAttribute('aria-expanded')) !== 'true') await group.click()
  await row.click()
  return window
}
