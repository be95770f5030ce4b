// Core reads only both ends of a tool call's texts, so the middle of a huge one is not carried to it.
import { toJson } from '../core/core.ts'
import type { ToolCall } from './types.ts'

const EDGE_CHARS = 65_536

export function readableCall({ tool, args, output }: ToolCall) {
  return { tool, args: bothEnds(args), output: bothEnds(output) }
}

function bothEnds(value: unknown): string {
  const text = typeof value === 'string' ? value : toJson(value ?? '')
  const ends = text.length > 2 * EDGE_CHARS ? `${text.slice(0, EDGE_CHARS)}\n${text.slice(-EDGE_CHARS)}` : text
  return ends.toWellFormed()
}
