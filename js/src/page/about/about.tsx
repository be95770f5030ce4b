// The first view: what memory does, and what the agent knows before a word is said.
import { useContext, useState } from 'react'
import { GLOSSARY } from '../../generated/glossary.ts'
import { Briefs } from '../memories/brief.tsx'
import { useAnswer, usePage } from '../store.ts'
import { ScopeSelect } from '../ui/inputs.tsx'
import { Block, Empty, Problem } from '../ui/text.tsx'
import { nameIn, ProjectsContext, useWords } from '../words.ts'
import { Figures } from './figures.tsx'
import { FirstSteps } from './first-steps.tsx'

export function About() {
  const t = useWords()
  const { snapshot } = usePage()
  if (snapshot?.unreadable) return null
  return (
    <>
      <p>
        {t(
          'The agent notes what matters about you and your work, and is reminded of it in later conversations.',
          '智能体会记下关于你和你工作的要紧事，以后聊到时自动想起。',
        )}
      </p>
      {snapshot?.counts.total === 0 ? (
        <FirstSteps />
      ) : (
        <>
          <Figures />
          <Opening />
        </>
      )}
    </>
  )
}

function Opening() {
  const t = useWords()
  const { pinnedDropped = [] } = usePage().snapshot ?? {}
  const [project, setProject] = useState('')
  const { value: opening, error } = useAnswer('opening', { project })
  return (
    <Block
      title={t('A new conversation starts with', '新对话一开始就知道')}
      hint={t('Other memories come up when a message calls for them.', '其余的记忆，聊到相关内容时才会想起。')}
      action={useContext(ProjectsContext).length > 0 && <ScopeSelect value={project} onChange={setProject} />}
    >
      <Problem error={error} />
      <Briefs title={t('Pinned, but there is no room for them', '已固定，但放不下')} briefs={pinnedDropped} />
      {opening?.layers.map(({ key, entries }) => (
        <Briefs key={key} title={nameIn(t, GLOSSARY.layers, key)} briefs={entries} />
      ))}
      {opening?.layers.length === 0 && (
        <Empty title={t('Nothing so far', '目前什么也不带')}>
          {opening.off
            ? t('Bringing memories up is turned off, under Manage.', '主动想起已关闭，可在「管理」里打开。')
            : t('Pin a memory, and it will be in every conversation.', '固定一条记忆，每次对话就都会带上它。')}
        </Empty>
      )}
    </Block>
  )
}
