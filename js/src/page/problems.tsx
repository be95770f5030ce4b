// What has gone wrong, each with the way to mend it.
import { useNavigation } from './navigation.ts'
import { usePage } from './store.ts'
import { Button } from './ui/buttons.tsx'
import { Notice, Problem } from './ui/text.tsx'
import { memories, useWords } from './words.ts'

/** How long a failure that was survived stays in sight. After that it is in the status line's details. */
const FAULT_SHOWN_MS = 60 * 60_000

export function Problems() {
  const t = useWords()
  const { snapshot, cutOff } = usePage()
  const { go } = useNavigation()
  if (cutOff || !snapshot) return <Problem error={cutOff} />
  const { problems, embedding, otherStores, counts, pinnedDropped } = snapshot
  const known = new Set(problems.map(({ code }) => code))
  const faults = snapshot.faults.filter(({ at, code }) => Date.now() - at < FAULT_SHOWN_MS && !known.has(code))
  return (
    <>
      {problems.map(({ message }) => (
        <Notice key={message} tone="urgent">
          {message}
        </Notice>
      ))}
      {faults.map((fault) => (
        <Notice key={fault.code}>{t.failure(fault)}</Notice>
      ))}
      {embedding.cause && <Notice>{`${embedding.cause} ${embedding.remedy ?? ''}`}</Notice>}
      {pinnedDropped.length > 0 && (
        <Notice action={<Button onClick={() => go({ tab: 'about' })}>{t('Show', '查看')}</Button>}>
          {t(
            `There is no room for ${memories(t, pinnedDropped.length)} of those pinned. Unpin some, or allow more under Manage.`,
            `已固定的记忆里有 ${t.number(pinnedDropped.length)} 条放不下。请取消一些固定，或在「管理」里调大上限。`,
          )}
        </Notice>
      )}
      {counts.total === 0 && otherStores.length > 0 && !snapshot.unreadable && (
        <Notice
          action={<Button onClick={() => go({ tab: 'manage', manage: 'transfer' })}>{t('Import', '去导入')}</Button>}
        >
          {t('This store is empty, but an earlier one was found.', '记忆库是空的，但找到了早先的一份。')}
        </Notice>
      )}
    </>
  )
}
