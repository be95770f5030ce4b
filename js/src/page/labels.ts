// Core names a field or a setting as the API does. On the page it goes by its label.
import type { Phrase } from '../errors.ts'
import { GLOSSARY } from '../generated/glossary.ts'
import { SECTIONS } from './settings/catalogue.ts'

const LABELS = new Map<string, Phrase>([
  ...Object.entries(GLOSSARY.fields),
  ...SECTIONS.flatMap(({ settings }) => settings.map(({ name, label }): [string, Phrase] => [name, label])),
])

/** A name, and the spaces that Chinese puts round it. */
const NAME = /( ?)([a-z]+(?:\.[a-z]+)*)( ?)/gi

/** A name that is also a plain word, such as `text`, is replaced only once, and only if it is the error's field. */
export function withLabels(say: (...phrase: Phrase) => string, message: string, field?: string): string {
  return message.replace(NAME, (whole, before: string, name: string, after: string) => {
    const label = LABELS.get(name)
    if (!label || (name !== field && !/[A-Z.]/.test(name))) return whole
    if (name === field) field = undefined
    return say(`${before}“${label[0]}”${after}`, `「${label[1]}」`)
  })
}
