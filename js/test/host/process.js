// One run of `dsh web`, with the driver plugin inside.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { entryOf } from './releases.js'

const CLOCK = new URL('clock.js', import.meta.url).href

export class DshProcess {
  /** All that it wrote to stdout and stderr. */
  output = ''
  #child
  #ended
  #crashed
  #answers = new Map()
  #orders = 0

  constructor({ version, port, patch, cwd, env }) {
    const args = ['--profile', 'web', '--patch', patch, '--no-open', '--port', port]
    this.#child = fork(entryOf(version), args, { cwd, env, execArgv: ['--import', CLOCK], silent: true })
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => (this.output += text))
    }
    this.#child.on('message', (answer) => this.#answers.get(answer.id)?.(answer))
    this.#ended = once(this.#child, 'close')
    this.#crashed = this.#ended.then(([code, signal]) => ({ error: `DSH ended (${signal ?? code}):\n${this.output}` }))
  }

  /** Waits for the boot, and gives the address of the web page. */
  async ready() {
    await this.#unlessCrashed(once(this.#child, 'message'))
    return this.ask('ready')
  }

  /** Gives an order to the driver. */
  ask(order, input) {
    const id = ++this.#orders
    const answer = new Promise((resolve) => this.#answers.set(id, resolve))
    // Sending fails only if the process has ended, which is reported below with its output.
    this.#child.send({ id, order, input }, () => {})
    return this.#unlessCrashed(answer)
  }

  /** Ends the process, and gives its exit code. */
  async end(signal) {
    this.#child.kill(signal)
    const [code] = await this.#ended
    return code
  }

  async #unlessCrashed(answer) {
    const { value, error } = await Promise.race([answer, this.#crashed])
    if (error) throw new Error(error)
    return value
  }
}
