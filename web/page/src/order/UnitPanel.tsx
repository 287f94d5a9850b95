import { unitIn } from '../board/geometry'
import { shade } from '../theme'
import { IconButton } from '../ui/Icon'
import type { Card, Choice, Figure, Order, Unit } from '../wire'
import { capital, condition, count } from '../words'
import type { Draft } from './draft'

export function Badge({ unit }: { unit: Unit }) {
  return <span class={`badge ${unit.side}`} style={{ background: shade(unit.side, unit.id) }}>{unit.id}</span>
}

export function UnitHeading({ unit, about, onClose }: { unit: Unit; about?: string; onClose?: () => void }) {
  return (
    <div class="row heading">
      <Badge unit={unit} />
      <span class="grow">
        <b><bdi>{unit.name}</bdi></b> <small>{about ?? condition(unit)}</small>
      </span>
      {onClose && <IconButton glyph="close" label="Put the unit down" onClick={onClose} />}
    </div>
  )
}

const sameKind = (a: Order, b: Order): boolean => a.verb === b.verb && a.reserve === b.reserve && a.transport === b.transport

/** VerbOf leaves out the target's name, since the target is picked apart. */
function verbOf({ label, order }: Choice, { table }: Draft): string {
  const named = order.target ? label.lastIndexOf(` ${unitIn(table?.view, order.target)?.name}`) : -1
  return named > 0 ? label.slice(0, named).replace(/ at$/, '') : label
}

/** Actions offers the unit's choices. Those that differ only in their target share a button. */
export function Actions({ draft }: { draft: Draft }) {
  const { order } = draft
  const choices = draft.choicesFor(draft.selected)
  const alike = (choice: Choice) => choices.filter(other => sameKind(other.order, choice.order) && other.movable === choice.movable)
  const shown = choices.filter(choice => !choice.order.target || alike(choice)[0] === choice)
  if (shown.length === 0 || (order && shown.length === 1)) return null
  return (
    <div class={order ? 'strip' : 'wrap'} role="group" aria-label="Actions">
      {shown.map(first => {
        const choice = (first.order.target && alike(first).find(other => other.order.target === order?.target)) || first
        return (
          <button key={first.label} class={`two-line ${choice.order.verb === 'vanish' ? 'secret' : ''}`} aria-pressed={order && sameKind(order, choice.order)} onClick={() => draft.choose(choice)}>
            <span>{verbOf(choice, draft)}</span>
            {!order && <small>{choice.order.target ? count(alike(choice).length, 'target') : choice.detail}</small>}
          </button>
        )
      })}
    </div>
  )
}

function Figures({ figures }: { figures: Figure[] }) {
  return <dl class="figures">{figures.map(({ name, value }) => <div key={name}><dt>{name}</dt><dd>{value}</dd></div>)}</dl>
}

export function Sheet({ card }: { card: Card }) {
  if (!card.sheet) return <>{card.lines.map(line => <p key={line}>{line}</p>)}</>
  return (
    <>
      <p class="quiet">{card.lines[0]}</p>
      {card.sheet.groups.map((group, i) => (
        <section key={i} class="profile">
          <h3>{group.models.length} × {group.name}</h3>
          <Figures figures={group.figures} />
          {group.abilities && <small>{group.abilities.join(', ')}</small>}
          {group.weapons?.map(weapon => (
            <p key={weapon.name} class={weapon.destroyed ? 'struck' : ''}>
              <b>{weapon.name}</b> <small>{[...weapon.figures.map(({ name, value }) => `${name} ${value}`), ...(weapon.abilities ?? [])].join(' · ')}</small>
            </p>
          ))}
        </section>
      ))}
    </>
  )
}

/** UnitPanel is a unit's card, what it can do, and the questions that can be asked of it. */
export function UnitPanel({ draft, unit }: { draft: Draft; unit: Unit }) {
  const placed = unit.where === 'table'
  const legend = draft.look?.marks.map(mark => mark.label).filter(Boolean) ?? []
  return (
    <div class="scroll stack">
      <UnitHeading unit={unit} onClose={draft.clear} />
      {draft.movable(unit.id) && <p class="quiet">{placed ? 'Drag it, or tap where it should go.' : 'Tap the table where it should go.'}</p>}
      <Actions draft={draft} />
      {placed && (
        <div class="segments" role="group" aria-label="Show on the table">
          {['reach', 'sight', 'threat'].map(overlay => (
            <button key={overlay} aria-pressed={draft.overlay === overlay} onClick={() => draft.show(draft.overlay === overlay ? '' : overlay)}>{capital(overlay)}</button>
          ))}
        </div>
      )}
      {legend.length > 0 && <p class="legend">{legend.map(label => <span key={label}>{label}</span>)}</p>}
      {draft.look && <Sheet card={draft.look.card} />}
    </div>
  )
}
