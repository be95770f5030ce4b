// Says why memory is off, where people will see it, and lets them mend it.
import { type OpenOptions, openSettings } from '../api/index.ts'
import { messageOf, MindkeepError } from '../errors.ts'
import type { Answer } from '../web/index.ts'
import { isSubagent, type Context, type Message, type Session } from './host.ts'
import { isOurs, leadsToRequest, ourMessage, textOf } from './messages.ts'
import { addToStep, type Plugin } from './turn.ts'

/** The host's limit for the line that stands for a notice in the transcript. */
const SUMMARY_LENGTH = 120
/** Core words all else, but here it may be core that cannot start. */
const OUTAGE = { en: 'Mindkeep (long-term memory) is off: ', zh: 'Mindkeep（长期记忆）已停用：' }

export function isOutage(notice: string): boolean {
  return Object.values(OUTAGE).some((opening) => notice.startsWith(opening))
}

/**
 * The host's logger prints nothing and a desktop app has no terminal, so besides stderr each conversation
 * is told once. That also keeps the model from promising to remember.
 */
export function announceOutage(ctx: Context, error: unknown): void {
  const { locale } = Intl.DateTimeFormat().resolvedOptions()
  const text = OUTAGE[locale.startsWith('zh') ? 'zh' : 'en'] + messageOf(error)
  console.error(text)

  ctx.on('agent/pre-step', async ({ agent, step }, next) => {
    const decision = await next()
    if (isSubagent(agent) || !leadsToRequest(decision, step)) return decision
    try {
      const notice = unlessTold(agent.session, text)
      return notice ? { ...decision, messages: [...decision.messages, notice] } : decision
    } catch (failure) {
      console.error(failure)
      return decision
    }
  })
}

/** The page's routes in an outage: the settings can still be mended, and then the plugin starts again. */
export function settingsOnly(ctx: Context, config: OpenOptions['config'], error: unknown): Answer {
  return async (route, payload) => {
    if (route !== 'settings') throw error
    const { changes, language } = (payload ?? {}) as { changes?: Record<string, unknown>; language?: 'en' | 'zh' }
    const store = await openSettings({ config })
    if (changes !== undefined) {
      await store.saveSettings(changes, { language })
      await ctx.fiber.restart()
    }
    return { settings: store.settings, ...store.settingSources() }
  }
}

/** Tells of a conversation that is off the record only because its log could not be read. */
export function announceUnknownLog(plugin: Plugin): void {
  addToStep(plugin, async ({ conversation }) => {
    if (!conversation.isUnknown) return undefined
    const { text } = plugin.keep.read('recordState', { unknown: true }, conversation.caller)
    plugin.keep.report(new MindkeepError('unknown_host', text))
    return unlessTold(conversation.session, text)
  })
}

function unlessTold(session: Session, text: string): Message | undefined {
  if (session.deriveMessages().some((message) => isOurs(message) && textOf(message) === text)) return undefined
  return ourMessage(session, text, { form: 'notice', summary: text.slice(0, SUMMARY_LENGTH).toWellFormed() })
}
