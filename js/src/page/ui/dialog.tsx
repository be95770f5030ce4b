import { type FormEvent, type ReactNode, type RefObject, useEffect, useId, useLayoutEffect, useRef } from 'react'
import type { Task } from '../store.ts'
import { useWords } from '../words.ts'
import { Button, IconButton } from './buttons.tsx'
import { Problem } from './text.tsx'
import { ToastBar } from './toast.tsx'

/** Shows a dialog above the whole window. Escape reaches it alone, and not the host's settings beneath it. */
export function useModal(ref: RefObject<HTMLDialogElement>, onEscape: () => void, open = true): void {
  const latest = useRef(onEscape)
  latest.current = onEscape
  useLayoutEffect(() => {
    const dialog = ref.current
    if (!open || !dialog) return undefined
    function takeEscape(event: KeyboardEvent) {
      if (event.key !== 'Escape' || [...document.querySelectorAll('.mk :modal')].at(-1) !== dialog) return
      event.stopImmediatePropagation()
      if (event.isComposing) return
      // Left to the browser, a second Escape would close a dialog that must stay.
      event.preventDefault()
      latest.current()
    }
    window.addEventListener('keydown', takeEscape, true)
    dialog.showModal()
    dialog.querySelector<HTMLElement>('[data-first]')?.focus()
    return () => {
      window.removeEventListener('keydown', takeEscape, true)
      dialog.close()
    }
  }, [ref, open])
}

interface DialogProps {
  title: string
  /** It cannot be closed until its work is done. */
  busy?: boolean
  onClose(): void
  children: ReactNode
}

export function Dialog({ title, busy, onClose, children }: DialogProps) {
  const t = useWords()
  const id = useId()
  const ref = useRef<HTMLDialogElement>(null)
  const close = () => busy || onClose()
  useModal(ref, close)
  return (
    <dialog ref={ref} className="mk-dialog" aria-labelledby={id}>
      <div className="mk-row">
        <h3 id={id} className="mk-grow">
          {title}
        </h3>
        <IconButton icon="close" label={t('Close', '关闭')} onClick={close} />
      </div>
      {children}
      <ToastBar />
    </dialog>
  )
}

interface ConfirmProps extends Omit<DialogProps, 'busy'> {
  /** What the button that goes ahead says. */
  verb: string
  dangerous?: boolean
  ready?: boolean
  task: Task<void>
  work(): Promise<void>
}

/** Asks before some work, and closes once it is done. A failure is shown, and it can be tried again. */
export function Confirm({ verb, dangerous, ready = true, task, work, children, ...dialog }: ConfirmProps) {
  const t = useWords()
  // The task may outlive the dialog, and its failure must not.
  useEffect(() => task.clear, [])
  function submit(event: FormEvent) {
    event.preventDefault()
    void task.run(() => work().then(dialog.onClose))
  }
  return (
    <Dialog busy={task.busy} {...dialog}>
      <form className="mk-stack" onSubmit={submit}>
        {children}
        <Problem error={task.error} />
        <div className="mk-row mk-end mk-dialog-foot">
          <Button data-first disabled={task.busy} onClick={dialog.onClose}>
            {t('Cancel', '取消')}
          </Button>
          <Button primary data-dangerous={dangerous} type="submit" busy={task.busy} disabled={!ready}>
            {verb}
          </Button>
        </div>
      </form>
    </Dialog>
  )
}
