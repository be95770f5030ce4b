import { GLOSSARY } from '../../generated/glossary.ts'
import type { Snapshot } from '../client.ts'
import { ConversationTitle } from '../conversations/passage.tsx'
import { BriefLine } from '../memories/brief.tsx'
import { usePage } from '../store.ts'
import { Block, Empty, Facts, Group } from '../ui/text.tsx'
import { nameIn, useWords } from '../words.ts'

export function LastSent() {
  const t = useWords()
  const { snapshot } = usePage()
  if (!snapshot) return null
  const { injected: sent } = snapshot
  return (
    <Block
      title={t('Last sent', '上次发送')}
      hint={t(
        'What the agent was really told, the last time there was something new.',
        '最近一次有新内容时，真正告诉智能体的记忆。',
      )}
    >
      {!sent && <Empty title={t('Nothing has been sent since DSH started', 'DSH 启动以来还没有发送过')} />}
      {sent && (
        <div className="mk-stack mk-sent">
          <Facts
            rows={[
              [t('Conversation', '对话'), sent.title || <ConversationTitle id={sent.conversation} />],
              [t('You said', '你说的是'), <span className="mk-folded">{sent.messages.at(-1) ?? '—'}</span>],
              [t('Time', '时间'), t.minute(sent.at)],
              [t('Characters', '字数'), t.number(sent.chars)],
            ]}
          />
          {sent.layers.map(({ key, entries }) => (
            <Group key={key} title={nameIn(t, GLOSSARY.layers, key || 'agenda')}>
              {entries.map((entry, index) => (
                <SentLine key={index} entry={entry} />
              ))}
            </Group>
          ))}
          <details className="mk-more">
            <summary>{t('The exact text', '查看原文')}</summary>
            <pre>{[sent.standing, sent.text, ...sent.additions].filter(Boolean).join('\n\n')}</pre>
          </details>
        </div>
      )}
    </Block>
  )
}

type Entry = NonNullable<Snapshot['injected']>['layers'][number]['entries'][number]

function SentLine({ entry: { id, text, onAgenda } }: { entry: Entry }) {
  const t = useWords()
  const { inspect } = usePage()
  if (!text) return <li className="mk-hint">{t('Something that has since been deleted', '一条后来被删除的内容')}</li>
  return onAgenda ? <li>{text}</li> : <BriefLine brief={{ id, text }} onOpen={inspect} />
}
