import type { DragEvent } from 'react'
import { Icon } from '../ui/icon.tsx'
import { Field, Select } from '../ui/inputs.tsx'
import { choices, useWords } from '../words.ts'
import { type Picked, useUploads } from './upload.ts'

interface Props {
  label: string
  folder?: boolean
  busy?: boolean
  onPick(picked: Picked): void
}

/** The host would take a dropped file as an attachment. */
function keepFromHost(event: DragEvent) {
  event.preventDefault()
  event.stopPropagation()
}

/** Takes a file by a click, the keyboard or a drop, or a folder by the first two. */
export function FilePicker({ label, folder, busy, onPick }: Props) {
  const t = useWords()
  const uploads = useUploads()

  function pick(files: FileList | null, asFolder = false) {
    const first = files?.[0]
    if (files && first && !busy) onPick(asFolder ? uploads.folder(Array.from(files)) : uploads.file(first))
  }

  return (
    <label
      className="mk-drop"
      onDragEnter={keepFromHost}
      onDragOver={keepFromHost}
      onDrop={(event) => {
        keepFromHost(event)
        pick(event.dataTransfer.files)
      }}
    >
      <Icon name="upload" />
      {busy ? t('Reading…', '正在读取…') : label}
      <input
        type="file"
        {...(folder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          pick(target.files, folder)
          target.value = ''
        }}
      />
    </label>
  )
}

const ENCODINGS = {
  '': ['UTF-8', 'UTF-8'],
  gbk: ['GBK (Simplified Chinese)', 'GBK（简体中文）'],
  big5: ['Big5 (Traditional Chinese)', 'Big5（繁体中文）'],
  shift_jis: ['Shift JIS (Japanese)', 'Shift JIS（日文）'],
  'windows-1252': ['Windows-1252 (Western)', 'Windows-1252（西欧）'],
} as const

export function EncodingField({ value = '', onChange }: { value?: string; onChange(encoding: string): void }) {
  const t = useWords()
  return (
    <Field label={t('Encoding', '编码')}>
      <Select value={value} options={choices<string>(t, ENCODINGS)} onChange={onChange} />
    </Field>
  )
}
