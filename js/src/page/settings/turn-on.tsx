import { useChange } from '../store.ts'
import { Button } from '../ui/buttons.tsx'
import { useWords } from '../words.ts'

/** Turns a setting on from wherever it is missed. */
export function TurnOn({ setting }: { setting: string }) {
  const t = useWords()
  const change = useChange()
  const turnOn = () =>
    void change('settings', { changes: { [setting]: true } }, ({ fixed }) =>
      setting in fixed
        ? {
            text: t('It stays off: it is set in DSH’s own file.', '仍是关闭的：它由 DSH 的配置文件指定。'),
            failed: true,
          }
        : { text: t('Turned on', '已打开') },
    )
  return <Button onClick={turnOn}>{t('Turn it on', '打开')}</Button>
}
