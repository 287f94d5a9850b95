import { badgeIcon, iconFile, shade, theme } from '../theme'
import type { Model, Objective, Point, Unit, View } from '../wire'
import { capital, condition, unitLabel } from '../words'
import { type Part, Tag, tagHeight, tagWidth } from './Tag'
import { bounds, inch, onTable, party, spotsOf, xy } from './geometry'

/** No base is drawn smaller than this many pixels in radius, and none under the second has an icon. */
const [leastRadius, iconRadius] = [4, 5.5]

const radiusOf = (model: Model, px: number): number => Math.max((model.hull ? model.hull.width / 2 : (model.radius ?? 0)) / inch, leastRadius * px)

const moved = (at: Point) => ({ transform: `translate(${at.x / inch}px,${-at.y / inch}px)` })

function Figure({ model, unit, px, leads }: { model: Model; unit: Unit; px: number; leads: boolean }) {
  const r = radiusOf(model, px)
  const half = model.hull ? model.hull.length / inch / 2 : r
  const icon = theme.roles[model.role ?? '']
  return (
    <g class="model" style={moved(model.at)}>
      <g transform={`rotate(${unit.facing})`}>
        {leads && <path class="base" d={`M${-r * 0.6},${-half * 0.9}L0,${-half - Math.min(r * 0.8, 0.6)}L${r * 0.6},${-half * 0.9}z`} />}
        {model.hull && <rect class="base" x={-r} y={-half} width={2 * r} height={2 * half} rx={r / 5} />}
      </g>
      {!model.hull && <rect class="base" x={-r} y={-r} width={2 * r} height={2 * r} rx={unit.side === 'red' ? r * 0.45 : r} />}
      {icon && r / px >= iconRadius && <image href={iconFile(icon)} x={-r * 0.7} y={-r * 0.7} width={r * 1.4} height={r * 1.4} />}
      {model.injuries ? <circle class="injury" cx={r * 0.7} cy={-r * 0.7} r={Math.min(r * 0.4, 0.3)} /> : null}
    </g>
  )
}

export function Figures({ unit, px }: { unit: Unit; px: number }) {
  return (
    <g fill={shade(unit.side, unit.joined ?? unit.id)}>
      {unit.models.map((model, i) => <Figure key={model.number} model={model} unit={unit} px={px} leads={i === 0 && !unit.joined} />)}
    </g>
  )
}

function partsOf(unit: Unit, view: View): Part[] {
  return [
    String(unit.id),
    ...(unit.acted ? [{ icon: 'check-bold' }] : []),
    ...(unit.suppression ? [{ icon: 'chevron-double-down' }, String(unit.suppression)] : []),
    ...(unit.badges ?? []).map(badge => ({ icon: badgeIcon(badge.icon) })),
    ...(view.units.some(rider => rider.carrier === unit.id && rider.where === 'embarked') ? [{ icon: 'account-group' }] : []),
  ]
}

interface Box {
  at: Point
  half: Point
}

const overlap = (a: Box, b: Box): number =>
  Math.max(0, a.half.x + b.half.x - Math.abs(a.at.x - b.at.x)) * Math.max(0, a.half.y + b.half.y - Math.abs(a.at.y - b.at.y))

function boxOf(units: Unit[], px: number): Box {
  const { min, max } = bounds(spotsOf(units))
  const r = Math.max(...units.flatMap(unit => unit.models.map(model => (model.hull ? model.hull.length / 2 : radiusOf(model, px) * inch))))
  return { at: { x: (min.x + max.x) / 2, y: (min.y + max.y) / 2 }, half: { x: (max.x - min.x) / 2 + r, y: (max.y - min.y) / 2 + r } }
}

