import { Arrow, Marks } from '../board/Marks'
import { Figures, ObjectiveDot } from '../board/Pieces'
import { type Part, Tag } from '../board/Tag'
import { above, line, mean, party, pathLength, pointOf, spotsOf } from '../board/geometry'
import { shade } from '../theme'
import type { Choice, Footing, Point, Target, View } from '../wire'
import { inches, killChance } from '../words'
import type { Draft } from './draft'
import { escortedBy, handlesOf, spotLine } from './handles'
import { ghostsOf } from './hands'

function rulerParts({ aim }: Draft, straight: number): Part[] {
  const travel = aim?.preview?.travel
  const cover: Part[] = aim?.preview?.footing?.in_cover ? [{ icon: 'shield' }] : []
  const { measured = 0, limit = 0 } = aim?.refusal?.distance ?? {}
  const refused = measured > limit ? measured : straight
  if (aim?.refusal) return [{ icon: 'cancel' }, ...(refused ? [inches(refused)] : [])]
  return travel ? [`${inches(travel.used)} · ${inches(travel.allowed - travel.used)} left`, ...cover] : cover
}

function Targets({ targets, chosen, view, px }: { targets: (Target | Choice)[]; chosen?: number; view: View; px: number }) {
  return (
    <>
      {[...new Map(targets.map(target => [target.order.target, target]))].map(([id, target]) => {
        const spots = spotsOf(party(view, id))
        const odds = 'odds' in target && target.odds
        const parts: Part[] = odds ? [{ icon: 'skull' }, killChance(odds)] : [{ icon: 'crosshairs' }]
        return spots.length > 0 && <Tag key={id} at={above(spots)} px={px} parts={parts} shift={{ x: 0, y: -18 }} kind={id === chosen ? 'harm' : 'target'} />
      })}
    </>
  )
}

/** Dangers joins a place to the enemies that could shoot or charge a unit there. */
function Dangers({ footing, to, view }: { footing?: Footing; to?: Point; view: View }) {
  const enemies = [...new Set([...(footing?.exposed_to ?? []), ...(footing?.chargers ?? [])])].map(id => spotsOf(party(view, id)))
  return to ? <path class="danger-lines" d={enemies.filter(spots => spots.length).map(spots => line([mean(spots), to])).join('')} /> : null
}

/** DraftLayer draws the order in hand over the table. */
export function DraftLayer({ draft, view, px }: { draft: Draft; view: View; px: number }) {
  const { order, aim, anchor, measured } = draft
  const ghosts = ghostsOf(draft)
  const to = pointOf(order?.to)
  const here = spotsOf(party(view, draft.selected))
  const straight = to && here.length ? [mean(here), ...(order?.via ?? []).flatMap(place => pointOf(place) ?? []), to] : []
  const marks = (aim?.preview?.events ?? []).flatMap(event => event.marks ?? []).filter(mark => mark.kind !== 'spot' || !order?.spots?.some(pointOf))
  const top = ghosts.length ? above(spotsOf(ghosts)) : to
  const ruler = rulerParts(draft, pathLength(straight))
  const offered = spotLine(draft)
  const others = (aim?.preview?.view.units ?? []).filter(unit => unit.where === 'table' && !ghosts.some(ghost => ghost.id === unit.id) && party(view, unit.id).length === 0)
  return (
    <>
      {offered && <path class="spot-line" d={line(offered.ends)} />}
      <Marks marks={[...marks, ...(measured?.marks ?? [])]} px={px} />
      {!aim?.preview && <Arrow points={straight} px={px} colour={aim ? 'var(--blood)' : shade(view.viewer)} kind="shot" />}
      <g class={aim?.refusal ? 'ghost refused' : 'ghost'}>
        {[...ghosts, ...others].map(unit => <Figures key={unit.id} unit={unit} px={px} />)}
        {escortedBy(draft).map(objective => <ObjectiveDot key={objective.id} objective={objective} px={px} />)}
      </g>
      <Dangers footing={aim?.preview?.footing} to={to && top} view={view} />
      <Targets targets={order ? draft.targets : draft.selected ? draft.choicesFor(draft.selected).filter(choice => choice.order.target) : []} chosen={order?.target} view={view} px={px} />
      {handlesOf(draft).map((handle, i) => (
        <Tag key={i} at={handle.at} px={px * 0.85} parts={[handle.label]} kind={draft.tool === 'models' && handle.label === String(draft.model) ? 'harm' : 'handle'} />
      ))}
      {top && ruler.length > 0 && (draft.dragging || aim?.refusal) && (
        <Tag at={top} px={px} parts={ruler} shift={{ x: 0, y: draft.dragging ? -34 : -20 }} kind={aim?.refusal ? 'harm' : 'ruler'} />
      )}
      {anchor && <Tag at={anchor} px={px} parts={[{ icon: 'map-marker' }]} />}
    </>
  )
}
