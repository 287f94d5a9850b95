import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { stillness } from '../theme'
import type { Point } from '../wire'
import { type Camera, type Size, confine, fit, shows } from './camera'
import { inch } from './geometry'

/** Focus asks for points to be brought into sight. */
export interface Focus {
  points: Point[]
  /** CloseUp zooms to so many inches round the points, for as long as the focus lasts, if there are fewer than below pixels to the inch. */
  closeUp?: { inches: number; below: number }
}

const glideTime = 250

export function useCamera(corner: Point, size: Size, focus: Focus | undefined) {
  const [chosen, choose] = useState<Camera>()
  const whole = fit([{ x: 0, y: 0 }, corner], size)
  const camera = confine(chosen ?? whole, corner, size)
  const gliding = useRef(0)
  const beforeCloseUp = useRef<Camera>(undefined)

  const look = (next: Camera | undefined) => {
    cancelAnimationFrame(gliding.current)
    choose(next)
  }
  const glide = (wanted: Camera) => {
    const [to, began] = [confine(wanted, corner, size), performance.now()]
    const step = () => {
      const time = stillness.matches ? 1 : (performance.now() - began) / glideTime
      // The whole table is left unchosen, so that it fits again when the screen turns.
      if (time >= 1) return look(to.scale > whole.scale ? to : undefined)
      const mix = (a: number, b: number) => a + (b - a) * (1 - (1 - time) ** 2)
      look({ scale: mix(camera.scale, to.scale), at: { x: mix(camera.at.x, to.at.x), y: mix(camera.at.y, to.at.y) } })
      gliding.current = requestAnimationFrame(step)
    }
    step()
  }

  useLayoutEffect(() => {
    const { points = [], closeUp } = focus ?? {}
    if (closeUp && points.length && camera.scale < closeUp.below) {
      beforeCloseUp.current ??= camera
      return glide(fit(points, size, closeUp.inches * inch))
    }
    const from = (!closeUp && beforeCloseUp.current) || camera
    if (!closeUp) beforeCloseUp.current = undefined
    if (points.some(point => !shows(from, size, point))) {
      const wanted = fit(points, size, 4 * inch)
      glide({ ...wanted, scale: Math.min(wanted.scale, from.scale) })
    } else if (from !== camera) glide(from)
  }, [focus])

  return { camera, look, glide, whole }
}
