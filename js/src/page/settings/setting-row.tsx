import { useEffect, useId, useState } from 'react'
import { usePage, useReport, useRequest, useTask } from '../store.ts'
import { Confirm } from '../ui/dialog.tsx'
import { Select } from '../ui/inputs.tsx'
import { Badge, reveal } from '../ui/text.tsx'
import { choices, memories, useWords } from '../words.ts'
import type { Setting } from './catalogue.ts'

export type Value = boolean | number | string

interface Props {
  setting: Setting
  value: Value
  /** The settings file has a value for it. */
  saved: boolean
  /** DSH's own row sets it, and wins. */
  fixed: boolean
}

export function SettingRow({ setting, value, saved, fixed }: Props) {
  const t = useWords()
  const id = useId()
  const send = useRequest()
  const report = useReport()
  const { counts } = usePage().snapshot ?? {}
  const task = useTask<void>()
  const { error } = task
  /** A lower limit that waits for the person's word. */
  const [limit, setLimit] = useState<number>()
  /** Each closed question puts the value in force back in the field. */
  const [questions, setQuestions] = useState(0)
  const crowdedOut = (most: number) => (counts?.active ?? 0) - most

  /** A null goes back to the default. */
  async function store(wanted: Value | null) {
    const changes = setting.name.split('.').reduceRight<unknown>((inner, key) => ({ [key]: inner }), wanted)
    await send('settings', { changes: changes as Record<string, unknown> })
    report({ text: t('Saved', '已保存') })
  }

  function save(wanted: Value | null) {
    const isLimit = setting.name === 'maxEntries' && typeof wanted === 'number' && wanted > 0
    if (wanted === value) task.clear()
    else if (isLimit && crowdedOut(wanted) > 0) setLimit(wanted)
    else void task.run(() => store(wanted))
  }

  function closeQuestion() {
    setLimit(undefined)
    setQuestions(questions + 1)
  }

  return (
    <div className="mk-setting">
      <div className="mk-row">
        <div className="mk-grow">
          <label htmlFor={id}>{t(...setting.label)}</label>
          {setting.hint && <p className="mk-hint">{t(...setting.hint)}</p>}
        </div>
        {fixed && <Badge>{t('Set in DSH’s file', '由 DSH 配置文件指定')}</Badge>}
        {saved && !fixed && (
          <button type="button" className="mk-link" onClick={() => save(null)}>
            {t('Reset', '恢复默认')}
          </button>
        )}
        <Control
          key={questions}
          aria-invalid={Boolean(error)}
          id={id}
          setting={setting}
          value={value}
          disabled={fixed}
          onChange={save}
        />
      </div>
      {error && (
        <p ref={reveal} className="mk-hint" data-tone="urgent" role="alert">
          {t.failure(error)}
        </p>
      )}
      {limit && (
        <Confirm
          title={t(...setting.label)}
          verb={t('Lower the limit', '调低上限')}
          task={task}
          work={() => store(limit)}
          onClose={closeQuestion}
        >
          {t(
            `With ${t.number(limit)} at most, up to ${memories(t, crowdedOut(limit))} will fade. They come back if you raise it.`,
            `上限为 ${t.number(limit)} 时，最多会有 ${memories(t, crowdedOut(limit))}淡忘。调高上限后它们会恢复。`,
          )}
        </Confirm>
      )}
    </div>
  )
}

interface ControlProps {
  id: string
  setting: Setting
  value: Value
  disabled: boolean
  'aria-invalid': boolean
  onChange(value: Value): void
}

function Control({ setting, value, onChange, ...common }: ControlProps) {
  const t = useWords()
  if (typeof value === 'boolean') {
    return (
      <button
        type="button"
        role="switch"
        className="mk-switch"
        aria-checked={value}
        onClick={() => onChange(!value)}
        {...common}
      />
    )
  }
  if (setting.options)
    return <Select value={String(value)} options={choices(t, setting.options)} onChange={onChange} {...common} />
  return <Typed setting={setting} value={value} onChange={onChange} {...common} />
}

/** Saves on Enter, or on leaving. What is no number goes as it was typed, for core to explain. */
function Typed({ id, setting: { suggestions }, value, onChange, ...state }: ControlProps) {
  const [typed, setTyped] = useState(String(value))
  useEffect(() => setTyped(String(value)), [value])
  const numeric = typeof value === 'number'

  function commit() {
    const number = Number(typed.normalize('NFKC'))
    onChange(numeric && typed.trim() && Number.isFinite(number) ? number : typed.trim())
  }

  return (
    <>
      <input
        id={id}
        list={suggestions && `${id}list`}
        inputMode={numeric ? 'decimal' : undefined}
        spellCheck={false}
        {...state}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return
          // The key would go on to press a button of the question that it opens.
          event.preventDefault()
          commit()
        }}
      />
      {suggestions && (
        <datalist id={`${id}list`}>
          {suggestions.map((suggestion) => (
            <option key={suggestion} value={suggestion} />
          ))}
        </datalist>
      )}
    </>
  )
}
