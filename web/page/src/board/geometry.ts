import type { Place, Point, Unit, View } from '../wire'

/** Lengths are in thousandths of an inch, and north is up. The drawing is in inches, with y turned over. */
export const inch = 1000

export const add = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y })

export const subtract = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y })

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y)

export const clamp = (n: number, least: number, most: number): number => Math.min(Math.max(n, least), most)

export function mean(points: Point[]): Point {
  const sum = points.reduce(add, { x: 0, y: 0 })
  return { x: sum.x / points.length, y: sum.y / points.length }
}

export function bounds(points: Point[]): { min: Point; max: Point } {
  const xs = points.map(p => p.x)
  const ys = points.map(p => p.y)
  return { min: { x: Math.min(...xs), y: Math.min(...ys) }, max: { x: Math.max(...xs), y: Math.max(...ys) } }
}

export const above = (points: Point[]): Point => ({ x: mean(points).x, y: bounds(points).max.y })

export const pathLength = (points: Point[]): number => points.reduce((sum, p, i) => sum + distance(p, points[i - 1] ?? p), 0)

export function nearest<T>(items: T[], gap: (item: T) => number, within: number): T | undefined {
  let best: T | undefined
  for (const item of items) {
    const its = gap(item)
    if (its <= within) [best, within] = [item, its]
  }
  return best
}

const grain = 10

export const placeAt = (p: Point): Place => ({ kind: 'point', point: { x: Math.round(p.x / grain) * grain, y: Math.round(p.y / grain) * grain } })

export const pointOf = (place: Place | undefined): Point | undefined =>
  place?.kind === 'point' || place?.kind === 'square' ? (place.point ?? { x: 0, y: 0 }) : undefined

export const xy = (p: Point): string => `${p.x / inch},${-p.y / inch}`

export const line = (points: Point[]): string => `M${points.map(xy).join('L')}`

export const onTable = (view: View): Unit[] => view.units.filter(unit => unit.where === 'table')

export const unitIn = (view: View | undefined, id: number | undefined): Unit | undefined => view?.units.find(unit => unit.id === id)

/** Party is a unit and the characters that have joined it, if it is on the table. */
export const party = (view: View, id: number | undefined): Unit[] => (id ? onTable(view).filter(unit => unit.id === id || unit.joined === id) : [])

export const spotsOf = (units: Unit[]): Point[] => units.flatMap(unit => unit.models.map(model => model.at))

/** GapTo is how far a point is from the nearest of the units' bases. */
export const gapTo = (units: Unit[], at: Point): number =>
  Math.min(...units.flatMap(unit => unit.models.map(model => distance(model.at, at) - (model.hull ? model.hull.length / 2 : (model.radius ?? 0)))))
