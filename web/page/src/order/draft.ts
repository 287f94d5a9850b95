import { backOff, passing, sleep } from '../api'
import { mean, party, placeAt, pointOf, spotsOf } from '../board/geometry'
import type { Focus } from '../board/useCamera'
import { complain } from '../ui/toast'
import type { Aim, Choice, Event, Hint, Look, Order, Place, Point, Preview, Table, Target } from '../wire'

/** Host is what a draft needs of the screen. */
export interface Host {
  readonly table: Table | undefined
  ask<Out>(question: string, about: object): Promise<Out>
  redraw(): void
}

/** Tool is what a tap on the table sets, where that is not the unit's destination. */
export type Tool = 'via' | 'models' | 'face' | 'prisoner_to' | 'consolidate' | 'from' | 'measure'

/** The least time between questions during a drag. */
const restBetween = 50

export const unitOf = (order: Order | undefined): number | undefined => order?.units?.[0]

/** Draft is the unit in hand and the order being made for it. All that it knows of the rules, it asks. */
export class Draft {
  selected?: number
  look?: Look
  overlay = ''
  order?: Order
  /** Why is the reason for an order that is a hint, until that is changed. */
  why?: string
  /** Aim is the latest answer. It is about order once fresh is set. */
  aim?: Aim
  fresh = false
  /** LastAccepted keeps the unit's shape on the screen while a later order is refused. */
  lastAccepted?: Preview
  dragging = false
  tool?: Tool
  /** Model is the one picked with the models tool. */
  model?: number
  measured?: Event
  /** Anchor is the first end of a measurement. */
  anchor?: Point
  /** The unit's focus lasts while it is in hand, and the tool's while that is. */
  unitFocus?: Focus
  toolFocus?: Focus

  /** Ways are the orders to try, in turn. */
  private ways: Order[] = []
  /** Pinned says that the player picked the verb, so a long drag must not change it. */
  private pinned = false
  private asking = false
  private rating = false
  /** Rated are the targets of a recent position. Their odds take longer than its preview. */
  private rated: Target[] = []

  constructor(private readonly host: Host) {}

  get table(): Table | undefined {
    return this.host.table
  }

  choicesFor = (unit: number | undefined): Choice[] => this.table?.choices.filter(choice => unitOf(choice.order) === unit) ?? []

  movable = (unit: number | undefined): boolean => unit !== undefined && this.choicesFor(unit).some(choice => choice.movable)

  get targets(): Target[] {
    return this.aim?.targets.map(target => ({ ...target, odds: this.rated.find(({ order }) => order.target === target.order.target && order.verb === target.order.verb)?.odds })) ?? []
  }

  get confirmable(): Order | undefined {
    return this.fresh && !this.dragging && this.aim?.preview ? this.aim.order : undefined
  }

  /** Centre is where the unit in hand is going, or else where it stands. */
  get centre(): Point | undefined {
    const view = this.aim?.preview?.view ?? this.table?.view
    const spots = view ? spotsOf(party(view, this.selected)) : []
    return ((!this.fresh || !this.aim?.preview) && pointOf(this.order?.to)) || (spots.length ? mean(spots) : undefined)
  }

  set(change: Partial<Pick<Draft, 'tool' | 'model' | 'measured' | 'anchor' | 'unitFocus' | 'toolFocus' | 'dragging'>>): void {
    Object.assign(this, change)
    this.host.redraw()
  }

  cancel = (): void => {
    this.order = this.why = this.aim = this.lastAccepted = this.tool = this.model = this.measured = this.anchor = undefined
    this.ways = []
    this.rated = []
    this.pinned = this.dragging = this.fresh = false
    this.host.redraw()
  }

  clear = (): void => {
    this.selected = this.look = this.unitFocus = undefined
    this.cancel()
  }

  select(unit: number): void {
    this.clear()
    this.selected = unit
    this.show(this.movable(unit) ? 'reach' : '')
  }

  /** Pick selects a unit and, where the table is too small on the screen to move it with any care, closes in. */
  pick(unit: number): void {
    this.select(unit)
    const points = this.table ? spotsOf(party(this.table.view, unit)) : []
    this.unitFocus = { points, closeUp: this.movable(unit) ? { inches: 15, below: 6 } : undefined }
  }

