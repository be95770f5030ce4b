import { GLOSSARY } from '../../generated/glossary.ts'
import { Briefs } from '../memories/brief.tsx'
import { usePage } from '../store.ts'
import { Block, Empty, Facts } from '../ui/text.tsx'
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
        <>
          <Facts
            rows={[
              [t('Time', '时间'), t.minute(sent.at)],
              [t('You said', '你说的是'), sent.messages.at(-1)],
              [t('Characters', '字数'), `${t.number(sent.chars)} / ${t.number(sent.budget)}`],
            ]}
          />
          {sent.layers.map(({ key, entries }) => (
            <Briefs key={key} title={nameIn(t, GLOSSARY.layers, key)} briefs={entries} />
          ))}
          <details className="mk-more">
            <summary>{t('The exact text', '查看原文')}</summary>
            <pre>{`${sent.standing}\n\n${sent.text}`.trim()}</pre>
          </details>
        </>
      )}
    </Block>
  )
}
