import { useRequest, useTask } from '../store.ts'
import { Button } from '../ui/buttons.tsx'
import { Block, Problem } from '../ui/text.tsx'
import { useWords } from '../words.ts'

/** A download may start well after the click, as when the browser asks where to save it. */
const LINK_KEPT_MS = 60_000

function unpacked(base64: string, mediaType: string): Promise<Blob> {
  const packed = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))])
  const bytes = packed.stream().pipeThrough(new DecompressionStream('gzip'))
  return new Response(bytes, { headers: { 'content-type': mediaType } }).blob()
}

export function Export() {
  const t = useWords()
  const send = useRequest()
  const task = useTask<void>()

  async function download(format: 'json' | 'markdown') {
    const { content, fileName, mediaType } = await send('export', { format, gzip: true })
    const href = URL.createObjectURL(await unpacked(content, mediaType))
    Object.assign(document.createElement('a'), { href, download: fileName }).click()
    setTimeout(() => URL.revokeObjectURL(href), LINK_KEPT_MS)
  }

  return (
    <Block
      title={t('Export', '导出')}
      hint={t(
        'JSON has every memory, goal and reminder, and can be imported again. Markdown is for reading.',
        'JSON 含全部记忆、目标和提醒，可以再导入；Markdown 便于阅读。',
      )}
      action={
        <>
          <Button busy={task.busy} onClick={() => void task.run(() => download('json'))}>
            JSON
          </Button>
          <Button busy={task.busy} onClick={() => void task.run(() => download('markdown'))}>
            Markdown
          </Button>
        </>
      }
    >
      <Problem error={task.error} />
    </Block>
  )
}
