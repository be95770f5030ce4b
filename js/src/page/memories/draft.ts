// A memory as it is typed.
import type { Payload } from '../../web/routes.ts'
import type { Card } from '../client.ts'

type Typed = 'text' | 'title' | 'tags' | 'cues' | 'weight' | 'dueAt' | 'project'

export type Draft = Record<Typed, string> & { kind: Card['kind'] }

/** A draft, and the version of the memory that it began from. */
export interface Work {
  draft: Draft
  base: Card | undefined
}

export function draftOf(card?: Card): Draft {
  return {
    text: card?.text ?? '',
    title: card?.title ?? '',
    kind: card?.kind ?? 'fact',
    tags: card?.tags.join(', ') ?? '',
    cues: card?.cues?.join('\n') ?? '',
    weight: card ? String(card.weight) : '',
    // Core gives times in the browser's zone.
    dueAt:
      (card?.dueRepeat && card.dueWhen) ??
      card?.dueAt?.slice(0, 'yyyy-mm-ddThh:mm'.length).replace('T', ' ') ??
      card?.dueWhen ??
      '',
    project: card?.project ?? '',
  }
}

export function tagsIn(typed: string): string[] {
  return typed.split(/[,，、;；]|\s(?=#)/).flatMap((tag) => tag.trim().replace(/^#/, '') || [])
}

/** Only what was touched is sent, so that saving never rewrites the rest. */
export function changesOf({ draft, base }: Work): Payload<'item'> {
  const before = draftOf(base)
  const values = {
    ...draft,
    tags: tagsIn(draft.tags),
    cues: draft.cues.split('\n').flatMap((cue) => cue.trim() || []),
    weight: Number(draft.weight),
  }
  const touched = (Object.keys(draft) as (keyof Draft)[]).filter((name) => draft[name] !== before[name])
  return Object.fromEntries(touched.map((name) => [name, values[name]]))
}

export function isTouched(work: Work): boolean {
  return Object.keys(changesOf(work)).length > 0
}
