// What has gone wrong, each with the way to mend it.
import type { ReactNode } from 'react'
import { useNavigation } from './navigation.ts'
import { useChange, usePage } from './store.ts'
import { Button } from './ui/buttons.tsx'
import { Notice } from './ui/text.tsx'
import { memories, useWords } from './words.ts'

/** How long a failure that was survived stays in sight. After that it is in the status line's details. */
const FAULT_SHOWN_MS = 60 * 60_000

export function Problems() {
  const t = useWords()
  const { snapshot, cutOff } = usePage()
  const { go } = useNavigation()
  const change = useChange()
  const toOptions = <Button onClick={() => go({ tab: 'manage', manage: 'options' })}>{t('Options', '去设置')}</Button>
  const restore = () => void change('restore', {}, ({ message }) => ({ text: message, stays: true }))
  const retry = () => void change('retryModel', {}, { text: t('Trying again…', '正在重试…') })
  const remedies: Record<string, ReactNode> = {
    store_unreadable: <Button onClick={restore}>{t('Restore the last good copy', '恢复上一份完好的副本')}</Button>,
    invalid_setting: toOptions,
  }
  if (cutOff) {
    return (
      <Notice tone="urgent" action={remedies[cutOff.code]}>
        {t.failure(cutOff)}
      </Notice>
    )
  }
  if (!snapshot) return null
  const { problems, embedding, otherStores, counts, pinnedDropped } = snapshot
  const known = new Set(problems.map(({ code }) => code))
  const faults = snapshot.faults.filter(({ at, code }) => Date.now() - at < FAULT_SHOWN_MS && !known.has(code))
  return (
    <>
      {problems.map((problem) => (
        <Notice
          key={problem.message}
          tone={problem.code === 'store_missing' ? 'soon' : 'urgent'}
          action={remedies[problem.code]}
        >
          {t.failure(problem)}
        </Notice>
      ))}
      {faults.map((fault) => (
        <Notice key={fault.code}>{t.failure(fault)}</Notice>
      ))}
      {embedding.cause && (
        <Notice action={<Button onClick={retry}>{t('Try again', '重试')}</Button>}>
          {t.failure({ message: `${embedding.cause} ${embedding.remedy ?? ''}` })}
        </Notice>
      )}
      {embedding.unsuited && <Notice action={toOptions}>{t.failure({ message: embedding.unsuited })}</Notice>}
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
