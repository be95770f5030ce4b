import type { Card } from '../client.ts'

export function WhyNot(_: { card: Card }) {
  return null
}
