// The plugin's browser half: a section in DSH's settings, and what shows in the chat.
import { showInChat } from '../chat/index.ts'
import { expectRpc } from './client.ts'
import { type Browser, inHostLanguage, NAME, TITLES } from './host.ts'
import { MemoryPage } from './memory-page.tsx'
import { showReminders } from './reminders/toasts.tsx'

const SLOT = 'settings.section'

export const inject = ['slots', 'locale']

export function apply(ctx: Browser): void {
  // Only releases that have no fetch routes have this service.
  expectRpc(() => ctx.get('conversationEvents') !== undefined)
  ctx.effect(() => ctx.locale.register(NAME, TITLES))
  const entry = { name: SLOT, id: NAME, order: 50, locale: NAME, label: () => ctx.locale.bind(NAME)('title') }
  ctx.slots.inject(SLOT, () => ctx.slots.register(entry, inHostLanguage(MemoryPage)))
  showInChat(ctx)
  showReminders(ctx)
}