/** Beside finds room for a label. It prefers the south, where a finger on it leaves the unit in sight. */
function beside(own: Box, parts: Part[], taken: Box[], px: number, view: View): Point {
  const half = { x: (tagWidth(parts) / 2 + 2) * px * inch, y: (tagHeight / 2 + 2) * px * inch }
  const table = { at: { x: view.map.width / 2, y: view.map.depth / 2 }, half: { x: view.map.width / 2, y: view.map.depth / 2 } }
  const ways = [[0, -1], [0, 1], [1, 0], [-1, 0]] as const
  const tried = ways.map(([dx, dy]) => ({ half, at: { x: own.at.x + dx * (own.half.x + half.x), y: own.at.y + dy * (own.half.y + half.y) } }))
  const cost = (box: Box) => Math.round(taken.reduce((sum, other) => sum + overlap(box, other), 0) + Math.max(0, 4 * half.x * half.y - overlap(box, table)))
  const best = tried.reduce((a, b) => (cost(b) < cost(a) ? b : a))
  taken.push(best)
  return best.at
}

const objectiveIcons: Record<string, string> = { contested: 'sword-cross', controlled: 'flag-variant', guarded: 'lock' }

function objectiveParts(objective: Objective): Part[] {
  const icon = objective.home ? 'home' : objectiveIcons[objective.state]
  return icon ? [objective.id, { icon }] : [objective.id]
}

export function ObjectiveDot({ objective, px }: { objective: Objective; px: number }) {
  return <circle class="objective" r={Math.max(0.4, 4 * px)} style={moved(objective.at)} stroke={shade(objective.owner)} />
}

interface Props {
  view: View
  px: number
  selected?: number
  lifted?: number
  /** Ready lists the units that can act, with commas between. */
  ready: string
}

export function Pieces({ view, px, selected, lifted, ready }: Props) {
  const hosts = onTable(view).filter(unit => !unit.joined && unit.models.length).map(unit => ({ unit, box: boxOf(party(view, unit.id), px) }))
  const dots = view.objectives.map(objective => ({ objective, box: { at: objective.at, half: { x: 4 * px * inch, y: 4 * px * inch } } }))
  const taken = [...hosts, ...dots].map(({ box }) => box)
  const classOf = (unit: Unit) => {
    const id = unit.joined ?? unit.id
    return ['unit', unit.acted && 'acted', id === selected && 'selected', id === lifted && 'lifted', ready.split(',').includes(String(id)) && 'ready'].filter(Boolean).join(' ')
  }
  return (
    <>
      {view.control_range && view.objectives.map(({ id, at }) => <circle key={`ring${id}`} class="control model" r={(view.control_range ?? 0) / inch} style={moved(at)} />)}
      {onTable(view).map(unit => <g key={unit.id} class={classOf(unit)} aria-hidden="true"><Figures unit={unit} px={px} /></g>)}
      {dots.map(({ objective }) => <ObjectiveDot key={objective.id} objective={objective} px={px} />)}
      {hosts.map(({ unit, box }) => {
        const parts = partsOf(unit, view)
        return (
          <g key={`label${unit.id}`} class={classOf(unit)} data-unit={unit.id} role="img" aria-label={`${capital(unit.side)}: ${unitLabel(unit)}, ${condition(unit)}`}>
            <g class="model" style={moved(beside(box, parts, taken, px, view))}>
              <Tag at={{ x: 0, y: 0 }} px={px} parts={parts} fill={shade(unit.side, unit.id)} side={unit.side} />
            </g>
          </g>
        )
      })}
      {dots.map(({ objective, box }) => {
        const parts = objectiveParts(objective)
        const words = [objective.owner ? `${capital(objective.owner)}’s prisoner` : 'Marker', `${objective.id},`, objective.home ? 'home' : objective.state, objective.holder && `by ${objective.holder}`]
        return (
          <g key={`label${objective.id}`} role="img" aria-label={words.filter(Boolean).join(' ')} class={`goal ${objective.owner ?? ''}`} transform={`translate(${xy(beside(box, parts, taken, px * 0.85, view))})`}>
            <Tag at={{ x: 0, y: 0 }} px={px * 0.85} parts={parts} side={objective.owner} />
          </g>
        )
      })}
    </>
  )
}
