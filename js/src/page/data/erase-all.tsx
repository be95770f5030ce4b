import { usePage } from '../store.ts'
import { Button } from '../ui/buttons.tsx'
import { Block } from '../ui/text.tsx'
import { useWords } from '../words.ts'

export function EraseAll() {
  const t = useWords()
  const { erase } = usePage()
  return (
    <Block
      title={t('Start afresh', '从头开始')}
      hint={t(
        'Erases every memory, goal and reminder, and forgets past conversations.',
        '彻底删除全部记忆、目标和提醒，并忘掉过往对话。',
      )}
      action={
        <Button data-tone="urgent" onClick={() => erase('all')}>
          {t('Erase everything…', '全部删除…')}
        </Button>
      }
    />
  )
}
