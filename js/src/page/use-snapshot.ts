// Follows the store while the page is in view, so that what the agent writes meanwhile shows up.
import { useCallback, useEffect, useRef, useState } from 'react'
import { type Failure, request, type Snapshot } from './client.ts'
import type { Answer } from './store.ts'
import type { Language } from './words.ts'

const POLL_MS = 4000

export function useSnapshot(language: Language, follow: boolean) {
  const [answer, setAnswer] = useState<Answer<Snapshot>>({})
  const [version, setVersion] = useState(0)
  const refresh = useCallback(() => setVersion((old) => old + 1), [])
  const cutOff = useRef(false)

  useEffect(() => {
    if (!follow) return undefined
    let wanted = true
    let timer: number | undefined
    let revision: number | undefined
    async function read() {
      const value = await request('snapshot', { items: false }, language)
      if (!wanted) return
      setAnswer({ value })
      if (cutOff.current || value.revision !== (revision ??= value.revision)) refresh()
      cutOff.current = false
    }
    function fail(error: Failure) {
      cutOff.current = true
      if (wanted) setAnswer(({ value }) => ({ value, error }))
    }
    async function poll() {
      if (revision === undefined || !document.hidden) await read().catch(fail)
      if (wanted) timer = window.setTimeout(poll, POLL_MS)
    }
    void poll()
    return () => {
      wanted = false
      clearTimeout(timer)
    }
  }, [language, follow, version, refresh])

  return { snapshot: answer.value, cutOff: answer.error, version, refresh }
}
