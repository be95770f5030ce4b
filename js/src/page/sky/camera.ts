// A camera that orbits a point, with perspective.

export interface Point {
  x: number
  y: number
  z: number
}

/** Where a point is on the canvas. Scale is pixels for a unit there, and 0 behind the camera. */
export interface Projection {
  left: number
  top: number
  depth: number
  scale: number
}

const MAX_PITCH = 1.25
/** Shares of the distance at rest: about eight times nearer, and three times further. */
const NEAREST = 0.12
const FURTHEST = 3.2
/** In radii of the cloud. */
const DISTANCE_AT_REST = 2.6
const NEAR_PLANE = 0.05
/** How much of the canvas's shorter side the cloud's radius takes at rest. */
const FILL = 0.46
/** On a wide canvas the cloud is spread sideways, by this much at most. */
const MAX_SPREAD = 2.2

export class Camera {
  /** The radius of the cloud that is looked at. */
  radius = 1
  width = 0
  height = 0
  #yaw = 0
  #pitch = 0
  #range = 1
  #target: Point = { x: 0, y: 0, z: 0 }

  constructor() {
    this.reset()
  }

  get distance(): number {
    return this.radius * DISTANCE_AT_REST * this.#range
  }

  get #spread(): number {
    return clamp(this.width / this.height, 1, MAX_SPREAD)
  }

  reset(): void {
    this.#yaw = 0.5
    this.#pitch = 0.3
    this.#range = 1
    this.#target = { x: 0, y: 0, z: 0 }
  }

  orbit(yaw: number, pitch: number): void {
    this.#yaw += yaw
    this.#pitch = clamp(this.#pitch + pitch, -MAX_PITCH, MAX_PITCH)
  }

  /** Going in closes on a point, if one is given, and going out returns to the middle. */
  zoom(factor: number, toward: Point = this.#target): void {
    this.#range = clamp(this.#range / factor, NEAREST, FURTHEST)
    const goal = factor > 1 ? toward : { x: 0, y: 0, z: 0 }
    const kept = Math.min(factor, 1 / factor) ** 2
    const mix = (axis: keyof Point) => goal[axis] + (this.#target[axis] - goal[axis]) * kept
    this.#target = { x: mix('x'), y: mix('y'), z: mix('z') }
  }

  project(points: (Point & Projection)[]): void {
    const { right, down, ahead } = this.#axes()
    const focalLength = FILL * DISTANCE_AT_REST * Math.min(this.width, this.height)
    const [across, along, inward] = [right, down, ahead].map((axis) => dot(this.#target, axis)) as [
      number,
      number,
      number,
    ]
    for (const point of points) {
      point.depth = dot(point, ahead) - inward + this.distance
      point.scale = point.depth > this.radius * NEAR_PLANE ? focalLength / point.depth : 0
      point.left = this.width / 2 + (dot(point, right) - across) * point.scale * this.#spread
      point.top = this.height / 2 + (dot(point, down) - along) * point.scale
    }
  }

  /** Gives where a point must be to show some pixels further on, at the same depth. */
  shifted(point: Point & Projection, byLeft: number, byTop: number): Point {
    const { right, down } = this.#axes()
    const moved = (axis: keyof Point) =>
      point[axis] + ((right[axis] * byLeft) / this.#spread + down[axis] * byTop) / point.scale
    return { x: moved('x'), y: moved('y'), z: moved('z') }
  }

  #axes(): Record<'right' | 'down' | 'ahead', Point> {
    const [sinYaw, cosYaw] = [Math.sin(this.#yaw), Math.cos(this.#yaw)]
    const [sinPitch, cosPitch] = [Math.sin(this.#pitch), Math.cos(this.#pitch)]
    return {
      right: { x: cosYaw, y: 0, z: -sinYaw },
      down: { x: -sinYaw * sinPitch, y: cosPitch, z: -cosYaw * sinPitch },
      ahead: { x: sinYaw * cosPitch, y: sinPitch, z: cosYaw * cosPitch },
    }
  }
}

function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y + a.z * b.z
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high)
}
