import type { Point } from '../wire'
import { type Camera, type Size, pinned, toTable } from './camera'
import { distance, inch, mean } from './geometry'

/** Touch is where a finger came down. */
export interface Touch {
  at: Point
  /** Pixel is the length on the table of one pixel. */
  pixel: number
  /** Unit is the one whose label was touched. */
  unit?: number
}

export interface Drag {
  move(to: Point): void
  drop(): void
  cancel(): void
}

export interface Hands {
  tap(touch: Touch): void
  /** Grab gives nothing where a drag should pan. */
  grab(touch: Touch): Drag | undefined
}

export interface Surface {
  camera: Camera
  size: Size
  hands: Hands
  look(camera: Camera): void
}

/** A finger wobbles more than a mouse. */
const slop = (event: PointerEvent): number => (event.pointerType === 'mouse' ? 3 : 7)

/** Gestures turns pointers into taps, drags, pans and pinches. */
export class Gestures {
  private readonly pointers = new Map<number, Point>()
  private press?: { pixel: Point; touch: Touch; mayGrab: boolean }
  private drag?: Drag
  private anchor?: { point: Point; spread: number; scale: number }

  constructor(private readonly surface: () => Surface) {}

  down = (event: PointerEvent): void => {
    const { camera, size } = this.surface()
    const pixel = pixelOf(event)
    const unit = Number((event.target as Element).closest('[data-unit]')?.getAttribute('data-unit')) || undefined
    ;(event.currentTarget as Element).setPointerCapture(event.pointerId)
    this.pointers.set(event.pointerId, pixel)
    this.drag?.cancel()
    this.drag = undefined
    const touch = { at: toTable(camera, size, pixel), pixel: inch / camera.scale, unit }
    this.press = this.pointers.size === 1 ? { pixel, touch, mayGrab: event.button === 0 } : undefined
    this.setAnchor()
  }

  move = (event: PointerEvent): void => {
    if (!this.pointers.has(event.pointerId)) return
    const { camera, size, hands, look } = this.surface()
    const pixel = pixelOf(event)
    this.pointers.set(event.pointerId, pixel)
    if (this.press) {
      if (distance(pixel, this.press.pixel) < slop(event)) return
      this.drag = this.press.mayGrab ? hands.grab(this.press.touch) : undefined
      this.press = undefined
    }
    if (this.drag) this.drag.move(toTable(camera, size, pixel))
    else if (this.anchor) look(pinned(this.anchor.point, this.middle(), (this.anchor.scale * this.spread()) / this.anchor.spread, size))
  }

  up = (event: PointerEvent): void => {
    if (!this.pointers.delete(event.pointerId)) return
    if (event.type === 'pointercancel') this.drag?.cancel()
    else if (this.drag) this.drag.drop()
    else if (this.press?.mayGrab) this.surface().hands.tap(this.press.touch)
    this.press = this.drag = undefined
    this.setAnchor()
  }

  wheel = (event: WheelEvent): void => {
    event.preventDefault()
    const { camera, size, look } = this.surface()
    const pixel = pixelOf(event)
    // A pinch on a trackpad comes as a finer wheel with Ctrl.
    look(pinned(toTable(camera, size, pixel), pixel, camera.scale * Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), size))
  }

  private middle = (): Point => mean([...this.pointers.values()])

  private spread(): number {
    const [a, b] = this.pointers.values()
    return a && b ? Math.max(distance(a, b), 1) : 1
  }

  private setAnchor(): void {
    const { camera, size } = this.surface()
    this.anchor = this.pointers.size ? { point: toTable(camera, size, this.middle()), spread: this.spread(), scale: camera.scale } : undefined
  }
}

function pixelOf(event: MouseEvent): Point {
  const box = (event.currentTarget as Element).getBoundingClientRect()
  return { x: event.clientX - box.left, y: event.clientY - box.top }
}
