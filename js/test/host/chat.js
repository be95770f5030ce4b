// One conversation in a running DSH.
import assert from 'node:assert/strict'

const textOf = ({ content }) => content.map((block) => block.text ?? textOf(block)).join('\n')

const isOurs = ({ kind, plugin }) => kind === 'plugin:mindkeep' || plugin === 'mindkeep'

/** What happened between a message and the agent's coming to rest. */
export function describeTurn(events, requests) {
  const dataOf = (type) => events.filter((event) => event.type === type).map((event) => event.data)
  const messages = dataOf('user/message')
  const sections = messages.flatMap(({ source }) => source.sections ?? [])
  return {
    events,
    requests,
    /** The first request, which answers the message. */
    request: requests[0],
    /** The text of each recall message. */
    recalls: messages.filter(({ source }) => isOurs(source) && source.form === 'recall').map(textOf),
    /** The text of each reminder, heartbeat or outage notice. */
    notices: messages.filter(({ source }) => isOurs(source) && source.form === 'notice').map(textOf),
    /** The text of each standing block that was sent, by the host or by the plugin. */
    blocks: sections.filter(({ name }) => name === 'mindkeep').map(({ text }) => text),
    /** The text of each tool result. */
    results: dataOf('tool/result').map(({ message }) => textOf(message)),
    outcome: dataOf('turn/end').at(-1)?.reason,
  }
}

export class Chat {
  #host
  #session
  #timeZone

  constructor(host, { timeZone, ...session }) {
    this.#host = host
    this.#session = session
    this.#timeZone = timeZone
    this.id = session.sessionId
  }

  /** Every request so far, compaction aside. */
  get requests() {
    return this.#host.model.requests.filter((request) => request.session === this.id && !request.isCompaction)
  }

  /** Loads the conversation, as opening it on the web page does. Every other method does so by itself. */
  async resume() {
    await this.#host.ask('open', this.#session)
  }

  /** The person speaks and the model gives these replies, then "OK." Fails unless the turn completes. */
  async say(text, ...replies) {
    return completed(await this.attempt(text, ...replies))
  }

  /** Like `say`, for a turn that may fail. */
  attempt(text, ...replies) {
    return this.#turn('say', { content: [{ type: 'text', text }], clientTimeZone: this.#timeZone }, replies)
  }

  /** Another plugin starts a turn, with no person in it. */
  async notify(text, ...replies) {
    return completed(await this.#turn('notify', { text }, replies))
  }

  /** Runs a slash command, and gives its `{ kind, text }`. */
  async command(line) {
    const { events } = await this.#turn('command', { line }, [])
    return events.findLast(({ type }) => type === 'command/done').data
  }

  async compact() {
    assert.match((await this.command('/compact')).text, /^Compacted/)
  }

  /** The person branches the conversation. */
  async fork() {
    await this.resume()
    const { sessionId } = await this.#host.ask('fork', this.id)
    return new Chat(this.#host, { ...this.#session, timeZone: this.#timeZone, sessionId })
  }

  /** The session's whole log. */
  async events() {
    await this.resume()
    return this.#host.ask('events', this.id)
  }

  async #turn(order, input, replies) {
    const { model } = this.#host
    await this.resume()
    model.script(this.id, replies)
    const before = this.requests.length
    const events = await this.#host.ask(order, { sessionId: this.id, ...input })
    if (model.errors.length > 0) throw model.errors.shift()
    return describeTurn(events, this.requests.slice(before))
  }
}

function completed(turn) {
  assert.deepEqual(turn.outcome, { kind: 'completed' })
  return turn
}
