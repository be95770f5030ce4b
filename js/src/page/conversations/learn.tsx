// Has the person's own model propose memories from past conversations. Nothing is stored until it is approved.
import { type ReactNode, useState } from 'react'
import type { Reply } from '../../web/routes.ts'
import { useAnswer, useChange, usePage, useRequest, useTask, useUndoable } from '../store.ts'
import { Button, TextButton } from '../ui/buttons.tsx'
import { Confirm } from '../ui/dialog.tsx'
import { Check } from '../ui/inputs.tsx'
import { Badge, Block, Facts, Notice, Problem } from '../ui/text.tsx'
import { FIELDS, KINDS, nameIn, some, useWords } from '../words.ts'
import { Around, titleOf } from './passage.tsx'

type State = Reply<'learnState'>
type Proposal = State['proposals'][number]

export function Learn() {
  const t = useWords()
  const change = useChange()
  const { value: state, error } = useAnswer('learnState', {}, ({ running }) => running)
  const [asking, setAsking] = useState(false)
  const stop = () =>
    void change('learnStop', {}, { text: t('Stopped. You can go on later.', '已停止，之后可以接着来。') })
  return (
    <Block
      title={t('Learn from them', '从中学习')}
      hint={t(
        'Your model reads them and proposes memories. Nothing is kept unless you approve it.',
        '由你的模型阅读并提议记忆，你同意了才会保存。',
      )}
      action={
        state?.running ? (
          <Button onClick={stop}>{t('Stop', '停止')}</Button>
        ) : (
          <Button onClick={() => setAsking(true)}>{t('Learn…', '开始学习…')}</Button>
        )
      }
    >
      <Problem error={error} />
      {state && <Progress state={state} />}
      {state && state.proposals.length > 0 && <Proposals proposals={state.proposals} />}
      {asking && <Estimate onClose={() => setAsking(false)} />}
    </Block>
  )
}

function Progress({ state: { running, done, total, tokensUsed, error } }: { state: State }) {
  const t = useWords()
  const [sent, all, tokens] = [done, total, tokensUsed].map(t.number)
  return (
    <>
      {error && <Notice tone="urgent">{error}</Notice>}
      {(running || tokensUsed > 0) && (
        <div className="mk-row mk-hint" role="status">
          {running && <progress value={done} max={total} aria-label={t('Progress', '进度')} />}
          {t(
            `Sent ${sent} of ${some(total, 'request')}, using ${some(tokensUsed, 'token')}.`,
            `已发送 ${sent} / ${all} 次请求，用了 ${tokens} 个 token。`,
          )}
        </div>
      )}
    </>
  )
}

function Estimate({ onClose }: { onClose(): void }) {
  const t = useWords()
  const send = useRequest()
  const { refresh } = usePage()
  const { value: estimate, error } = useAnswer('learnEstimate', {})
  const task = useTask<void>()
  return (
    <Confirm
      title={t('Learn from past conversations', '从过往对话里学习')}
      verb={t('Start', '开始')}
      ready={Boolean(estimate?.tokens)}
      task={task}
      work={() => send('learnStart', {}).then(refresh)}
      onClose={onClose}
    >
      <Problem error={error} />
      {estimate?.tokens === 0 && t('There is nothing new to read.', '没有新的内容可读。')}
      {estimate && estimate.tokens > 0 && (
        <>
          {t(
            'This goes to the model that you chat with, and is paid for like a chat. You can stop at any time.',
            '这些内容会发给你平时对话用的模型，并照常计费。随时可以停止。',
          )}
          <Facts
            rows={[
              [t('Conversations', '对话数'), estimate.conversations > 0 && t.number(estimate.conversations)],
              [t('Exchanges', '问答轮数'), estimate.exchanges > 0 && t.number(estimate.exchanges)],
              [
                t('Memories that need cues', '缺少线索的记忆'),
                estimate.missingCues > 0 && t.number(estimate.missingCues),
              ],
              [t('Tokens, about', '大约消耗 token'), t.number(estimate.tokens)],
            ]}
          />
        </>
      )}
    </Confirm>
  )
}

function Proposals({ proposals }: { proposals: Proposal[] }) {
  const t = useWords()
  const change = useChange()
  const undoable = useUndoable()
  /** Nothing is ticked that the person has not ticked, however late it arrives. */
  const [ticked, tick] = useState<number[]>([])
  const all = proposals.map(({ key }) => key)
  const keys = all.filter((key) => ticked.includes(key))
  const count = t.number(keys.length)
  const approve = () =>
    void change('learnApprove', { keys }, (reply) => ({ ...undoable(reply.message, reply), stays: true }))
  const discard = () => void change('learnDiscard', { keys }, { text: t('Discarded', '已丢弃') })
  return (
    <>
      <div className="mk-row mk-selection">
        <Check checked={keys.length === all.length} onChange={(on) => tick(on ? all : [])}>
          {t(`All proposals (${t.number(all.length)})`, `全部 ${t.number(all.length)} 条建议`)}
        </Check>
        <span className="mk-grow" />
        <Button disabled={keys.length === 0} onClick={discard}>
          {t(`Discard ${count}`, `丢弃 ${count} 条`)}
        </Button>
        <Button primary disabled={keys.length === 0} onClick={approve}>
          {t(`Keep ${count}`, `留下 ${count} 条`)}
        </Button>
      </div>
      <div className="mk-cards">
        {proposals.map((proposal) => (
          <Proposed key={proposal.key} proposal={proposal}>
            <Check
              aria-label={proposal.text}
              checked={keys.includes(proposal.key)}
              onChange={(on) => tick(on ? [...keys, proposal.key] : keys.filter((key) => key !== proposal.key))}
            />
          </Proposed>
        ))}
      </div>
    </>
  )
}

function Proposed({ proposal, children }: { proposal: Proposal; children: ReactNode }) {
  const t = useWords()
  const [reading, setReading] = useState(false)
  const { text, kind, cues, project, memory, source } = proposal
  return (
    <article className="mk-card">
      {children}
      <p className="mk-text">{text}</p>
      {cues.length > 0 && <p className="mk-hint">{t(...FIELDS.cues) + t(': ', '：') + cues.join(' · ')}</p>}
      <div className="mk-row mk-foot">
        <Badge>{memory ? t('Known: only adds cues', '已有记忆，只补线索') : nameIn(t, KINDS, kind)}</Badge>
        {project && <Badge>{t.scope(project)}</Badge>}
        {source && (
          <div className="mk-actions">
            <TextButton title={titleOf(t, source.title)} onClick={() => setReading(true)}>
              {t(`Said on ${t.day(source.at)}`, `出自 ${t.day(source.at)} 的对话`)}
            </TextButton>
          </div>
        )}
      </div>
      {source && reading && <Around id={source.passage} title={source.title} onClose={() => setReading(false)} />}
    </article>
  )
}
