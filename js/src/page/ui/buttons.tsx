import { type ButtonHTMLAttributes, useEffect, useState } from 'react'
import { Icon, type IconName } from './icon.tsx'

type Native = ButtonHTMLAttributes<HTMLButtonElement>

interface ButtonProps extends Native {
  primary?: boolean
  icon?: IconName
  /** Its work is under way. Unlike a disabled button, it keeps the focus. */
  busy?: boolean
}

export function Button({ primary, icon, busy, children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={primary ? 'mk-button mk-primary' : 'mk-button'} aria-busy={busy} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  )
}

/** A button in a row of several, such as a card's. */
export function TextButton(props: Native) {
  return <button type="button" className="mk-text-button" {...props} />
}

export function IconButton({ icon, label, ...rest }: Native & { icon: IconName; label: string }) {
  return (
    <button type="button" className="mk-icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  )
}

const CONFIRM_MS = 3000

interface ConfirmProps {
  icon: IconName
  label: string
  question: string
  onConfirm(): void
}

/** Acts on a second click within three seconds. */
export function ConfirmButton({ icon, label, question, onConfirm }: ConfirmProps) {
  const [armed, setArmed] = useState(false)
  useEffect(() => {
    if (!armed) return undefined
    const timer = setTimeout(() => setArmed(false), CONFIRM_MS)
    return () => clearTimeout(timer)
  }, [armed])
  return (
    <button
      type="button"
      className={armed ? 'mk-icon-button mk-armed' : 'mk-icon-button'}
      aria-label={armed ? question : label}
      title={label}
      onClick={() => {
        setArmed(!armed)
        if (armed) onConfirm()
      }}
    >
      {armed ? question : <Icon name={icon} />}
    </button>
  )
}
