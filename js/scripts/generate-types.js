// Writes src/generated/ from core: the types of its operations, and its glossary.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { compile } from 'json-schema-to-typescript'
import { compileModule, Instance } from '../src/core/instance.ts'

const object = (properties, description) => ({
  type: 'object',
  description,
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
})

const core = new Instance(await compileModule())

function ask(op) {
  const { result, error } = core.call(JSON.stringify({ op }))
  if (error) throw new Error(error.message)
  return result
}

function write(name, source) {
  const target = join(import.meta.dirname, '../src/generated', name)
  mkdirSync(join(target, '..'), { recursive: true })
  writeFileSync(
    `${target}.${process.pid}`,
    `// Generated from core by scripts/generate-types.js. Do not edit.\n${source}`,
  )
  renameSync(`${target}.${process.pid}`, target)
}

const operations = ask('describe').map(({ name, description, input, output }) => [
  name,
  object({ input, output }, description),
])
write('operations.ts', await compile(object(Object.fromEntries(operations)), 'Operations', { bannerComment: '' }))
write('glossary.ts', `export const GLOSSARY = ${JSON.stringify(ask('glossary'), null, 2)} as const\n`)
