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
const NO_BLOB = Buffer.alloc(0)
let compiled: Promise<WebAssembly.Module> | undefined

export function compileModule(): Promise<WebAssembly.Module> {
  return (compiled ??= readFile(new URL('../../assets/mindkeep.wasm', import.meta.url)).then(WebAssembly.compile))
}

export class Instance {
  readonly #exports: Exports
  #view: Buffer = NO_BLOB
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
    const response = JSON.parse(json) as Response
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

  /** Gives the response, and a view of its blob that is valid until the next call. */
  exchange(request: string, blob: ArrayBufferView): [string, Buffer] {
    const requestSize = Buffer.byteLength(request)
    // Addresses above 2 GiB arrive as negative numbers.
    const input = this.#exports.reserve(requestSize + blob.byteLength) >>> 0
    this.#memory.write(request, input, requestSize)
    if (blob.byteLength > 0)
      this.#memory.set(new Uint8Array(blob.buffer, blob.byteOffset, blob.byteLength), input + requestSize)
    const frame = this.#exports.call(requestSize) >>> 0
    const memory = this.#memory
    const [jsonAt, blobAt] = [memory.readUInt32LE(frame), memory.readUInt32LE(frame + 8)]
    const blobSize = memory.readUInt32LE(frame + 12)
    return [
      memory.toString('utf8', jsonAt, jsonAt + memory.readUInt32LE(frame + 4)),
      blobSize > 0 ? memory.subarray(blobAt, blobAt + blobSize) : NO_BLOB,
    ]
  }

  /** A view is emptied when the module's memory grows. */
  get #memory(): Buffer {
    if (this.#view.length === 0) this.#view = Buffer.from(this.#exports.memory.buffer)
    return this.#view
  }
}
