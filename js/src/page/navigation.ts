// Where the person is on the page, and the ways from one view to another.
import { createContext, useContext, useState } from 'react'
import type { Card } from './client.ts'
import type { STATUSES } from './words.ts'

export const ANY = 'any'

export type Shelf = keyof typeof STATUSES | 'pinned' | typeof ANY

/** What narrows the list. */
export interface Filter {
  query: string
  related: boolean
  shelf: Shelf
  kind: Card['kind'] | typeof ANY
  /** A project's key, empty for personal, or `ANY`. */
  scope: string
}

export const NO_FILTER: Filter = { query: '', related: false, shelf: ANY, kind: ANY, scope: ANY }

/** The tab, and the view that each tab with several was left at. */
interface Place {
  tab: 'about' | 'memories' | 'conversations' | 'agenda' | 'recall' | 'manage'
  memories: 'list' | 'fading' | 'map'
  manage: 'options' | 'transfer' | 'checks'
}

export function useNewNavigation() {
  const [place, setPlace] = useState<Place>({ tab: 'about', memories: 'list', manage: 'options' })
  const [filter, setFilter] = useState(NO_FILTER)
  const go = (to: Partial<Place>) => setPlace((from) => ({ ...from, ...to }))
  /** Opens the list on just this, whatever narrowed it before. */
  function list(only: Partial<Filter>) {
    setFilter({ ...NO_FILTER, ...only })
    go({ tab: 'memories', memories: 'list' })
  }
  return { place, go, filter, setFilter, list }
}

type Navigation = ReturnType<typeof useNewNavigation>

export const NavigationContext = createContext<Navigation | undefined>(undefined)

export function useNavigation(): Navigation {
  return useContext(NavigationContext) as Navigation
}
