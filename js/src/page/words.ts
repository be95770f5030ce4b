// The page's wording. As in core, each phrase stands where it is used, in both languages. Terms are the glossary's.
import { createContext, useContext, useMemo } from 'react'
import type { Phrase } from '../errors.ts'
import { GLOSSARY } from '../generated/glossary.ts'
import { withLabels } from './labels.ts'

export type Language = 'en' | 'zh'
export type { Phrase }

export const { actions: ACTIONS, fields: FIELDS, kinds: KINDS, marks: MARKS, statuses: STATUSES } = GLOSSARY

export const LanguageContext = createContext<Language>('en')
/** The keys of all projects, which a project's name must tell apart. */
export const ProjectsContext = createContext<string[]>([])

export interface Words {
  (...phrase: Phrase): string
  language: Language
  number(value: number): string
  day(time: string | number): string
  minute(time: string | number): string
  /** Names a project by its key, or the personal scope by none. */
  scope(key: string | undefined): string
  /** A sentence from core, with the page's labels in place of the API's names. */
  failure(error: { message: string; field?: string | undefined }): string
}

const NUMBERS = { en: new Intl.NumberFormat('en'), zh: new Intl.NumberFormat('zh') }

function wordsIn(language: Language, projects: string[]): Words {
  const say = (english: string, chinese: string) => (language === 'zh' ? chinese : english)
  const date = (time: string | number, more?: Intl.DateTimeFormatOptions) => {
    const moment = new Date(time)
    const year = moment.getFullYear() === new Date().getFullYear() ? undefined : 'numeric'
    return moment.toLocaleString(language, { year, month: 'short', day: 'numeric', ...more })
  }
  return Object.assign(say, {
    language,
    number: (value: number) => NUMBERS[language].format(value),
    day: (time: string | number) => date(time),
    minute: (time: string | number) => date(time, { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' }),
    scope: (key: string | undefined) => (key ? projectName(key, projects) : say(...MARKS.personal)),
    failure: ({ message, field }: Parameters<Words['failure']>[0]) => withLabels(say, message, field),
  })
}

export function useWords(): Words {
  const language = useContext(LanguageContext)
  const projects = useContext(ProjectsContext)
  return useMemo(() => wordsIn(language, projects), [language, projects])
}

/** An English count with its noun. */
export function some(count: number, one: string, many = `${one}s`): string {
  return `${NUMBERS.en.format(count)} ${count === 1 ? one : many}`
}

export function memories(t: Words, count: number): string {
  return t(some(count, 'memory', 'memories'), `${t.number(count)} 条记忆`)
}

/** The name of something that a newer version, or an edit by hand, may have added to. */
export function nameIn(t: Words, names: Record<string, Phrase>, key: string): string {
  return Object.hasOwn(names, key) ? t(...(names[key] as Phrase)) : key
}

export function choices<Key extends string>(t: Words, names: Record<Key, Phrase>): [Key, string][] {
  return (Object.keys(names) as Key[]).map((key) => [key, nameIn(t, names, key)])
}

/** A project's folder or repository, with only as much of the way to it as tells it from the others. */
export function projectName(key: string, others: string[] = []): string {
  const steps = (of: string) => of.split(/^\w{2,}:|[\\/]/).filter(Boolean)
  const ending = (of: string, length: number) => steps(of).slice(-length).join('/')
  const isShared = (length: number) => others.some((it) => it !== key && ending(it, length) === ending(key, length))
  let length = 1
  while (length < steps(key).length && isShared(length)) length++
  return ending(key, length) || key
}
