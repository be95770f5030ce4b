import { useNavigation } from '../navigation.ts'
import { usePage } from '../store.ts'
import { Button } from '../ui/buttons.tsx'
import { Block } from '../ui/text.tsx'
import { useWords } from '../words.ts'

/** The ways to fill an empty store. */
export function FirstSteps() {
  const t = useWords()
  const { go } = useNavigation()
  const { edit } = usePage()
  const steps = [
    {
      title: t('Tell it something', '告诉它一件事'),
      hint: t('Say “remember that…” in a conversation, or write it here.', '在对话里说「记住……」，或直接写在这里。'),
      verb: t('Write', '写一条'),
      take: () => edit(),
    },
    {
      title: t('Learn from past conversations', '从过往对话里学习'),
      hint: t('Your model proposes memories, and you choose which to keep.', '由你的模型提议，你来决定留下哪些。'),
      verb: t('Learn', '去学习'),
      take: () => go({ tab: 'conversations' }),
    },
    {
      title: t('Bring in what you have', '带入已有的记忆'),
      hint: t('From another plugin or agent, a table, or your notes.', '来自其他插件或智能体、表格，或你的笔记。'),
      verb: t('Import', '去导入'),
      take: () => go({ tab: 'manage', manage: 'transfer' }),
    },
  ]
  return (
    <Block title={t('Nothing is remembered yet', '还没有记忆')}>
      <ul className="mk-lines">
        {steps.map(({ title, hint, verb, take }) => (
          <li key={title} className="mk-row">
            <div className="mk-grow">
              {title}
              <p className="mk-hint">{hint}</p>
            </div>
            <Button onClick={take}>{verb}</Button>
          </li>
        ))}
      </ul>
    </Block>
  )
}
