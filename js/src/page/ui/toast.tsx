import { useEffect } from 'react'
import { usePage } from '../store.ts'
import { ACTIONS, useWords } from '../words.ts'
import { IconButton } from './buttons.tsx'

const SHOWN_MS = 8000

/** Says how a change went. A modal dialog covers the page's, and so has one of its own. */
export function ToastBar() {
  const { toasted: toast, toast: show } = usePage()
  const t = useWords()
  useEffect(() => {
    if (!toast || toast.failed || toast.stays || toast.notes?.length) return undefined
    const timer = setTimeout(() => show(undefined), SHOWN_MS)
    return () => clearTimeout(timer)
  }, [toast, show])
  return (
    <div className="mk-toast" role="status">
      {toast && (
        <div>
          <span className="mk-grow mk-text">{[toast.text, ...(toast.notes ?? [])].join('\n')}</span>
          {toast.undo && (
            <button type="button" onClick={toast.undo}>
              {t(...ACTIONS.undo)}
            </button>
          )}
          <IconButton icon="close" label={t('Dismiss', '知道了')} onClick={() => show(undefined)} />
        </div>
      )}
    </div>
  )
}
