// In code mode a model gets a tool's whole value and often returns it, so an item's figures would be paid for in tokens.
import type { Item } from './types.ts'

const USEFUL = new Set(['id', 'kind', 'title', 'text', 'tags', 'status', 'faded', 'scope', 'dueAt', 'similar'])

interface Result {
  item?: Item
  items?: Item[]
  passages?: unknown
  message: string
}

function slim(item: Item): Partial<Item> {
  return Object.fromEntries(Object.entries(item).filter(([name]) => USEFUL.has(name)))
}

export function forModel({ item, items, passages: _inMessage, ...rest }: Result) {
  return { ...rest, ...(item && { item: slim(item) }), ...(items && { items: items.map(slim) }) }
}
