// Draws one frame of bodies that have been projected.
import { type Camera, clamp } from './camera.ts'
import { colourOf } from './colours.ts'
import type { Body, Layout } from './layout.ts'
import type { Palette } from './orders.ts'

export type Pen = OffscreenCanvasRenderingContext2D

export interface Scene {
  layout: Layout
  camera: Camera
  palette: Palette
  chosen: Body | undefined
  hovered: Body | undefined
  /** How far the ring round the chosen body has spread, from 0 to 1. */
  ripple: number
}

const TURN = 2 * Math.PI
const MAX_RADIUS = 22
const DIMMED = 0.18
const LABEL = { size: 11, height: 15, chars: 12, hoveredChars: 30, canvasPixelsEach: 11_000, fromRadius: 6.5 }
/** With more links than this each is fainter, so that they do not add up to a fog. */
const CLEAR_LINKS = 300
/** This many neighbours of what is chosen can all be named, and joined to it by strong lines. */
const FEW = 16

export function radiusOf({ size, scale }: Body): number {
  return clamp(size * scale * 0.8, 1.4, MAX_RADIUS)
}

/** Where a body's name was written: its middle, its top and half its width. */
export interface Label {
  body: Body
  left: number
  top: number
  half: number
}

export function labelAt(labels: Label[], { x, y }: { x: number; y: number }): Label | undefined {
  return labels.find(({ left, top, half }) => Math.abs(x - left) <= half && y >= top - 2 && y <= top + LABEL.size + 2)
}

export function paint(pen: Pen, scene: Scene): Label[] {
  const { layout, camera, chosen } = scene
  const lit = chosen && new Set([chosen, ...chosen.neighbours])
  const inView = layout.bodies.filter(
    ({ scale, left, top }) =>
      scale > 0 &&
      left > -MAX_RADIUS &&
      top > -MAX_RADIUS &&
      left < camera.width + MAX_RADIUS &&
      top < camera.height + MAX_RADIUS,
  )
  pen.clearRect(0, 0, camera.width, camera.height)
  paintLinks(pen, scene)
  for (const body of inView.toSorted((a, b) => b.depth - a.depth)) {
    pen.globalAlpha = lit ? (lit.has(body) ? 1 : DIMMED) : nearness(body, camera)
    pen.fillStyle = body.hue === undefined ? scene.palette.faint : colourOf(body.hue)
    circle(pen, body, radiusOf(body))
    pen.fill()
  }
  if (chosen?.scale) paintRings(pen, chosen, scene)
  return paintLabels(
    pen,
    scene,
    inView.filter((body) => (lit ? lit.has(body) && (lit.size <= FEW || isNamed(body)) : isNamed(body))),
  )
}

function nearness({ depth }: Body, { distance, radius }: Camera): number {
  return clamp(0.75 - (0.5 * (depth - distance)) / radius, 0.25, 1)
}

function isNamed(body: Body): boolean {
  return body.type === 'tag' || radiusOf(body) >= LABEL.fromRadius
}

function circle(pen: Pen, { left, top }: Body, radius: number): void {
  pen.beginPath()
  pen.arc(left, top, radius, 0, TURN)
}

function paintLinks(pen: Pen, { layout: { links }, palette, chosen }: Scene): void {
  // The thinnest line that the screen has is also far the quickest to draw.
  pen.lineWidth = 1 / pen.getTransform().a
  pen.strokeStyle = palette.faint
  const usual = 0.34 * Math.min(1, Math.sqrt(CLEAR_LINKS / links.length))
  const strong = 0.8 * Math.min(1, Math.sqrt(FEW / (chosen?.neighbours.length ?? 1)))
  for (const { source, target } of links) {
    if (source.scale === 0 || target.scale === 0) continue
    pen.globalAlpha = !chosen ? usual : source === chosen || target === chosen ? strong : usual / 3
    pen.beginPath()
    pen.moveTo(source.left, source.top)
    pen.lineTo(target.left, target.top)
    pen.stroke()
  }
}

function paintRings(pen: Pen, chosen: Body, { palette, ripple }: Scene): void {
  pen.strokeStyle = palette.text
  pen.lineWidth = 1.5
  for (const spread of [0, ripple]) {
    pen.globalAlpha = 1 - spread
    circle(pen, chosen, radiusOf(chosen) + 3 + 24 * spread)
    pen.stroke()
  }
}

/** Labels in order of importance, and leaves out one that would cover another or be cut off. */
function paintLabels(pen: Pen, { palette, camera, chosen, hovered }: Scene, named: Body[]): Label[] {
  const taken: Label[] = []
  const most = (camera.width * camera.height) / LABEL.canvasPixelsEach
  Object.assign(pen, { textAlign: 'center', textBaseline: 'top', lineJoin: 'round', lineWidth: 3 })
  pen.font = `${LABEL.size}px ${palette.font}`
  pen.strokeStyle = palette.background
  pen.fillStyle = palette.text
  for (const body of new Set([hovered, chosen, ...named])) {
    if (!body?.scale || taken.length >= most) continue
    const pointedAt = body === hovered || body === chosen
    const text =
      body.type === 'tag' ? `#${body.label}` : shortened(body.label, pointedAt ? LABEL.hoveredChars : LABEL.chars)
    const half = pen.measureText(text).width / 2 + 4
    const left = clamp(body.left, half, camera.width - half)
    const top = body.top + radiusOf(body) + (body === chosen ? 7 : 4)
    const covers = taken.some(
      (other) => Math.abs(other.top - top) < LABEL.height && Math.abs(other.left - left) < other.half + half,
    )
    if (covers || (left !== body.left && !pointedAt)) continue
    taken.push({ body, left, top, half })
    pen.globalAlpha = pointedAt ? 1 : 0.5 + nearness(body, camera) * (body.type === 'tag' ? 0.5 : 0.25)
    pen.strokeText(text, left, top)
    pen.fillText(text, left, top)
  }
  return taken
}

/** A Latin letter is about half as wide as a Chinese character. */
function shortened(text: string, room: number): string {
  let kept = ''
  for (const char of text) {
    room -= char <= '\u024f' ? 0.5 : 1
    if (room < 0) return `${kept.trimEnd()}…`
    kept += char
  }
  return kept
}
