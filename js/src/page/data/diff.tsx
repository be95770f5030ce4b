import { useState } from 'react'
import type { Reply } from '../../web/routes.ts'
import { useRequest, useTask } from '../store.ts'
import { Block, Group, Notice, Problem } from '../ui/text.tsx'
import { FIELDS, nameIn, useWords } from '../words.ts'
import { EncodingField, FilePicker } from './file-picker.tsx'
import { Rows, Skips } from './rows.tsx'
import type { Picked } from './upload.ts'

export function Diff() {
  const t = useWords()
  const send = useRequest()
  const { value, error, busy, run } = useTask<Reply<'diff'>>()
  const [asked, setAsked] = useState<{ picked: Picked; encoding?: string }>()

  function compare(picked: Picked, encoding?: string) {
    void run(async () => {
      setAsked({ picked, encoding })
      return send('diff', { ...(await picked.read()), encoding })
    })
  }

  return (
    <Block
      title={t('Compare', '对账')}
      hint={t(
        'Sets this store beside another file, and changes neither.',
        '把记忆库与另一份文件逐条对比，两边都不改动。',
      )}
    >
      <FilePicker
        label={t('Choose or drop a file to compare', '选择或拖入要对比的文件')}
        busy={busy}
        onPick={compare}
      />
      <Problem error={error} />
      {asked && (error?.code === 'encoding_needed' || asked.encoding) && (
        <EncodingField value={asked.encoding} onChange={(encoding) => compare(asked.picked, encoding)} />
      )}
      {value && <Difference difference={value} />}
    </Block>
  )
}

function Difference({ difference }: { difference: Reply<'diff'> }) {
  const t = useWords()
  const { counts, clean, onlyLeft, onlyRight, differing, unreadable } = difference
  const [same, here, there, unlike] = [counts.identical, counts.onlyLeft, counts.onlyRight, counts.differing].map(
    t.number,
  )
  const shown = (value: unknown) => [value].flat().join(', ') || '—'
  return (
    <>
      <Notice tone={clean ? 'good' : 'distant'}>
        {t(
          `${same} identical · ${here} only here · ${there} only in the file · ${unlike} differing`,
          `相同 ${same} · 仅本库有 ${here} · 仅文件有 ${there} · 不一致 ${unlike}`,
        )}
      </Notice>
      <Group boxed title={t('Differing', '不一致')} total={counts.differing}>
        {differing.map(({ text, fields }, index) => (
          <li key={index}>
            <p className="mk-text">{text}</p>
            {fields.map(({ field, left, right }) => (
              <p key={field} className="mk-hint">
                {nameIn(t, FIELDS, field)}
                {t(`: ${shown(left)} here, ${shown(right)} in the file`, `：本库 ${shown(left)}，文件 ${shown(right)}`)}
              </p>
            ))}
          </li>
        ))}
      </Group>
      <Rows title={t('Only in the file', '仅文件有')} rows={onlyRight} total={counts.onlyRight} />
      <Rows title={t('Only here', '仅本库有')} rows={onlyLeft} total={counts.onlyLeft} />
      <Skips title={t('Unreadable', '无法读取')} skips={unreadable} total={counts.unreadable} />
    </>
  )
}
