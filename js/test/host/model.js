// A scripted model on loopback. It keeps every request.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { chatCompletions, messagesApi } from './dialects.js'

const SUMMARY = 'The user and the assistant talked.'

/** A reply that calls a tool. A string is sent as the arguments unchanged, valid JSON or not. */
export const call = (name, args) => ({ calls: [{ name, args }] })

/** A reply that makes several calls at once. */
export const together = (replies) => ({ calls: replies.flatMap((reply) => reply.calls) })

/** A reply that runs a program, in code mode. */
export const runCode = (code) => call('run_code', { code, description: 'Run a program' })

/** A reply that fails the request with an HTTP status. */
export const fail = (status) => ({ status })

/** A text reply that claims the conversation now fills this many tokens, which can set off automatic compaction. */
export const filling = (tokens) => ({ text: 'OK.', tokens })

/** What the model received in one request. */
class Request {
  constructor(headers, body) {
    this.session = headers['x-deepseek-harness-session-id']
    this.isCompaction = 'x-deepseek-harness-compact' in headers
    this.tools = body.tools
    this.toolNames = this.tools.map((tool) => tool.name)
    this.system = body.messages.flatMap(({ role, content }) => (role === 'system' ? [content] : [])).join('\n')
    this.messages = body.messages.filter(({ role }) => role !== 'system')
    /** The text of every message that the model did not write itself. */
    this.text = this.messages.flatMap(({ role, content }) => (role === 'assistant' ? [] : [content])).join('\n')
    /** The messages since the model last spoke. */
    this.fresh = this.messages.slice(this.messages.findLastIndex(({ role }) => role === 'assistant') + 1)
  }

  count(text) {
    return this.text.split(text).length - 1
  }
}

export class Model {
  requests = []
  /** Errors thrown by scripted replies. */
  errors = []
  /** The reply when nothing is scripted: for subagents, say, or a turn that no person started. */
  otherwise = 'OK.'
  #scripts = new Map()
  #calls = 0
  #server = createServer((request, response) => {
    this.#answer(request, response).catch((error) => {
      this.errors.push(error)
      response.writeHead(400).end()
    })
  })

  async listen() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    this.url = `http://127.0.0.1:${this.#server.address().port}`
  }

  close() {
    this.#server.close()
    this.#server.closeAllConnections()
  }

  /** Sets a session's next replies. Each is a text, one of the replies above, or a function from a request to one. */
  script(session, replies) {
    this.#scripts.set(session, [...replies])
  }

  async #answer(incoming, response) {
    const dialect = incoming.url.endsWith('/messages') ? messagesApi : chatCompletions
    const request = new Request(incoming.headers, dialect.read(await json(incoming)))
    this.requests.push(request)
    const scripted = request.isCompaction ? SUMMARY : (this.#scripts.get(request.session)?.shift() ?? this.otherwise)
    const reply = typeof scripted === 'function' ? await scripted(request) : scripted
    if (reply.status) {
      response.writeHead(reply.status).end(JSON.stringify({ error: { message: 'Scripted failure' } }))
      return
    }
    const { text, calls, tokens } = typeof reply === 'string' ? { text: reply } : reply
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    response.end(dialect.write({ text, tokens, calls: calls?.map((made) => this.#numbered(made)) }))
  }

  #numbered({ name, args }) {
    return { id: `call-${++this.#calls}`, name, args: typeof args === 'string' ? args : JSON.stringify(args) }
  }
}
