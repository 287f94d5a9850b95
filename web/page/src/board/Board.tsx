import type { ComponentChildren } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import { IconButton } from '../ui/Icon'
import type { Mark, Point, Scenery, View } from '../wire'
import { Ground, TerrainLabels } from './Ground'
import { Areas } from './Marks'
import { Pieces } from './Pieces'
import { type Size, viewBox } from './camera'
import { add, inch } from './geometry'
import { Gestures, type Hands, type Surface } from './gestures'
import { type Focus, useCamera } from './useCamera'

interface Props {
  scenery: Scenery
  view: View
  areas: Mark[]
  selected?: number
  /** Lifted is the unit whose ghost is elsewhere. */
  lifted?: number
  ready: string
  focus?: Focus
  hands: Hands
  /** Over draws what changes during a drag, on a layer of its own. It is given the inches in a pixel. */
  over: (px: number) => ComponentChildren
  /** OnArrow reports whether it had a use for the step, which otherwise pans. */
  onArrow: (step: Point) => boolean
  children: ComponentChildren
}

const arrows: Record<string, Point> = { ArrowUp: { x: 0, y: 1 }, ArrowDown: { x: 0, y: -1 }, ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 } }
const zooms: Record<string, number> = { '+': 1.5, '=': 1.5, '-': 1 / 1.5 }

export function Board({ scenery, view, areas, selected, lifted, ready, focus, hands, over, onArrow, children }: Props) {
  const frame = useRef<HTMLDivElement>(null)
  const [size, setSize] = useState<Size>({ width: 360, height: 360 })
  const { camera, look, glide, whole } = useCamera({ x: scenery.map.width, y: scenery.map.depth }, size, focus)
  const surface = useRef<Surface>({ camera, size, hands, look })
  surface.current = { camera, size, hands, look }
  const gestures = useMemo(() => new Gestures(() => surface.current), [])

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize({ width: entry.contentRect.width, height: entry.contentRect.height }))
    if (frame.current) observer.observe(frame.current)
    return () => observer.disconnect()
  }, [])

  const zoom = (by: number) => glide({ ...camera, scale: camera.scale * by })
  const onKeyDown = (event: KeyboardEvent) => {
    const [way, by] = [arrows[event.key], zooms[event.key]]
    if (event.ctrlKey || event.metaKey || event.altKey || !(way || by)) return
    event.preventDefault()
    const step = (length: number) => ({ x: (way?.x ?? 0) * length, y: (way?.y ?? 0) * length })
    if (by) zoom(by)
    else if (!onArrow(step(event.shiftKey ? inch / 4 : inch))) look({ ...camera, at: add(camera.at, step(3 * inch)) })
  }

  const px = 1 / camera.scale
  const box = viewBox(camera, size)
  const ground = useMemo(() => <Ground scenery={scenery} view={view} />, [scenery, view])
  const tints = useMemo(() => <Areas marks={areas} />, [areas])
  const labels = useMemo(() => <TerrainLabels scenery={scenery} px={px} />, [scenery, px])
  const pieces = useMemo(() => <Pieces view={view} px={px} selected={selected} lifted={lifted} ready={ready} />, [view, px, selected, lifted, ready])
  return (
    <div class="board">
      <div
        ref={frame} class="surface" tabIndex={0} role="application" onKeyDown={onKeyDown}
        aria-label="The table. Arrow keys move the chosen unit, or else the view. Plus and minus zoom."
        onPointerDown={gestures.down} onPointerMove={gestures.move} onPointerUp={gestures.up} onPointerCancel={gestures.up} onWheel={gestures.wheel}
      >
        <svg class="table" viewBox={box}>{ground}{tints}{labels}{pieces}</svg>
        <svg class="over" viewBox={box} aria-hidden="true">{over(px)}</svg>
      </div>
      <div class="zoom">
        <span class="fine-pointer">
          <IconButton glyph="plus" label="Zoom in" onClick={() => zoom(1.5)} />
          <IconButton glyph="minus" label="Zoom out" onClick={() => zoom(1 / 1.5)} />
        </span>
        {camera.scale > whole.scale * 1.02 && <IconButton glyph="fit" label="Whole table" onClick={() => glide(whole)} />}
      </div>
      {children}
    </div>
  )
}
