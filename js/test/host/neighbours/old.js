// Stands for another memory plugin, which registers `remember` for every agent.
export const inject = ['tools']

export function apply(ctx) {
  ctx.tools.register({
    name: 'remember',
    description: 'The old tool.',
    parameters: { type: 'object' },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
    execute: async () => 'Saved by the old plugin.',
  })
}
