// Shows in DSH's chat what memory did: a line under each reply, cards for the tools, and what woke a conversation.
import { type ComponentType, createElement } from 'react'
import { request } from '../page/client.ts'
import { type Browser, inHostLanguage, NAME } from '../page/host.ts'
import css from './chat.css'
import { isOurWake, Wake, type WakeProps } from './notice.tsx'
import { CARDS, ToolCard } from './tool-card.tsx'
import { TurnLine, type TurnProps } from './turn-line.tsx'

const TAIL = 'conversation.chat.turnTail'
const TOOL = 'tool.call.toolview'
const NODE = 'conversation.chat.node'
const TRIGGER = 'turn-trigger'
/** Before 0.2 one plugin alone gets a turn's tail. The lowest number wins, and the host's list of files should. */
const LAST = 100

export function showInChat(ctx: Browser): void {
  ctx.effect(() => {
    const style = Object.assign(document.createElement('style'), { textContent: css })
    document.head.append(style)
    return () => style.remove()
  })
  const Line = (props: TurnProps) => createElement(TurnLine, { ...props, showsWakes: hostsTrigger(ctx) !== undefined })
  const tail = { name: TAIL, id: NAME, locale: NAME, order: LAST, priority: LAST, select: () => true }
  ctx.slots.inject(TAIL, () => ctx.slots.register(tail, inHostLanguage(Line)))
  ctx.slots.inject(NODE, () => nameWakes(ctx))
  // In an outage there are no tools.
  showToolCards(ctx).catch(() => {})
}

async function showToolCards(ctx: Browser): Promise<void> {
  const { toolPrefix } = (await request('settings', {}, 'en')).settings
  for (const [operation, describe] of Object.entries(CARDS)) {
    const Card = inHostLanguage((props: { block: never }) => createElement(ToolCard, { ...props, describe }))
    // A card that another plugin has under the same name would clash at the usual priority.
    const entry = { name: TOOL, key: toolPrefix + operation, locale: NAME, priority: -1 }
    ctx.slots.inject(TOOL, () => ctx.slots.register(entry, Card))
  }
}

function hostsTrigger(ctx: Browser) {
  return ctx.slots.entries(NODE).find(({ options, locale }) => options.key === TRIGGER && locale !== NAME)
}

/** DSH 0.2 heads any plugin's wake "Execution requested". This draws ours, and hands the others back. */
function nameWakes(ctx: Browser): unknown {
  const Ours = inHostLanguage(Wake)
  function Trigger(props: WakeProps) {
    const hosts = hostsTrigger(ctx)
    if (isOurWake(props) || !hosts) return createElement(Ours, props as never)
    return createElement(
      hosts.component as ComponentType<object>,
      { ...props, t: ctx.locale.bind(hosts.locale) } as object,
    )
  }
  return ctx.slots.register({ name: NODE, key: TRIGGER, locale: NAME, priority: -1 }, Trigger)
}
