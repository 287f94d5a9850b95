import { useState } from 'preact/hooks'
import { inch, pointOf } from '../board/geometry'
import { Field, type Item, Pick, PickSeveral, Stepper } from '../ui/fields'
import { complain } from '../ui/toast'
import type { Choice, Order, Unit, View } from '../wire'
import { capital, inches, unitLabel } from '../words'
import table from './controls.json'
import type { Draft, Host } from './draft'

/** Control is how one of an order's options is given. A Go test holds the table to every option that chat has. */
export interface Control {
  kind: string
  label: string
  field?: string
  hint?: string
  words?: string[]
}

const controls: Record<string, Control> = table

export const controlsFor = (names: string[] | undefined): Control[] => (names ?? []).flatMap(name => controls[name] ?? [])

interface Props {
  control: Control
  draft: Draft
  order: Order
  view: View
  host: Host
}

const none: Item<undefined> = [undefined, 'None']

const units = (view: View, keep: (unit: Unit) => boolean): Item<number>[] =>
  view.units.filter(unit => unit.where !== 'destroyed' && keep(unit)).map(unit => [unit.id, unitLabel(unit)])

const friends = (view: View) => units(view, unit => unit.side === view.viewer)

const enemies = (view: View) => units(view, unit => unit.side !== view.viewer && unit.where === 'table' && !unit.joined)

function Destination({ control, draft, order, host }: Props) {
  const [places, setPlaces] = useState<Choice[]>()
  if (!order.to) return null
  return (
    <Field label={control.label}>
      {places?.map(place => <button key={place.label} onClick={() => draft.replace(place.order)}>{place.label} <small>{place.detail}</small></button>)}
      {!places && <button onClick={() => host.ask<Choice[]>('places', { order }).then(setPlaces, complain)}>List some</button>}
      {pointOf(order.to) && order.verb === 'deploy' && <button onClick={() => draft.edit({ to: { kind: 'auto' } })}>Pick for me</button>}
    </Field>
  )
}

function Escort({ control, draft, order, view }: Props) {
  const prisoners = view.objectives.filter(objective => objective.owner || objective.carried).map(({ id }): Item<string> => [id, id])
  if (prisoners.length === 0) return null
  return (
    <PickSeveral label={control.label} items={prisoners} values={order.escort?.prisoners ?? []} onPick={picked => draft.edit({ escort: { prisoners: picked } })}>
      <button aria-pressed={order.escort?.none === true} onClick={() => draft.edit({ escort: { none: !order.escort?.none }, prisoner_to: undefined })}>Nobody</button>
    </PickSeveral>
  )
}

function Traps({ control, draft, order, view }: Props) {
  const traps = order.trap ? [order.trap, ...(order.more_traps ?? [])] : []
  const set = ([trap, ...more]: number[]) => draft.edit({ trap, more_traps: more })
  return (
    <Field label={control.label}>
      {enemies(view).map(([id, label]) => {
        const times = traps.filter(victim => victim === id).length
        return <button key={id} aria-pressed={times > 0} onClick={() => set([...traps, id])}>{label}{times > 1 && ` ×${times}`}</button>
      })}
      {traps.length > 0 && <button onClick={() => set([])}>None</button>}
    </Field>
  )
}

export function Option(props: Props) {
  const { control: { kind, label, field = '', words = [] }, draft, order, view } = props
  const value: unknown = order[field as keyof Order]
  const set = (picked: unknown) => draft.edit({ [field]: picked })
  switch (kind) {
    case 'units':
      return (
        <PickSeveral label={label} items={friends(view)} values={order.units ?? []} onPick={picked => draft.edit({ units: picked, all: false })}>
          {order.verb !== 'vanish' && <button aria-pressed={order.all === true} onClick={() => draft.edit({ units: [], all: true })}>All that can</button>}
        </PickSeveral>
      )
    case 'destination':
      return <Destination {...props} />
    case 'enemy':
      return <Pick label={label} items={[none, ...enemies(view)]} value={order.target} onPick={target => draft.edit({ target })} />
    case 'traps':
      return <Traps {...props} />
    case 'weapons': {
      const names = new Set(draft.look?.card.sheet?.groups.flatMap(group => group.weapons ?? []).map(weapon => weapon.name))
      return <PickSeveral label={label} items={[...names].map(name => [name, name])} values={order.weapons ?? []} onPick={weapons => draft.edit({ weapons })} />
    }
    case 'escort':
      return <Escort {...props} />
    case 'rally':
      return <Stepper label={label} value={order.rally ?? 0} onStep={rally => draft.edit({ rally })} />
    case 'drag': {
      const shown = order.drag === undefined ? 'All it can' : inches(order.drag)
      return <Stepper label={label} least={-1} value={(order.drag ?? -inch) / inch} shown={shown} onStep={n => draft.edit({ drag: n < 0 ? undefined : n * inch })} />
    }
    case 'friend':
      return <Pick<unknown> label={label} items={[none, ...friends(view).filter(([id]) => !order.units?.includes(id))]} value={value} onPick={set} />
    case 'flag':
      return <Pick label={label} items={words.map((word, i) => [i > 0, word])} value={value === true} onPick={set} />
    case 'word':
      return <Pick<unknown> label={label} items={[[undefined, 'As it is'], ...words.map((word): Item<string> => [word, capital(word.replace('-', ' '))])]} value={value} onPick={set} />
    default:
      return null
  }
}
