import { shade } from '../theme'
import type { Event, Mark, Point, View } from '../wire'
import { Tag } from './Tag'
import { above, inch, line, mean, party, spotsOf, xy } from './geometry'

/** Cells joins each row's neighbours, so that an area is one short path. */
function cells({ points, radius = 0 }: Mark): string {
  let path = ''
  let start: Point | undefined
  points.forEach((point, i) => {
    start ??= point
    const next = points[i + 1]
    if (next?.y === point.y && next.x - point.x <= 2 * radius + 1) return
    const width = (point.x - start.x + 2 * radius) / inch
    path += `M${xy({ x: start.x - radius, y: start.y + radius })}h${width}v${(2 * radius) / inch}h${-width}z`
    start = undefined
  })
  return path
}

export function Areas({ marks }: { marks: Mark[] }) {
  return <>{marks.map((mark, i) => <path key={i} class="area" d={cells(mark)} />)}</>
}

export function Arrow({ points, px, colour, kind }: { points: Point[]; px: number; colour: string; kind: string }) {
  const [from, to] = points.slice(-2)
  if (!from || !to) return null
  const angle = (Math.atan2(from.y - to.y, to.x - from.x) * 180) / Math.PI
  return (
    <g class={`arrow ${kind}`} style={{ color: colour }}>
      <path class="halo" d={line(points)} />
      <path class="stroke" d={line(points)} />
      <path class="head" d="M0,0L-10,-5.5V5.5z" transform={`translate(${xy(to)}) rotate(${angle}) scale(${px})`} />
    </g>
  )
}

function Shape({ mark, px }: { mark: Mark; px: number }) {
  const [first] = mark.points
  const colour = shade(mark.side)
  if (!first) return null
  switch (mark.kind) {
    case 'path':
    case 'shot':
      return <Arrow points={mark.points} px={px} colour={colour} kind={mark.kind} />
    case 'ruler':
      return (
        <>
          <Arrow points={mark.points} px={px} colour={colour} kind="path" />
          <Tag at={mean(mark.points)} px={px} parts={[mark.label ?? '']} shift={{ x: 0, y: -18 }} />
        </>
      )
    case 'fight':
      return <Tag at={first} px={px} parts={[{ icon: 'sword-cross' }]} kind="harm" />
    case 'casualty':
      return <>{mark.points.map((at, i) => <Tag key={i} at={at} px={px * 0.75} parts={[{ icon: 'skull' }]} kind="harm" />)}</>
    case 'template':
      return mark.radius ? <circle class="template" transform={`translate(${xy(first)})`} r={mark.radius / inch} /> : <path class="template" d={`${line(mark.points)}Z`} />
    case 'spot':
      return <Tag at={first} px={px} parts={[mark.label ?? '']} fill={colour} side={mark.side} />
    default:
      return null
  }
}

export function Marks({ marks, px }: { marks: Mark[]; px: number }) {
  return <>{marks.map((mark, i) => <Shape key={i} mark={mark} px={px} />)}</>
}

/** Tolls says over each unit what some events cost it. */
export function Tolls({ events, view, px }: { events: Event[]; view: View; px: number }) {
  const tolls = view.units.filter(unit => !unit.joined).map(({ id }) => {
    const its = events.filter(event => event.kind === 'harmed' && event.target === id)
    const sum = (fact: 'casualties' | 'suppression') => its.reduce((total, event) => total + (event[fact] ?? 0), 0)
    const fallen = its.flatMap(event => event.marks ?? []).filter(mark => mark.kind === 'casualty').flatMap(mark => mark.points)
    const spots = [...spotsOf(party(view, id)), ...fallen]
    const words = [sum('casualties') > 0 && `${sum('casualties')} killed`, sum('suppression') > 0 && `+${sum('suppression')} suppression`].filter(Boolean).join(', ')
    return words && spots.length > 0 && <Tag key={id} at={above(spots)} px={px} parts={[words]} shift={{ x: 0, y: -22 }} kind="harm" />
  })
  return <>{tolls}</>
}
