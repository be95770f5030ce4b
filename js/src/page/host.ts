// The parts of DSH's web page that the plugin's browser half touches.
import { type ComponentType, createElement } from 'react'
import { type Language, LanguageContext } from './words.ts'

export const NAME = 'mindkeep'
/** The host picks from these, and our views take their language from the pick. */
export const TITLES = { zh: { title: '记忆', language: 'zh' }, en: { title: 'Memory', language: 'en' } }

type Translate = (key: keyof typeof TITLES.en) => string

export interface Browser {
  effect(start: () => unknown): unknown
  get(service: string): unknown
  locale: { register(name: string, words: typeof TITLES): unknown; bind(name: string): Translate }
  slots: {
    inject(slot: string, start: () => unknown): unknown
    register(entry: object, component: ComponentType<never>): unknown
    entries(slot: string): { options: { key?: string }; component: unknown; locale: string }[]
  }
}

/** Fits a view for a slot that is registered with `locale: NAME`. */
export function inHostLanguage<Props extends object>(View: ComponentType<Props>) {
  return (props: Props & { t: Translate }) =>
    createElement(LanguageContext.Provider, { value: props.t('language') as Language }, createElement(View, props))
}
