// Turns a file or a folder that was chosen into what the routes take.
import type { Upload } from '../../web/files.ts'
import { usePage, useRequest } from '../store.ts'
import { useWords } from '../words.ts'

/** What was chosen. It is read only when it is sent, so that a failure shows where the answer would. */
export interface Picked {
  name: string
  /** It is a store that Mindkeep found, which knows its own project. */
  found?: boolean
  read(): Promise<Upload>
}

/** A file, and its path below the chosen folder. */
type Member = [path: string, file: File]

async function gzipped(content: Blob): Promise<string> {
  const packed = await new Response(content.stream().pipeThrough(new CompressionStream('gzip'))).blob()
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.addEventListener('load', () => resolve(String(reader.result).replace(/^[^,]*,/, '')))
    reader.addEventListener('error', () => reject(reader.error))
    reader.readAsDataURL(packed)
  })
}

export function useUploads() {
  const t = useWords()
  const send = useRequest()
  const { maxFileBytes = Infinity } = usePage().snapshot ?? {}

  async function pack(name: string, files: File[]): Promise<string> {
    const content = new Blob(files)
    const limit = `${maxFileBytes / 2 ** 20} MiB`
    if (content.size > maxFileBytes)
      throw new Error(t(`${name} is over the limit of ${limit}.`, `${name} 超过了 ${limit} 的上限。`))
    return gzipped(content).catch((cause: unknown) => {
      throw new Error(t(`${name} cannot be read as a file.`, `${name} 无法作为文件读取。`), { cause })
    })
  }

  /** Core chooses the notes, a level at a time. */
  async function notesIn(folder: string, members: Member[], left: string[]): Promise<Member[]> {
    const children = Map.groupBy(members, ([path]) => /^[^/]*\/?/.exec(path.slice(folder.length))?.[0] ?? '')
    const choice = await send('importChoice', { folder, names: [...children.keys()] })
    left.push(...choice.left.map((name) => folder + name))
    const notes: Member[][] = []
    for (const name of choice.take) {
      const below = children.get(name) ?? []
      notes.push(name.endsWith('/') ? await notesIn(folder + name, below, left) : below)
    }
    return notes.flat()
  }

  return {
    file: (file: File): Picked => ({
      name: file.name,
      read: async () => ({ name: file.name, gzip: await pack(file.name, [file]) }),
    }),

    folder(all: File[]): Picked {
      const [name = ''] = all[0]?.webkitRelativePath.split('/') ?? []
      async function read() {
        const left: string[] = []
        const members = all.map((file): Member => [file.webkitRelativePath.slice(name.length + 1), file])
        const notes = await notesIn('', members, left)
        if (notes.length === 0) throw new Error(t(`${name} has no notes in it.`, `${name} 里没有笔记。`))
        const files = notes.map(([path, { size, lastModified }]) => ({
          name: path,
          size,
          modifiedAt: new Date(lastModified).toISOString(),
        }))
        const contents = notes.map(([, file]) => file)
        return { files, left, gzip: await pack(name, contents) }
      }
      return { name, read }
    },
  }
}
