// Runs the map on a canvas. It draws only while something moves.
import { Camera } from './camera.ts'
import { type Body, Layout } from './layout.ts'
import type { Order, Palette, Report, Viewport } from './orders.ts'
import { type Label, labelAt, paint, type Pen, radiusOf } from './paint.ts'

const FRAME_MS = 1000 / 60
const SPIN_FRAME_MS = 1000 / 30
/** Radians in a millisecond, and for a pixel dragged. */
const SPIN_SPEED = 0.00011
const ORBIT_SPEED = 0.006
const RIPPLE_MS = 700
const LAYOUT_MS_A_FRAME = 10
/** In pixels: how far a click may slip, and how far it may miss. */
const CLICK_SLIP = 4
const REACH = 5

interface Grip {
  x: number
  y: number
  body: Body | undefined
  dragged: boolean
}

export class Sky {
  readonly #pen: Pen
  readonly #report: (report: Report) => void
  readonly #layout = new Layout()
  readonly #camera = new Camera()
  readonly #on = { visible: false, spin: false }
  #palette: Palette | undefined
  #chosen: Body | undefined
  #hovered: Body | undefined
  #grip: Grip | undefined
  #labels: Label[] = []
  #chosenAt = -Infinity
  #drawnAt = -Infinity
  #timer: ReturnType<typeof setTimeout> | undefined

  constructor(canvas: OffscreenCanvas, report: (report: Report) => void) {
    this.#pen = canvas.getContext('2d') as Pen
    this.#report = report
  }

  obey(order: Order): void {
    if (order.type === 'move' && !this.#grip) return this.#hover(this.#bodyAt(order))
    if (order.type === 'leave') return this.#hover(undefined)
    this.#apply(order)
    this.#drawWithin(FRAME_MS)
  }

  #apply(order: Order): void {
    switch (order.type) {
      case 'graph':
        this.#layout.load(order.graph)
        this.#chosen = this.#layout.find(this.#chosen)
        this.#hovered = this.#layout.find(this.#hovered)
        return
      case 'viewport':
        return this.#resize(order.viewport)
      case 'palette':
        this.#palette = order.palette
        return
      case 'visible':
      case 'spin':
        this.#on[order.type] = order.on
        return
      case 'choose':
        this.#chosen = this.#layout.find(order.choice)
        this.#chosenAt = this.#chosen ? performance.now() : -Infinity
        return
      case 'press':
        this.#grip = { x: order.x, y: order.y, body: this.#bodyAt(order), dragged: false }
        return
      case 'move':
        return this.#grip && this.#drag(this.#grip, order)
      case 'release':
        return this.#release()
      case 'orbit':
        return this.#orbit(order.x, order.y)
      case 'zoom':
        return this.#camera.zoom(order.factor, this.#chosen ?? this.#hovered)
      case 'reset':
        return this.#camera.reset()
    }
  }

  #resize({ width, height, pixelRatio }: Viewport): void {
    Object.assign(this.#camera, { width, height })
    Object.assign(this.#pen.canvas, { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) })
    this.#pen.scale(pixelRatio, pixelRatio)
  }

  #orbit(byLeft: number, byTop: number): void {
    this.#camera.orbit(byLeft * ORBIT_SPEED, byTop * ORBIT_SPEED)
  }

  #drag(grip: Grip, { x, y }: { x: number; y: number }): void {
    if (!grip.dragged && Math.hypot(x - grip.x, y - grip.y) < CLICK_SLIP) return
    if (grip.body?.scale) this.#layout.hold(grip.body, this.#camera.shifted(grip.body, x - grip.x, y - grip.y))
    else this.#orbit(x - grip.x, y - grip.y)
    Object.assign(grip, { x, y, dragged: true })
  }

  #release(): void {
    const { body, dragged = true } = this.#grip ?? {}
    this.#grip = undefined
    if (!dragged) this.#report({ type: 'chosen', choice: body && { type: body.type, key: body.key } })
  }

  #hover(body: Body | undefined): void {
    if (body === this.#hovered) return
    this.#hovered = body
    this.#report({ type: 'hover', over: body !== undefined })
    this.#drawWithin(FRAME_MS)
  }

  /** A tag's name comes first, as it is drawn over the stars. Then the nearest body within reach, then a star's name. */
  #bodyAt({ x, y }: { x: number; y: number }): Body | undefined {
    const named = labelAt(this.#labels, { x, y })?.body
    if (named?.type === 'tag') return named
    const distanceTo = ({ left, top }: Body) => Math.hypot(left - x, top - y)
    const reached = this.#layout.bodies.filter((body) => body.scale > 0 && distanceTo(body) <= radiusOf(body) + REACH)
    return reached.toSorted((a, b) => distanceTo(a) - distanceTo(b))[0] ?? named
  }

  #drawWithin(periodMs: number): void {
    clearTimeout(this.#timer)
    if (this.#on.visible) this.#timer = setTimeout(() => this.#draw(), this.#drawnAt + periodMs - performance.now())
  }

  #draw(): void {
    const [layout, camera, palette] = [this.#layout, this.#camera, this.#palette]
    if (!palette) return
    const now = performance.now()
    const spinning = this.#on.spin && !this.#chosen && !this.#hovered && !this.#grip
    if (spinning) camera.orbit(SPIN_SPEED * Math.min(now - this.#drawnAt, 3 * SPIN_FRAME_MS), 0)
    this.#drawnAt = now
    this.#settle(now + LAYOUT_MS_A_FRAME)
    camera.project(layout.bodies)
    const ripple = Math.min(1, (now - this.#chosenAt) / RIPPLE_MS)
    this.#labels = paint(this.#pen, { layout, camera, palette, chosen: this.#chosen, hovered: this.#hovered, ripple })
    if (!layout.settled || ripple < 1) this.#drawWithin(FRAME_MS)
    else if (spinning) this.#drawWithin(SPIN_FRAME_MS)
  }

  #settle(until: number): void {
    if (this.#layout.settled) return
    do this.#layout.step()
    while (!this.#layout.settled && !this.#grip && performance.now() < until)
    if (!this.#grip) this.#camera.radius = this.#layout.radius
  }
}
