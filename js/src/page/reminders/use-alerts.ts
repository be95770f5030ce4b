// Follows the reminders that have come due, also while the tab is hidden.
import { useCallback, useEffect, useState } from 'react'
import type { Reply } from '../../web/routes.ts'
import { request } from '../client.ts'
import type { Language } from '../words.ts'

export type Alert = Reply<'alerts'>['items'][number]

/** For what cannot be known ahead: a reminder that was just set, or answered elsewhere. */
const POLL_MS = 10_000

export function useAlerts(language: Language) {
  const [alerts, setAlerts] = useState<Alert[]>([])
  const [version, setVersion] = useState(0)
  const refresh = useCallback(() => setVersion((old) => old + 1), [])
  useEffect(() => {
    let wanted = true
    let timer: number | undefined
    async function poll() {
      // Without a connection, what is shown stays.
      const answer = await request('alerts', {}, language).catch(() => undefined)
      if (!wanted) return
      if (answer) setAlerts(answer.items)
      timer = window.setTimeout(poll, Math.min(answer?.nextInMs ?? POLL_MS, POLL_MS))
    }
    void poll()
    window.addEventListener('focus', refresh)
    return () => {
      wanted = false
      clearTimeout(timer)
      window.removeEventListener('focus', refresh)
    }
  }, [language, version, refresh])
  return { alerts, refresh }
}
