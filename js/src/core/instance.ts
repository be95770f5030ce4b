// One running copy of the WebAssembly module. wasm/main.go describes the two exports.
import { readFile } from 'node:fs/promises'
import { wasiFor } from './wasi.ts'

interface Exports {
  memory: WebAssembly.Memory
  _initialize(): void
  reserve(size: number): number
  call(requestSize: number): number
}

/** What the host must get before it repeats a request. */
export interface Needs {
  lock?: string
  steady?: boolean
  past?: boolean
  vector?: string
  asEntry?: boolean
}

/** What the host must know after an operation that used the disk. */
export interface News {
  changed?: boolean
  faults?: { code: string; message: string }[]
}

export interface Response<Result = unknown> {
  result: Result
  error?: { code: string; message: string; field?: string }
  needs?: Needs
  news?: News
  blob?: Uint8Array | undefined
}

const LARGE_BLOB_BYTES = 65_536
const NO_BLOB = new Uint8Array()
let compiled: Promise<WebAssembly.Module> | undefined

export function compileModule(): Promise<WebAssembly.Module> {
  return (compiled ??= readFile(new URL('../../assets/mindkeep.wasm', import.meta.url)).then(WebAssembly.compile))
}

export class Instance {
  readonly #exports: Exports
  #spare: ArrayBufferLike | undefined

  constructor(module: WebAssembly.Module) {
    const imports = wasiFor(module, () => this.#exports.memory.buffer)
    this.#exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports
    this.#exports._initialize()
  }

  get memoryBytes(): number {
    return this.#exports.memory.buffer.byteLength
  }

  /** Throws only if the instance traps, after which it must not be used. */
  call(request: string, blob: ArrayBufferView = NO_BLOB): Response {
    const [json, responseBlob] = this.exchange(request, blob)
    const response = JSON.parse(json.toString()) as Response
    // Copied, because the next call may move the module's memory.
    if (responseBlob.length > 0) response.blob = this.#copy(responseBlob)
    return response
  }

  /** Takes back a response's blob, to hold the next. Each write has a whole file for one, and fresh memory is slow. */
  recycle(blob: Uint8Array | undefined): void {
    if (blob && blob.length > LARGE_BLOB_BYTES) this.#spare = blob.buffer
  }

  #copy(blob: Buffer): Buffer {
    if (blob.length <= LARGE_BLOB_BYTES) return Buffer.from(blob)
    const fits = this.#spare && this.#spare.byteLength >= blob.length
    const copy = Buffer.from(fits ? this.#spare! : new ArrayBuffer(blob.length + LARGE_BLOB_BYTES), 0, blob.length)
    this.#spare = undefined
    blob.copy(copy)
    return copy
  }

  /** Gives views of the response and its blob, which are valid until the next call. */
  exchange(request: string, blob: ArrayBufferView): [Buffer, Buffer] {
    const requestSize = Buffer.byteLength(request)
    const size = requestSize + blob.byteLength
    const input = this.#view(this.#exports.reserve(size), size)
    input.write(request)
    input.set(new Uint8Array(blob.buffer, blob.byteOffset, blob.byteLength), requestSize)
    const frame = this.#view(this.#exports.call(requestSize), 16)
    const part = (at: number) => this.#view(frame.readUInt32LE(at), frame.readUInt32LE(at + 4))
    return [part(0), part(8)]
  }

  #view(address: number, size: number): Buffer {
    // Addresses above 2 GiB arrive as negative numbers.
    return Buffer.from(this.#exports.memory.buffer, address >>> 0, size)
  }
}
