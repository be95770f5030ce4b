import type { ChangeEvent, KeyboardEvent } from 'react'
import { GLOSSARY } from '../../generated/glossary.ts'
import type { Failure } from '../client.ts'
import { Field, ScopeSelect, Select } from '../ui/inputs.tsx'
import { choices, FIELDS, KINDS, nameIn, useWords, type Words } from '../words.ts'
import type { Draft } from './draft.ts'

/** The fields beside which an error can stand. */
export const SHOWN_FIELDS = ['text', 'cues', 'kind', 'scope', 'tags', 'weight', 'title', 'dueAt'] as const

const WEIGHTS = {
  1: ['1, trivial', '1，无关紧要'],
  2: ['2, minor', '2，不太重要'],
  3: ['3, ordinary', '3，一般'],
  4: ['4, important', '4，重要'],
  5: ['5, vital', '5，极其重要'],
} as const

/** Use moves a weight in between, and a new memory has none yet. */
function weightChoices(t: Words, first: string): [string, string][] {
  const whole = choices<string>(t, WEIGHTS)
  return Object.hasOwn(WEIGHTS, first) ? whole : [[first, first ? t.number(+first) : t('As usual', '默认')], ...whole]
}

function submitOnCommandEnter({ key, ctrlKey, metaKey, currentTarget }: KeyboardEvent<HTMLTextAreaElement>) {
  if (key === 'Enter' && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit()
}

interface Props {
  draft: Draft
  /** The draft before it was touched. */
  first: Draft
  error: Failure | undefined
  onChange(draft: Draft): void
}

export function DraftFields({ draft, first, error, onChange }: Props) {
  const t = useWords()
  const named = (name: (typeof SHOWN_FIELDS)[number]) => ({
    label: nameIn(t, FIELDS, name),
    error: error?.field === name ? error : undefined,
  })
  const chosen = <Name extends keyof Draft>(name: Name) => ({
    value: draft[name],
    onChange: (value: Draft[Name]) => onChange({ ...draft, [name]: value }),
  })
  const typed = (name: keyof Draft) => ({
    value: draft[name],
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => chosen(name).onChange(target.value),
  })
  return (
    <>
      <Field {...named('text')}>
        <textarea data-first rows={3} onKeyDown={submitOnCommandEnter} {...typed('text')} />
      </Field>
      <Field {...named('cues')}>
        <textarea
          rows={2}
          placeholder={t(
            'When should it come up? One a line, such as: ordering food',
            '什么时候该想起它？每行一条，如：点外卖',
          )}
          onKeyDown={submitOnCommandEnter}
          {...typed('cues')}
        />
      </Field>
      <div className="mk-columns">
        <Field {...named('kind')} hint={nameIn(t, GLOSSARY.kindMeanings, draft.kind)}>
          <Select options={choices(t, KINDS)} {...chosen('kind')} />
        </Field>
        <Field
          {...named('scope')}
          hint={draft.project ? t('Only in this project', '只在这个项目里用') : t('Used everywhere', '在哪里都能用')}
        >
          <ScopeSelect {...chosen('project')} />
        </Field>
        <Field {...named('weight')} hint={t('The more, the longer it lasts', '越重要，记得越久')}>
          <Select options={weightChoices(t, first.weight)} {...chosen('weight')} />
        </Field>
        <Field {...named('tags')}>
          <input placeholder={t('With commas', '用逗号分隔')} {...typed('tags')} />
        </Field>
        <Field {...named('title')}>
          <input placeholder={t('Optional', '可不填')} {...typed('title')} />
        </Field>
        <Field {...named('dueAt')}>
          <input placeholder={t('Friday 3pm', '如：周五下午三点')} {...typed('dueAt')} />
        </Field>
      </div>
    </>
  )
}
