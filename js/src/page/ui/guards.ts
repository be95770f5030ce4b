// What keeps a slip of the hand harmless, anywhere on the page.
import { type RefObject, useEffect } from 'react'

export function useGuards(ref: RefObject<HTMLElement>): void {
  useEffect(() => {
    const root = ref.current
    if (!root) return undefined
    const stopping = new AbortController()
    const options = { capture: true, signal: stopping.signal }
    root.addEventListener('click', ignoreRepeat, options)
    root.addEventListener('keydown', ignoreRepeat, options)
    window.addEventListener('keydown', (event) => keepTyping(root, event), options)
    keepFocus(root, stopping.signal)
    return () => stopping.abort()
  }, [ref])
}

/** The second half of a double click, or a key held down, would land on whatever took the button's place. */
function ignoreRepeat(event: MouseEvent | KeyboardEvent): void {
  const repeats = event instanceof KeyboardEvent ? event.repeat && event.key === 'Enter' : event.detail > 1
  if (!repeats || !(event.target as Element).closest('button:not([data-repeats])')) return
  event.preventDefault()
  event.stopPropagation()
}

/** The host closes its settings on Escape, and with them all that is being typed. */
function keepTyping(root: HTMLElement, event: KeyboardEvent): void {
  const field = event.target as HTMLInputElement
  if (event.key !== 'Escape' || !root.contains(field)) return
  if (field.matches('textarea, input:not([type=checkbox])') && field.value) event.stopPropagation()
}

/** When what has the focus goes away, the focus moves to what took its place, and not to the top of the window. */
function keepFocus(root: HTMLElement, signal: AbortSignal): void {
  let heirs: Element[] = []
  const isShown = (element: Element) => element.checkVisibility() && !element.matches(':disabled')
  const observer = new MutationObserver(() => {
    const [last] = heirs
    if (!last || isShown(last) || ![document.body, last].includes(document.activeElement as Element)) return
    const heir = heirs.find(isShown) as HTMLElement | undefined
    if (heir && heir.tabIndex < 0) heir.tabIndex = -1
    heir?.focus({ preventScroll: true })
  })
  root.addEventListener('focusin', ({ target }) => (heirs = heirsOf(target as Element, root, heirs)), { signal })
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ['hidden', 'disabled'] })
  signal.addEventListener('abort', () => observer.disconnect())
}

/** An element and all that holds it, with the next card or line after each. A dialog falls back on what opened it. */
function heirsOf(element: Element, root: Element, before: Element[]): Element[] {
  if (element === root) return [root]
  if (element.matches(':modal')) return [element, ...before.filter((other) => !element.contains(other))]
  const next = element.matches('article, li') && element.nextElementSibling
  return [element, ...(next ? [next] : []), ...heirsOf(element.parentElement ?? root, root, before)]
}
