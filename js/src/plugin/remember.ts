// Keeps what a person asks to have remembered, and points the model to what they said before.
import { isFromPerson, isOurs, ourMessage, textOf } from './messages.ts'
import { registerCommand } from './slash.ts'
import { addToStep, type Plugin } from './turn.ts'

export function offerRemember(plugin: Plugin): void {
  const about = { name: 'remember', description: 'Mindkeep 记住这句话 / save this as a memory', hint: 'TEXT' }
  registerCommand(plugin, about, async ({ keep, caller, input }) => {
    return (await keep.remember({ text: input }, caller)).message
  })
}

export function heedRequests(plugin: Plugin): void {
  const { keep } = plugin
  addToStep(plugin, async ({ conversation }, entering) => {
    const { session, caller } = conversation
    const asked = entering.filter(isFromPerson)
    if (asked.length === 0) return undefined
    const { instruction } = keep.read('askedToRemember', { text: asked.map(textOf).join('\n') }, caller)
    const hint = (words: string) => {
      keep.sent.add(caller, 'hint', words)
      return ourMessage(session, words, { form: 'recall' })
    }
    if (instruction) return hint(instruction)

    const recalled = entering.filter((message) => isOurs(message) && message.source.form === 'recall')
    const spent = recalled.map(textOf).join('').length
    const { text } = await keep.performAtOnce('pointToPast', { messages: conversation.query(asked), spent }, caller)
    if (!text || session.deriveMessages().some((sent) => isOurs(sent) && textOf(sent) === text)) return undefined
    return hint(text)
  })
}
