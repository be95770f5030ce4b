// How the store and the model are doing.
import type { Snapshot } from './client.ts'
import { usePage } from './store.ts'
import { Facts, type Tone } from './ui/text.tsx'
import { memories, useWords, type Words } from './words.ts'

function modelState(t: Words, { embedding: { state, progress, unsuited }, vectors, searchable }: Snapshot): string {
  if (state === 'off' || state === 'failed') return t('Searching by words only', '只按字词查找')
  if (state === 'starting') return t('Starting the model…', '模型启动中…')
  if (state === 'downloading') {
    const share = progress?.total ? `${Math.floor((100 * progress.received) / progress.total)}%` : '…'
    return t(`Downloading the model ${share}`, `正在下载模型 ${share}`)
  }
  if (unsuited) return t('The model does not suit these memories', '模型不适合这些记忆')
  if (vectors >= searchable) return t('Searching by meaning', '可以按意思查找')
  const done = `${t.number(vectors)} / ${t.number(searchable)}`
  return t(`Reading for meaning ${done}`, `正在理解记忆 ${done}`)
}

function healthOf({ problems, faults, embedding }: Snapshot): Tone {
  if (problems.length > 0) return 'urgent'
  return faults.length > 0 || embedding.cause || embedding.unsuited ? 'soon' : 'good'
}

function summaryOf(t: Words, snapshot: Snapshot): string {
  if (snapshot.unreadable) return t('The store cannot be read', '记忆库无法读取')
  const today = t.number(snapshot.injectedToday)
  return [
    memories(t, snapshot.counts.total),
    modelState(t, snapshot),
    t(`${today} characters sent today`, `今天发送 ${today} 字`),
  ].join(' · ')
}

export function StatusLine() {
  const t = useWords()
  const { snapshot, cutOff } = usePage()
  if (cutOff) {
    return (
      <p className="mk-status">
        <i className="mk-dot" data-tone="urgent" /> {t('Not available', '暂时不可用')}
      </p>
    )
  }
  if (!snapshot) return <p className="mk-status">…</p>
  const { embedding, faults, latestBackup, conflictCopies } = snapshot
  const fault = faults.toSorted((a, b) => a.at - b.at).at(-1)
  return (
    <details className="mk-status">
      <summary>
        <i className="mk-dot" data-tone={healthOf(snapshot)} />
        {summaryOf(t, snapshot)}
      </summary>
      <Facts
        rows={[
          [t('Store', '记忆库'), snapshot.dir],
          [t('This computer', '本机数据'), snapshot.localDir],
          [t('Last backup', '最近备份'), latestBackup],
          [t('Model', '模型'), embedding.state !== 'off' && embedding.model],
          [t('Merged copies, safe to delete', '已合并、可删除的副本'), conflictCopies.join('\n')],
          [t('Last error', '最近的错误'), fault ? `${t.minute(fault.at)}  ${t.failure(fault)}` : t('None', '无')],
        ]}
      />
    </details>
  )
}
