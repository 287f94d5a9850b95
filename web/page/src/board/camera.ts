import type { Point } from '../wire'
import { bounds, clamp, inch } from './geometry'

export interface Size {
  width: number
  height: number
}

/** Camera looks at a point, with so many pixels to the inch. */
export interface Camera {
  at: Point
  scale: number
}

const closest = 90
const margin = 10

export function fit(points: Point[], size: Size, border = 0): Camera {
  const { min, max } = bounds(points)
  const scale = Math.min((size.width - 2 * margin) / (max.x - min.x + 2 * border), (size.height - 2 * margin) / (max.y - min.y + 2 * border)) * inch
  return { at: { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2 }, scale: clamp(scale, 1, closest) }
}

/** Confine keeps the table in sight, with a little room to spare round its edges. */
export function confine(camera: Camera, corner: Point, size: Size): Camera {
  const scale = clamp(camera.scale, fit([{ x: 0, y: 0 }, corner], size).scale, closest)
  const along = (at: number, length: number, pixels: number) => {
    const half = Math.min(((pixels / 2 - 56) / scale) * inch, length / 2)
    return clamp(at, half, length - half)
  }
  return { scale, at: { x: along(camera.at.x, corner.x, size.width), y: along(camera.at.y, corner.y, size.height) } }
}

export const toTable = ({ at, scale }: Camera, size: Size, pixel: Point): Point => ({
  x: at.x + ((pixel.x - size.width / 2) / scale) * inch,
  y: at.y - ((pixel.y - size.height / 2) / scale) * inch,
})

/** Pinned gives the camera of a scale that shows a point of the table at a pixel. */
export const pinned = (point: Point, pixel: Point, wanted: number, size: Size): Camera => {
  const scale = Math.min(wanted, closest)
  return { scale, at: toTable({ at: point, scale }, size, { x: size.width - pixel.x, y: size.height - pixel.y }) }
}

export function shows(camera: Camera, size: Size, point: Point): boolean {
  const reach = (pixels: number) => (pixels / 2 / camera.scale) * inch
  return Math.abs(point.x - camera.at.x) < reach(size.width) && Math.abs(point.y - camera.at.y) < reach(size.height)
}

export function viewBox(camera: Camera, size: Size): string {
  const corner = toTable(camera, size, { x: 0, y: 0 })
  return `${corner.x / inch} ${-corner.y / inch} ${size.width / camera.scale} ${size.height / camera.scale}`
}
