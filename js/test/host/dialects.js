// The two APIs by which DSH calls a model: Chat Completions, and from 0.2 on, Messages.
// `read` gives a request in the shape of the first; `write` gives the events of a reply.

export const chatCompletions = {
  read: ({ tools = [], messages }) => ({ tools: tools.map((tool) => tool.function), messages }),
  write({ text, calls, tokens }) {
    const toolCalls = calls?.map(({ id, name, args }, index) => ({
      index,
      id,
      type: 'function',
      function: { name, arguments: args },
    }))
    const delta = { role: 'assistant', content: text, tool_calls: toolCalls }
    const chunk = {
      choices: [{ index: 0, delta, finish_reason: calls ? 'tool_calls' : 'stop' }],
      usage: tokens && { prompt_tokens: tokens, completion_tokens: 1 },
    }
    return `data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`
  },
}

const textOf = (content = '') => (typeof content === 'string' ? content : content.map(({ text }) => text).join('\n'))

/** This API joins neighbouring messages of one role, so each block was a message of its own. */
function separate({ role, content }) {
  if (role !== 'user' || typeof content === 'string') return [{ role, content: textOf(content) }]
  return content.map((block) =>
    block.type === 'tool_result' ? { role: 'tool', content: textOf(block.content) } : { role, content: block.text },
  )
}

export const messagesApi = {
  read: ({ tools = [], system, messages }) => ({
    tools: tools.map(({ name, description, input_schema: parameters }) => ({ name, description, parameters })),
    messages: [{ role: 'system', content: textOf(system) }, ...messages.flatMap(separate)],
  }),
  write({ text, calls, tokens }) {
    const blocks = calls?.map(({ id, name, args }) => [
      { type: 'tool_use', id, name, input: {} },
      { type: 'input_json_delta', partial_json: args },
    ]) ?? [
      [
        { type: 'text', text: '' },
        { type: 'text_delta', text },
      ],
    ]
    const events = [
      { type: 'message_start', message: { usage: { input_tokens: tokens ?? 0 } } },
      ...blocks.flatMap(([block, delta], index) => [
        { type: 'content_block_start', index, content_block: block },
        { type: 'content_block_delta', index, delta },
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason: calls ? 'tool_use' : 'end_turn' }, usage: { output_tokens: 1 } },
      { type: 'message_stop' },
    ]
    return events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('')
  },
}
