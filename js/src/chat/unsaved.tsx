// Says that a request to remember came to nothing, and offers to save its words.
import { send } from '../page/client.ts'
import { useTask } from '../page/store.ts'
import { useWords } from '../page/words.ts'
import { SAVE_ROUTE } from '../web/wire.ts'
import { Glyph } from './glyph.tsx'
import { refreshActivity } from './use-activity.ts'

export function Unsaved({ conversation, words }: { conversation: string; words: string }) {
  const t = useWords()
  const { run, busy, error } = useTask()
  const save = () => void run(() => send(SAVE_ROUTE, { conversation, text: words }, t.language).then(refreshActivity))
  return (
    <p className="mkc-notice" role="note">
      <Glyph name="memory" />
      <span>
        {t('Nothing was saved', '这次没有记下')}
        {words
          ? t(`: “${words}”`, `：“${words}”`)
          : t('. To save it yourself, type /remember.', '。可以输入 /remember 自己记。')}
        {error && <span className="mkc-failed"> {t.failure(error)}</span>}
      </span>
      {words && (
        <button type="button" className="mkc-head mkc-offer" aria-busy={busy} onClick={save}>
          {t('Save it', '记下来')}
        </button>
      )}
    </p>
  )
}
