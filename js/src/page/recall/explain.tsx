import { type FormEvent, useState } from 'react'
import type { Payload, Reply } from '../../web/routes.ts'
import { useAnswer, usePage } from '../store.ts'
import { Button } from '../ui/buttons.tsx'
import { ScopeSelect } from '../ui/inputs.tsx'
import { Badge, Block, Empty, Problem } from '../ui/text.tsx'
import { type Phrase, useWords } from '../words.ts'

type Candidate = Reply<'explain'>['candidates'][number]

const VERDICTS: Record<Candidate['verdict'], Phrase> = {
  pinned: ['In every turn', '每轮都在'],
  topic: ['Recalled', '会想起'],
  no_room: ['No room', '预算已满'],
  weak: ['Too weak a match', '不够相关'],
  faded: ['Faded', '已淡忘'],
  disabled: ['Turned off', '已关闭'],
}

const EVIDENCE: Record<'words' | 'meaning' | 'date' | 'association', Phrase> = {
  words: ['Words', '字词'],
  meaning: ['Meaning', '语义'],
  date: ['Date', '日期'],
  association: ['Association', '联想'],
}

export function Explain() {
  const t = useWords()
  const { projects = [] } = usePage().snapshot ?? {}
  const [typed, setTyped] = useState('')
  const [asked, setAsked] = useState('')
  const [project, setProject] = useState('')

  function ask(event: FormEvent) {
    event.preventDefault()
    setAsked(typed.trim())
  }

  return (
    <Block
      title={t('Try a message', '试一句话')}
      hint={t(
        'See what it would bring up, and why. Nothing is changed.',
        '看看它会让智能体想起什么，以及为什么。不会改动任何记忆。',
      )}
    >
      <form className="mk-row" onSubmit={ask}>
        <input
          className="mk-grow"
          aria-label={t('Message', '消息')}
          placeholder={t('Where shall we eat this weekend?', '周末去哪儿吃饭？')}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        {projects.length > 0 && <ScopeSelect value={project} onChange={setProject} />}
        <Button type="submit">{t('Try', '试一下')}</Button>
      </form>
      {asked && <Explanation question={{ messages: [asked], project }} />}
    </Block>
  )
}

function Explanation({ question }: { question: Payload<'explain'> }) {
  const t = useWords()
  const { value, error } = useAnswer('explain', question)
  if (!value) return <Problem error={error} />
  if (value.candidates.length === 0) return <Empty title={t('No memory bears on this', '没有与这句话相关的记忆')} />
  return (
    <ul className="mk-lines">
      {value.candidates.map((candidate) => (
        <Match key={candidate.item.id} candidate={candidate} />
      ))}
    </ul>
  )
}

function Match({ candidate: { item, verdict, reason } }: { candidate: Candidate }) {
  const t = useWords()
  const { score } = item
  const sent = verdict === 'topic' || verdict === 'pinned'
  const evidence = (Object.keys(EVIDENCE) as (keyof typeof EVIDENCE)[]).filter((name) => score?.[name])
  return (
    <li>
      <div className="mk-row mk-top">
        <p className="mk-grow mk-text mk-folded">{item.text}</p>
        <Badge tone={sent ? 'good' : undefined}>{t(...VERDICTS[verdict])}</Badge>
      </div>
      <div className="mk-meta">
        <span>{`${t('Score', '得分')} ${score?.total.toFixed(2)}`}</span>
        {evidence.map((name) => (
          <span key={name}>{`${t(...EVIDENCE[name])} ${score?.[name].toFixed(2)}`}</span>
        ))}
      </div>
      {!sent && <p className="mk-hint">{reason}</p>}
    </li>
  )
}
