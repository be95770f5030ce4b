import type { Reply } from '../../web/routes.ts'
import { ConversationTitle } from '../conversations/passage.tsx'
import { WhyNot } from '../recall/why-not.tsx'
import { useAnswer } from '../store.ts'
import { Dialog } from '../ui/dialog.tsx'
import { Facts, Problem } from '../ui/text.tsx'
import { FIELDS, useWords } from '../words.ts'
import { Actions } from './actions.tsx'
import { Briefs } from './brief.tsx'
import { CardView } from './card.tsx'
import { History } from './history.tsx'

/** All that there is to know of one memory. */
export function Details({ id, onClose }: { id: string; onClose(): void }) {
  const t = useWords()
  const { value: detail, error } = useAnswer('entry', { id })
  const gone = error?.code === 'not_found'
  return (
    <Dialog title={t('Details', '详情')} onClose={onClose}>
      {gone ? <p>{t('This memory has been deleted.', '这条记忆已被删除。')}</p> : <Problem error={error} />}
      {detail && (
        <>
          <CardView card={detail.card}>
            <Actions card={detail.card} inDetails />
          </CardView>
          <Particulars detail={detail} />
          <Briefs title={t('Replaced by', '取代它的是')} briefs={detail.replacedBy ? [detail.replacedBy] : []} />
          <Briefs title={t('It replaced', '它取代了')} briefs={detail.replaced} />
          <WhyNot card={detail.card} />
          <History detail={detail} />
        </>
      )}
    </Dialog>
  )
}

export function Particulars({ detail: { card } }: { detail: Reply<'entry'> }) {
  const t = useWords()
  const [weight, strength] = [card.weight, card.strength].map(t.number)
  return (
    <Facts
      rows={[
        [t(...FIELDS.cues), card.cues?.join(' · ')],
        [t(...FIELDS.summary), card.summary],
        [
          t(...FIELDS.weight),
          t(
            `${weight} of 5, and time has left it a strength of ${strength}`,
            `${weight} / 5，随时间减弱后的强度是 ${strength}`,
          ),
        ],
        [t('Times used', '用过几次'), t.number(card.hits)],
        [t(...FIELDS.createdAt), t.minute(card.createdAt)],
        [t('Conversation', '来自对话'), card.conversation && <ConversationTitle id={card.conversation} />],
      ]}
    />
  )
}
