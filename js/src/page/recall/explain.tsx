import { type ReactNode, useState } from 'react'
import { GLOSSARY } from '../../generated/glossary.ts'
import type { Brief } from '../client.ts'
import { Briefs } from '../memories/brief.tsx'
import { useAnswer, usePage } from '../store.ts'
import { Search } from '../ui/inputs.tsx'
import { Block, Empty, Group, Problem } from '../ui/text.tsx'
import { nameIn, useWords } from '../words.ts'
import { TrialForm } from './trial-form.tsx'
import { type Trial, Verdict } from './verdict.tsx'
import { VerdictOn } from './why-not.tsx'

/** What the message itself brings comes first. */
const LAYERS = ['topic', 'pinned', 'recent', 'fallback']
const NAMED_AT_MOST = 3

export function Explain() {
  const t = useWords()
  return (
    <Block
      title={t('Try a message', '试一句话')}
      hint={t(
        'See what a conversation that began with it would be told, and why. Nothing is changed.',
        '看看用这句话开场时，智能体会被告知什么，以及为什么。不会改动任何记忆。',
      )}
    >
      <TrialForm>{(trial) => <Outcome trial={trial} />}</TrialForm>
    </Block>
  )
}

function Outcome({ trial }: { trial: Trial }) {
  const t = useWords()
  const { value, error } = useAnswer('explain', { messages: [trial.message], project: trial.project })
  if (!value) return <Problem error={error} />
  const { candidates } = value
  const [topic, ...others] = LAYERS.map((layer) => (
    <Briefs
      key={layer}
      title={t('Sent: ', '会带上：') + nameIn(t, GLOSSARY.layers, layer)}
      briefs={candidates.filter(({ verdict }) => verdict === layer).map(({ item }) => item)}
    />
  ))
  return (
    <>
      {candidates.length === 0 && <Empty title={t('No memory would be sent', '不会带上任何记忆')} />}
      {topic}
      <Group title={t('Near, but not sent', '有些相关，但不会带上')}>
        {candidates
          .filter(({ sent }) => !sent)
          .map((candidate) => (
            <Judged key={candidate.item.id} memory={candidate.item}>
              <Verdict candidate={candidate} trial={trial} />
            </Judged>
          ))}
      </Group>
      <Expected trial={trial} />
      {others}
    </>
  )
}

function Judged({ memory: { id, text }, children }: { memory: Brief; children: ReactNode }) {
  const { inspect } = usePage()
  return (
    <li>
      <button type="button" className="mk-named mk-text mk-folded" onClick={() => inspect(id)}>
        {text}
      </button>
      {children}
    </li>
  )
}

/** Finds any memory by its words, to say why it is or is not sent. */
function Expected({ trial }: { trial: Trial }) {
  const t = useWords()
  const [query, setQuery] = useState('')
  return (
    <>
      <div className="mk-row">
        <Search
          label={t('Expected another? Type words from it', '少了哪一条？输入它里面的字词')}
          value={query}
          onChange={setQuery}
        />
      </div>
      {query.trim() && <Named query={query} trial={trial} />}
    </>
  )
}

function Named({ query, trial }: { query: string; trial: Trial }) {
  const t = useWords()
  const { value: listing, error } = useAnswer('list', { query })
  if (!listing) return <Problem error={error} />
  if (listing.total === 0) return <p className="mk-hint">{t('No memory has those words.', '没有记忆含有这些字词。')}</p>
  return (
    <Group title={t('With those words', '含有这些字词的')} total={listing.total}>
      {listing.cards.slice(0, NAMED_AT_MOST).map((card) => (
        <Judged key={card.id} memory={card}>
          <VerdictOn id={card.id} trial={trial} />
        </Judged>
      ))}
    </Group>
  )
}
