import { useState } from 'react'
import type { Reply } from '../../web/routes.ts'
import { useAnswer, usePage } from '../store.ts'
import { Button } from '../ui/buttons.tsx'
import { Check } from '../ui/inputs.tsx'
import { Badge, Block, Group, Notice, Problem, type Tone } from '../ui/text.tsx'
import { memories, nameIn, useWords } from '../words.ts'
import { Remedy } from './remedy.tsx'

type Report = Reply<'audit'>

const SEVERITIES = { high: ['High', '严重'], medium: ['Medium', '中等'], low: ['Low', '轻微'] } as const
const TONES: Record<string, Tone> = { high: 'urgent', medium: 'soon' }

export function Audit() {
  const t = useWords()
  const [runs, setRuns] = useState(0)
  return (
    <Block
      title={t('Audit', '体检')}
      hint={t(
        'Looks for duplicates, conflicts and other faults, and offers to mend them.',
        '查找重复、冲突等问题，并给出解决办法。',
      )}
      action={<Button onClick={() => setRuns(runs + 1)}>{t('Run the audit', '开始体检')}</Button>}
    >
      {runs > 0 && <Results key={runs} />}
    </Block>
  )
}

/** It follows the store, so a finding goes once it is mended. */
function Results() {
  const t = useWords()
  const [doctor, setDoctor] = useState(false)
  const { value: report, error } = useAnswer('audit', { doctor })
  if (!report) return error ? <Problem error={error} /> : <p className="mk-hint">{t('Checking…', '正在检查…')}</p>
  const { clean, checked, counts, findings, advice, entries } = report
  const list = (some: Report['findings']) =>
    some.map((finding, index) => <Finding key={finding.code + index} finding={finding} entries={entries} />)
  return (
    <>
      {clean && (
        <Notice tone="good">
          {t(
            `Checked ${memories(t, checked)} and found nothing wrong.`,
            `检查了 ${memories(t, checked)}，没有发现问题。`,
          )}
        </Notice>
      )}
      <Group title={t('Findings', '发现的问题')} total={counts.high + counts.medium + counts.low}>
        {list(findings)}
      </Group>
      <Check checked={doctor} onChange={setDoctor}>
        {t('Also advise on how the memories are written', '同时给出写法上的建议')}
      </Check>
      <Group title={t('Advice', '建议')}>{list(advice)}</Group>
    </>
  )
}

function Finding({ finding, entries }: { finding: Report['findings'][number]; entries: Report['entries'] }) {
  const t = useWords()
  const { inspect } = usePage()
  const { severity, message, fix, text, id, ids = [id], remedies = [] } = finding
  const named = ids.flatMap((one) => entries.find((entry) => entry.id === one) ?? [])
  return (
    <li>
      <div className="mk-row mk-top">
        <p className="mk-grow mk-text">{message}</p>
        {Object.hasOwn(SEVERITIES, severity) && <Badge tone={TONES[severity]}>{nameIn(t, SEVERITIES, severity)}</Badge>}
      </div>
      <p className="mk-hint">{fix}</p>
      {named.length === 0 && text}
      {named.map((entry) => (
        <div key={entry.id} className="mk-row mk-side">
          <button type="button" className="mk-grow mk-named" onClick={() => inspect(entry.id)}>
            {entry.text || t('(no text)', '（没有内容）')}
          </button>
          <div className="mk-actions">
            {remedies
              .filter((remedy) => (remedy.by ?? remedy.id) === entry.id)
              .map((remedy) => (
                <Remedy key={remedy.action} remedy={remedy} />
              ))}
          </div>
        </div>
      ))}
    </li>
  )
}
