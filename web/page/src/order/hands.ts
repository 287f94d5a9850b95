import { add, distance, gapTo, mean, nearest, onTable, party, placeAt, pointOf, spotsOf, subtract, unitIn } from '../board/geometry'
import type { Drag, Hands, Touch } from '../board/gestures'
import type { Place, Point, Unit, View } from '../wire'
import type { Draft } from './draft'
import { handlesOf, spotLine, withModelAt } from './handles'

/** In pixels: a finger's reach, and the shorter one that leaves room to put a unit down beside a friend. */
const [reach, shortReach] = [22, 4]

function unitAt(view: View, touch: Touch, within: (unit: Unit) => number): Unit | undefined {
  const near = onTable(view).filter(unit => gapTo([unit], touch.at) <= within(unit) * touch.pixel)
  const unit = unitIn(view, touch.unit) ?? nearest(near, u => gapTo([u], touch.at), Infinity)
  return unitIn(view, unit?.joined) ?? unit
}

/** DraftHands is what taps and drags on the table do to a draft. */
export class DraftHands implements Hands {
  constructor(private readonly draft: Draft, private readonly view: View) {}

  tap(touch: Touch): void {
    const { draft, view } = this
    if (draft.tool) return this.useTool(touch)
    const placing = draft.movable(draft.selected)
    const unit = unitAt(view, touch, u => (placing && (u.side === view.viewer || !this.isTarget(u)) ? shortReach : reach))
    if (unit) this.tapUnit(unit)
    else if (placing) draft.moveTo(touch.at)
    else if (!this.addSpot(touch.at) && !draft.order) draft.clear()
  }

  private isTarget({ id }: Unit): boolean {
    const { draft } = this
    return [...(draft.aim?.targets ?? []), ...draft.choicesFor(draft.selected)].some(choice => choice.order.target === id)
  }

  private tapUnit(unit: Unit): void {
    const { draft } = this
    const { order, selected } = draft
    const enemy = unit.side !== this.view.viewer
    const offered = draft.choicesFor(selected).find(choice => (enemy ? choice.order.target : choice.order.transport) === unit.id)
    if (enemy && order?.to && this.view.turn > 0) draft.edit({ target: order.target === unit.id ? undefined : unit.id })
    else if (enemy && order?.target && this.isTarget(unit)) draft.edit({ target: unit.id })
    else if (offered) draft.choose(offered)
    else if (unit.id !== selected) draft.pick(unit.id)
    else if (!order) draft.clear()
  }

  private addSpot(at: Point): boolean {
    const { draft } = this
    const offered = spotLine(draft)
    if (!offered) return false
    const spot = placeAt(offered.snap(at))
    const spots = draft.order?.spots?.filter(pointOf) ?? []
    const replaced = spots.length < offered.most ? undefined : nearest(spots, place => distance(pointOf(place) ?? at, at), Infinity)
    draft.replace({ ...offered.order, spots: replaced ? spots.map(place => (place === replaced ? spot : place)) : [...spots, spot] })
    return true
  }

  private useTool(touch: Touch): void {
    const { draft } = this
    const { tool, order } = draft
    if (tool === 'measure') return this.measureTo(touch)
    if (!order || !tool) return
    if (tool === 'via') return draft.edit({ via: [...(order.via ?? []), placeAt(touch.at)] })
    if (tool !== 'models') return draft.edit({ [tool]: placeAt(touch.at) })
    const picked = this.handleAt(touch, draft.model ? 10 : reach)
    if (picked) draft.set({ model: Number(picked.label) })
    else if (draft.model) draft.edit(withModelAt(order, draft.model, touch.at))
  }

  private placeOf(touch: Touch): Place {
    const unit = unitAt(this.view, touch, () => shortReach)
    return unit ? { kind: 'unit', unit: unit.id } : placeAt(touch.at)
  }

  private measureTo(touch: Touch): void {
    const { draft } = this
    if (!draft.anchor) return draft.set({ anchor: touch.at, measured: undefined })
    void draft.measure(this.placeOf({ ...touch, at: draft.anchor, unit: undefined }), this.placeOf(touch))
    draft.set({ anchor: undefined })
  }

  private handleAt = (touch: Touch, within: number) => nearest(handlesOf(this.draft), handle => distance(handle.at, touch.at), within * touch.pixel)

  grab(touch: Touch): Drag | undefined {
    const { draft, view } = this
    if (draft.tool === 'measure') return this.dragRuler(touch)
    const ghosts = ghostsOf(draft)
    const ghostGap = draft.tool ? Infinity : gapTo(ghosts, touch.at) / touch.pixel
    const handle = this.handleAt(touch, Math.min(reach, Math.max(ghostGap, 8)))
    if (handle) return this.drag(touch, handle.at, to => draft.edit(handle.moved(to)))
    const unit = unitAt(view, touch, u => (draft.movable(u.joined ?? u.id) ? Math.min(reach, ghostGap) : -1))
    if (!unit || !draft.movable(unit.id)) {
      return ghostGap <= reach && draft.order?.to ? this.drag(touch, mean(spotsOf(ghosts)), to => draft.moveTo(to)) : undefined
    }
    // The camera must not move under the finger, so the focus stays as it is.
    const unitFocus = (draft.tool && draft.toolFocus) || draft.unitFocus
    if (unit.id !== draft.selected) draft.select(unit.id)
    draft.set({ tool: undefined, unitFocus })
    return this.drag(touch, mean(spotsOf(party(view, unit.id))), to => draft.moveTo(to))
  }

  /** A thing keeps its distance from the finger, so that it does not jump, and need not be hidden. */
  private drag(touch: Touch, from: Point, move: (to: Point) => void): Drag {
    const { draft } = this
    const before = draft.order
    draft.set({ dragging: true })
    return {
      move: to => draft.dragging && move(add(to, subtract(from, touch.at))),
      drop: () => draft.drop(),
      cancel: () => {
        draft.set({ dragging: false })
        if (before) draft.replace(before)
        else draft.cancel()
      },
    }
  }

  private dragRuler(touch: Touch): Drag {
    const { draft } = this
    let end = touch.at
    return {
      move: to => {
        end = to
        const label = `${(distance(touch.at, to) / 1000).toFixed(1)}"`
        draft.set({ anchor: undefined, measured: { kind: 'note', text: label, marks: [{ kind: 'ruler', points: [touch.at, to], label }] } })
      },
      drop: () => void draft.measure(this.placeOf(touch), this.placeOf({ at: end, pixel: touch.pixel })),
      cancel: () => draft.set({ measured: undefined }),
    }
  }
}

/** GhostsOf gives the unit in hand where its order would leave it. Ahead of the answer, it follows the finger. */
export function ghostsOf(draft: Draft): Unit[] {
  const { order, table, selected, aim } = draft
  if (!order || !table) return []
  const accepted = draft.lastAccepted && party(draft.lastAccepted.view, selected)
  const units = accepted?.length ? accepted : party(table.view, selected)
  const to = pointOf(order.to)
  const answered = aim?.preview && distance(pointOf(aim.order.to) ?? { x: 0, y: 0 }, to ?? { x: 0, y: 0 }) === 0
  if (!to || answered || units.length === 0) return aim?.preview ? units : []
  const shift = subtract(to, mean(spotsOf(units)))
  return units.map(unit => ({ ...unit, models: unit.models.map(model => ({ ...model, at: add(model.at, shift) })) }))
}
