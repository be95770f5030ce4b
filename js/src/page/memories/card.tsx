import { type ReactNode, useState } from 'react'
import { GLOSSARY } from '../../generated/glossary.ts'
import type { Card } from '../client.ts'
import { Badge } from '../ui/text.tsx'
import { KINDS, MARKS, nameIn, some, STATUSES, useWords, type Words } from '../words.ts'

/** A longer text is folded. */
const LONG = /^[^]{160}|(\n[^]*){3}/

function lifeText(t: Words, { countdown, kept, standing }: Card): string | undefined {
  if (kept) return standing ? t('Does not fade', '不会淡忘') : t('Kept until it is due', '到期前一直保留')
  if (!countdown) return undefined
  if (countdown.days === 0) return t('About to fade', '即将淡忘')
  return t(`Fades in ${some(countdown.days, 'day')}`, `约 ${t.number(countdown.days)} 天后淡忘`)
}

function dueText(t: Words, { dueAt, dueWhen, dueRepeat }: Card): string | undefined {
  if (dueAt && dueRepeat) return t(`${dueRepeat}, next ${t.minute(dueAt)}`, `${dueRepeat}，下次 ${t.minute(dueAt)}`)
  if (dueAt) return t(`Due ${t.minute(dueAt)}`, `${t.minute(dueAt)} 到期`)
  return dueWhen && t(`Due ${dueWhen} (no reminder)`, `期限：${dueWhen}（不会提醒）`)
}

function Badges({ card }: { card: Card }) {
  const t = useWords()
  const due = dueText(t, card)
  return (
    <div className="mk-badges">
      <Badge title={nameIn(t, GLOSSARY.kindMeanings, card.kind)}>{nameIn(t, KINDS, card.kind)}</Badge>
      {card.status !== 'active' && <Badge>{card.faded ? t(...MARKS.faded) : nameIn(t, STATUSES, card.status)}</Badge>}
      {card.expired && <Badge>{t(...MARKS.expired)}</Badge>}
      {card.standing && (
        <Badge tone="accent" title={t(...GLOSSARY.layers.pinned)}>
          {card.pinnedAuto ? t('Pinned automatically', '已自动固定') : t(...MARKS.pinned)}
        </Badge>
      )}
      {card.project && <Badge>{`${t(...MARKS.project)} ${t.scope(card.project)}`}</Badge>}
      {due && <Badge tone={card.status === 'active' ? 'soon' : undefined}>{due}</Badge>}
      {card.conflictOf && (
        <Badge tone="soon">{t('Lost to an edit on another computer', '与另一台电脑的修改冲突')}</Badge>
      )}
      {card.secret && <Badge tone="urgent">{t(`Never sent: ${card.secret}`, `不会发送：${card.secret}`)}</Badge>}
      {card.tags.map((tag, index) => (
        <span key={index} className="mk-tag">
          #{tag}
        </span>
      ))}
    </div>
  )
}

interface Props {
  card: Card
  /** What stands before the text: the box that selects it. */
  lead?: ReactNode
  /** Its buttons. */
  children?: ReactNode
}

export function CardView({ card, lead, children }: Props) {
  const t = useWords()
  const [whole, setWhole] = useState(false)
  const long = LONG.test(card.text)
  const life = lifeText(t, card)
  return (
    <article className="mk-card" data-status={card.status}>
      {lead}
      {card.title && <b>{card.title}</b>}
      <p className={long && !whole ? 'mk-text mk-folded' : 'mk-text'}>{card.text}</p>
      {long && (
        <button type="button" className="mk-link" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {whole ? t('Show less', '收起') : t('Show all', '展开')}
        </button>
      )}
      {card.resolveNote && <p className="mk-hint">{card.resolveNote}</p>}
      <Badges card={card} />
      <div className="mk-row mk-foot">
        <div className="mk-meta">
          {life && <span data-tone={card.countdown?.band}>{life}</span>}
          <time dateTime={card.updatedAt} title={t(...GLOSSARY.fields.updatedAt)}>
            {t.day(card.updatedAt)}
          </time>
        </div>
        {children}
      </div>
    </article>
  )
}
