// A scripted model on loopback that speaks Anthropic's Messages API and OpenAI's Responses API.
// It is also the clients' proxy, so that any other traffic is refused and seen.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

const usage = { input_tokens: 10, output_tokens: 1, total_tokens: 11 }

function messagesEvents({ text, tool, input }, id) {
  const [content_block, delta] = tool
    ? [
        { type: 'tool_use', id: `toolu_${id}`, name: tool, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(input) },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text },
      ]
  return [
    { type: 'message_start', message: { id: `msg_${id}`, role: 'assistant', model: 'scripted', content: [], usage } },
    { type: 'content_block_start', index: 0, content_block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: tool ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ]
}

function responsesEvents({ text, tool, namespace, input, tokens }, id) {
  const item = tool
    ? { type: 'function_call', call_id: `call_${id}`, namespace, name: tool, arguments: JSON.stringify(input) }
    : { type: 'message', id: `msg_${id}`, role: 'assistant', content: [{ type: 'output_text', text }] }
  const used = { ...usage, ...(tokens && { input_tokens: tokens, total_tokens: tokens }) }
  return [
    { type: 'response.created', response: { id: `resp_${id}` } },
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id: `resp_${id}`, usage: used } },
  ]
}

const APIS = { '/v1/messages': messagesEvents, '/v1/responses': responsesEvents }

/** Each request takes the next of `replies`, a `{ text }` or a `{ tool, input }`. After those, it says "Done." */
export async function startModel(t) {
  const model = { requests: [], replies: [], elsewhere: [] }
  const server = createServer(async (request, response) => {
    const { hostname, pathname } = new URL(request.url, model.url)
    if (hostname !== '127.0.0.1') model.elsewhere.push(request.url)
    if (!APIS[pathname]) return response.writeHead(404).end()
    const id = model.requests.push(await json(request))
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const event of APIS[pathname](model.replies.shift() ?? { text: 'Done.' }, id)) {
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    }
    response.end()
  })
  server.on('connect', (request, socket) => {
    model.elsewhere.push(request.url)
    socket.destroy()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  t.after(() => server.close())
  model.url = `http://127.0.0.1:${server.address().port}`
  return model
}
