// The browser's own notifications, which reach a person who is in another window.
import { useEffect, useRef, useState } from 'react'
import { TextButton } from '../ui/buttons.tsx'
import { useWords } from '../words.ts'
import type { Alert } from './use-alerts.ts'

const permission = () => ('Notification' in window ? Notification.permission : 'denied')

/** Notifies once of each alert, and takes that back when it has been answered. A click brings up the tab and its toast. */
export function useNotifications(alerts: Alert[], title: string): void {
  const shown = useRef(new Map<string, Notification | undefined>()).current
  useEffect(() => {
    const current = new Map(alerts.map((alert) => [`${alert.id} ${alert.at}`, alert]))
    for (const [tag, notification] of shown) {
      if (current.has(tag)) continue
      notification?.close()
      shown.delete(tag)
    }
    for (const [tag, { text }] of current) if (!shown.has(tag)) shown.set(tag, notify(title, text, tag))
  }, [alerts, title, shown])
}

function notify(title: string, body: string, tag: string): Notification | undefined {
  if (permission() !== 'granted') return undefined
  try {
    // The tag makes one notification of those that several tabs send.
    const notification = new Notification(title, { body, tag, requireInteraction: true })
    notification.addEventListener('click', () => window.focus())
    return notification
  } catch {
    return undefined // Browsers on Android allow them only from a service worker.
  }
}

/** Offers to turn them on, until the browser has been given an answer. */
export function AllowNotifications() {
  const t = useWords()
  const [given, setGiven] = useState(permission)
  if (given !== 'default') return null
  return (
    <TextButton onClick={() => void Notification.requestPermission().then(setGiven)}>
      {t('Also notify me on the desktop', '同时发送桌面通知')}
    </TextButton>
  )
}