  show(overlay: string): void {
    const unit = this.selected
    const placed = this.table !== undefined && party(this.table.view, unit).length > 0
    this.overlay = overlay
    this.host.ask<Look>('look', { unit, overlay: placed ? overlay : '' }).then(look => {
      if (this.selected === unit && this.overlay === overlay) this.look = look
      this.host.redraw()
    }, complain)
    this.host.redraw()
  }

  /** Choose takes up an offered order. A unit that has been put somewhere keeps that place. */
  choose({ order, movable }: Choice): void {
    const [unit, was] = [unitOf(order), this.order]
    if (unit && unit !== this.selected) this.select(unit)
    this.pinned = true
    this.tool = undefined
    this.try(movable && was && unitOf(was) === unit && pointOf(was.to) ? this.orNoTarget({ ...was, ...order, to: was.to, reserve: order.reserve }) : [order])
  }

  suggest({ order, why }: Hint): void {
    this.clear()
    this.choose({ order, label: '' })
    this.why = why
  }

  edit = (change: Partial<Order>): void => this.order && this.try([{ ...this.order, ...change }])

  replace = (order: Order): void => this.try([order])

  private orNoTarget = (order: Order): Order[] => (order.target ? [order, { ...order, target: undefined, weapons: undefined }] : [order])

  /** MoveTo tries each way that the unit can move, the gentlest first. */
  moveTo(at: Point): void {
    const offered = this.choicesFor(this.selected).filter(choice => choice.movable).map(choice => choice.order)
    const moving = this.order?.to ? this.order : undefined
    const to: Place = placeAt(at)
    const ways = moving && this.pinned ? [moving] : offered.map(order => ({ ...moving, ...order, reserve: order.reserve }))
    this.pinned &&= moving !== undefined
    this.try(ways.flatMap(way => this.orNoTarget({ ...way, to, models: undefined, prisoner_to: undefined, as_far_as_it_can: undefined })))
  }

  refresh = (): void => (this.order ? this.try([this.order]) : this.host.redraw())

  drop(): void {
    this.dragging = false
    if (this.ways.length) this.try(this.ways)
  }

  private try(ways: Order[]): void {
    // Until the answer comes, the verb that was last accepted is the best guess.
    this.order = ways.find(way => way.verb === this.order?.verb) ?? ways[0]
    this.ways = [...ways]
    this.why = undefined
    this.fresh = false
    this.host.redraw()
    void this.keepAsking()
  }

  /** One question is in flight at a time, and it is always about the latest position. */
  private async keepAsking(): Promise<void> {
    if (this.asking) return
    this.asking = true
    for (let failures = 0; this.ways.length && !this.fresh; ) {
      const [ways, unit, rest] = [this.ways, this.selected, sleep(restBetween)]
      try {
        const aim = await this.host.ask<Aim>('aim', { orders: ways, settled: !this.dragging })
        if (this.ways.length && unit === this.selected) [this.aim, this.lastAccepted] = [aim, aim.preview ?? this.lastAccepted]
        if (ways === this.ways) [this.order, this.fresh] = [aim.order, true]
        this.host.redraw()
        void this.keepRating()
        if (this.dragging) await rest
      } catch (error) {
        if (failures === 0) complain(error)
        if (passing(error)) await backOff(failures++)
        else this.cancel()
      }
    }
    this.asking = false
  }

  private async keepRating(): Promise<void> {
    if (this.rating) return
    this.rating = true
    for (let asked: Aim | undefined; this.aim?.targets.length && this.aim !== asked; ) {
      asked = this.aim
      // Without an answer the targets are shown with no odds.
      const rated = await this.host.ask<Target[]>('odds', { order: asked.order }).catch(() => [])
      if (unitOf(this.aim?.order) === unitOf(asked.order)) this.rated = rated
      this.host.redraw()
      if (this.dragging) await sleep(2 * restBetween)
    }
    this.rating = false
  }

  async measure(from: Place, to: Place): Promise<void> {
    await this.host.ask<Event>('measure', { from, to }).then(measured => this.tool === 'measure' && this.set({ measured }), complain)
  }
}
