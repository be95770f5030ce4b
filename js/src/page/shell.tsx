import { type ReactNode, useMemo, useRef, useState } from 'react'
import type { Card } from './client.ts'
import { Details } from './memories/details.tsx'
import { Editor } from './memories/editor.tsx'
import { Erase } from './memories/erase.tsx'
import { type Page, PageContext, type Toast } from './store.ts'
import { STYLES } from './styles/index.ts'
import { useGuards } from './ui/guards.ts'
import { ToastBar } from './ui/toast.tsx'
import { useSnapshot } from './use-snapshot.ts'
import { ProjectsContext, useWords } from './words.ts'

interface Props {
  /** Keeps the snapshot up to date. Without it there is none. */
  follow?: boolean
  onAdded?(): void
  children: ReactNode
}

/** What every view of memories needs round it: the styles, the store, the dialogs and the toast. */
export function Shell({ follow = false, onAdded, children }: Props) {
  const { language } = useWords()
  const root = useRef<HTMLDivElement>(null)
  const { snapshot, cutOff, version, refresh } = useSnapshot(language, follow)
  const [toasted, toast] = useState<Toast>()
  const [editing, setEditing] = useState<{ card: Card | undefined }>()
  const [inspected, inspect] = useState<string>()
  const [erasing, setErasing] = useState<{ which: string[] | 'all'; onErased(): void }>()
  const page = useMemo<Page>(
    () => ({
      snapshot,
      cutOff,
      version,
      refresh,
      inspect,
      toasted,
      toast,
      edit: (card) => setEditing({ card }),
      erase: (which, onErased = () => inspect(undefined)) => setErasing({ which, onErased }),
    }),
    [snapshot, cutOff, version, refresh, toasted],
  )
  const projects = useMemo(() => snapshot?.projects ?? [], [snapshot])
  useGuards(root)
  return (
    <PageContext.Provider value={page}>
      <ProjectsContext.Provider value={projects}>
        <div ref={root} className="mk" lang={language}>
          <style>{STYLES}</style>
          {children}
          {inspected && <Details key={inspected} id={inspected} onClose={() => inspect(undefined)} />}
          {editing && <Editor card={editing.card} onAdded={onAdded} onClose={() => setEditing(undefined)} />}
          {erasing && <Erase {...erasing} onClose={() => setErasing(undefined)} />}
          <ToastBar />
        </div>
      </ProjectsContext.Provider>
    </PageContext.Provider>
  )
}
