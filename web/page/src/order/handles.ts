import { distance, placeAt, pointOf, unitIn } from '../board/geometry'
import type { Order, Point } from '../wire'
import type { Draft } from './draft'

/** Handle is a point of an order that can be dragged by itself. */
export interface Handle {
  at: Point
  label: string
  moved(to: Point): Partial<Order>
}

const placeLabels = { face: 'face', consolidate: 'then', from: 'enter' } as const

/** SpotLine is where the spots on offer lie, and how many an order takes. A spot slides along that line. */
export function spotLine(draft: Draft): { order: Order; ends: Point[]; most: number; snap(at: Point): Point } | undefined {
  for (const { order, span = [] } of draft.table?.choices ?? []) {
    const [west, east] = span
    if (west && east && order.spots) return { order, ends: span, most: order.spots.length, snap: at => ({ x: Math.min(Math.max(at.x, west.x), east.x), y: west.y }) }
  }
  return undefined
}

export const withModelAt = (order: Order, model: number, to: Point): Partial<Order> => ({
  models: [...(order.models ?? []).filter(spot => spot.model !== model), { model, at: placeAt(to) }],
})

export function handlesOf(draft: Draft): Handle[] {
  const { order, table } = draft
  if (!order || !table) return []
  if (draft.tool === 'models') {
    return (unitIn(draft.lastAccepted?.view, draft.selected)?.models ?? []).map(model => ({
      at: pointOf(order.models?.find(spot => spot.model === model.number)?.at) ?? model.at,
      label: String(model.number),
      moved: to => withModelAt(order, model.number, to),
    }))
  }
  const handles: Handle[] = []
  const add = (at: Point | undefined, label: string, moved: Handle['moved']) => at && handles.push({ at, label, moved })
  order.via?.forEach((place, i) => add(pointOf(place), String(i + 1), to => ({ via: order.via?.with(i, placeAt(to)) })))
  order.spots?.forEach((place, i) => {
    const at = pointOf(place)
    add(at, String(i + 1), to => ({ spots: order.spots?.with(i, placeAt(spotLine(draft)?.snap(to) ?? to)) }))
  })
  for (const field of ['face', 'consolidate', 'from'] as const) add(pointOf(order[field]), placeLabels[field], to => ({ [field]: placeAt(to) }))
  const [escorted] = escortedBy(draft)
  add(pointOf(order.prisoner_to) ?? escorted?.at, escorted?.id ?? 'prisoner', to => ({ prisoner_to: placeAt(to) }))
  return handles
}

/** EscortedBy gives the objectives that the order would move, where it would leave them. */
export const escortedBy = ({ aim, table }: Draft) =>
  aim?.preview?.view.objectives.filter(after => table?.view.objectives.some(before => before.id === after.id && distance(before.at, after.at) > 0)) ?? []
