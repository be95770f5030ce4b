import { type FormEvent, useState } from 'react'
import { TurnOn } from '../settings/turn-on.tsx'
import type { Snapshot } from '../client.ts'
import { useAnswer, usePage, useReport, useRequest, useTask } from '../store.ts'
import { Button, TextButton } from '../ui/buttons.tsx'
import { Confirm } from '../ui/dialog.tsx'
import { Search } from '../ui/inputs.tsx'
import { Block, Empty, Notice, Problem } from '../ui/text.tsx'
import { some, useWords, type Words } from '../words.ts'
import { Learn } from './learn.tsx'
import { Around, type Passage, PassageCard } from './passage.tsx'

const FOUND_AT_MOST = 10

function indexState(t: Words, { conversations: count, logs }: Snapshot['conversations']): string {
  const [read, total, skipped] = [logs?.read, logs?.total, logs?.skipped].map((number = 0) => t.number(number))
  return [
    t(
      `${some(count, 'conversation')} can be searched, by you and the agent.`,
      `你和智能体可以搜索 ${t.number(count)} 段对话。`,
    ),
    logs && logs.read < logs.total && t(`Still reading: ${read} of ${total}.`, `仍在读取：${read} / ${total}。`),
    logs?.skipped && t(`${skipped} could not be read.`, `有 ${skipped} 段无法读取。`),
  ]
    .filter(Boolean)
    .join(t(' ', ''))
}

export function Conversations() {
  const t = useWords()
  const { snapshot } = usePage()
  const [typed, setTyped] = useState('')
  const [asked, setAsked] = useState({ query: '', times: 0 })
  if (!snapshot) return null
  if (!snapshot.settings.conversations) {
    return (
      <Notice tone="distant" action={<TurnOn setting="conversations" />}>
        {t('Past conversations are not searched.', '没有开启过往对话的搜索。')}
      </Notice>
    )
  }

  function search(event: FormEvent) {
    event.preventDefault()
    setAsked({ query: typed.trim(), times: asked.times + 1 })
  }

  return (
    <>
      <Block title={t('Search past conversations', '搜索过往对话')} hint={indexState(t, snapshot.conversations)}>
        <form className="mk-row" onSubmit={search}>
          <Search
            label={t('A subject or a day, such as last Tuesday', '话题或日期，如：上周二')}
            value={typed}
            onChange={setTyped}
          />
          <Button type="submit">{t('Search', '搜索')}</Button>
        </form>
        {asked.query && <Found key={asked.times} query={asked.query} />}
      </Block>
      <Learn />
    </>
  )
}

function Found({ query }: { query: string }) {
  const t = useWords()
  const { value, error } = useAnswer('passages', { query, limit: FOUND_AT_MOST })
  const [opened, open] = useState<Passage>()
  const [forgetting, forget] = useState<Passage[]>()
  if (!value) return <Problem error={error} />
  const { passages } = value
  return (
    <div className="mk-cards">
      {passages.length === 0 && <Empty title={t('Nothing that was said matches', '没有找到相关的对话')} />}
      {passages.map((passage) => (
        <PassageCard key={passage.id} passage={passage}>
          <TextButton onClick={() => open(passage)}>{t('Read around it', '看上下文')}</TextButton>
          <TextButton onClick={() => forget([passage])}>{t('Forget', '忘掉')}</TextButton>
        </PassageCard>
      ))}
      {passages.length > 1 && (
        <div className="mk-actions">
          <TextButton onClick={() => forget(passages)}>{t('Forget all of these', '全部忘掉')}</TextButton>
        </div>
      )}
      {opened && <Around id={opened.id} title={opened.title} onClose={() => open(undefined)} />}
      {forgetting && <Forget ids={forgetting.map(({ id }) => id)} onClose={() => forget(undefined)} />}
    </div>
  )
}

function Forget({ ids, onClose }: { ids: string[]; onClose(): void }) {
  const t = useWords()
  const send = useRequest()
  const report = useReport()
  const task = useTask<void>()
  return (
    <Confirm
      dangerous
      title={t(`Forget ${some(ids.length, 'passage')}`, `忘掉 ${ids.length} 个片段`)}
      verb={t('Forget', '忘掉')}
      task={task}
      work={async () => report({ text: (await send('forgetPassages', { ids })).message })}
      onClose={onClose}
    >
      {t(
        'No search will find what was said there again. This cannot be undone. The conversation itself stays in DSH.',
        '此后再也搜不到这些内容，且无法撤销。对话本身仍留在 DSH 里。',
      )}
    </Confirm>
  )
}
