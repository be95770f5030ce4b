import { cloneElement, type InputHTMLAttributes, type ReactElement, useContext, useId } from 'react'
import { FIELDS, ProjectsContext, useWords } from '../words.ts'
import { Icon } from './icon.tsx'
import { reveal } from './text.tsx'

interface SelectProps<Value extends string> {
  id?: string
  label?: string
  value: Value
  options: [Value, string][]
  disabled?: boolean
  onChange(value: NoInfer<Value>): void
}

export function Select<Value extends string>({ label, options, onChange, ...rest }: SelectProps<Value>) {
  return (
    <span className="mk-select">
      <select aria-label={label} onChange={({ target }) => onChange(target.value as Value)} {...rest}>
        {options.map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </span>
  )
}

/** Chooses a project by its key, or the personal scope by an empty one. `any` is a choice that comes before them. */
export function ScopeSelect({ any, ...select }: Omit<SelectProps<string>, 'options'> & { any?: [string, string] }) {
  const t = useWords()
  const keys = new Set(['', ...useContext(ProjectsContext), select.value === any?.[0] ? '' : select.value])
  const scopes = [...keys].map((key): [string, string] => [key, t.scope(key)])
  return <Select label={t(...FIELDS.scope)} options={any ? [any, ...scopes] : scopes} {...select} />
}

interface FieldProps {
  label: string
  hint?: string | undefined
  /** It takes the place of the hint. */
  error?: Error | string | undefined
  children: ReactElement
}

export function Field({ label, hint, error, children }: FieldProps) {
  const t = useWords()
  const id = useId()
  const note = error ? (typeof error === 'string' ? error : t.failure(error)) : hint
  return (
    <div className="mk-field">
      <label htmlFor={id}>{label}</label>
      {cloneElement(children, { id, 'aria-invalid': Boolean(error), 'aria-describedby': note && `${id}note` })}
      {note && (
        <p
          ref={error ? reveal : undefined}
          id={`${id}note`}
          className="mk-hint"
          data-tone={error && 'urgent'}
          role={error && 'alert'}
        >
          {note}
        </p>
      )}
    </div>
  )
}

interface SearchProps {
  label: string
  value: string
  onChange(value: string): void
}

export function Search({ label, value, onChange }: SearchProps) {
  return (
    <label className="mk-search mk-grow">
      <Icon name="search" />
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  )
}

interface CheckProps extends Omit<InputHTMLAttributes<HTMLInputElement>, 'onChange'> {
  checked: boolean
  onChange(checked: boolean): void
}

export function Check({ children, onChange, ...rest }: CheckProps) {
  return (
    <label className="mk-check">
      <input type="checkbox" onChange={({ target }) => onChange(target.checked)} {...rest} />
      {children}
    </label>
  )
}
