import { useState } from 'preact/hooks'
import { spotsOf, unitIn } from '../board/geometry'
import { RuleButton } from '../game/RuleButton'
import type { GameModel } from '../game/model'
import { Icon } from '../ui/Icon'
import type { Order, Preview, View } from '../wire'
import { inches, killChance, percent } from '../words'
import { OddsChart } from './OddsChart'
import { type Control, Option, controlsFor } from './Options'
import { Actions, UnitHeading } from './UnitPanel'
import type { Draft, Tool } from './draft'
import { escortedBy } from './handles'
import { ghostsOf } from './hands'

/** OrderPanel shows what the order in hand would do, and the ways to change it. */
export function OrderPanel({ model, order, view }: { model: GameModel; order: Order; view: View }) {
  const { draft, where } = model
  const { aim } = draft
  const [everything, setEverything] = useState(false)
  const unit = unitIn(view, draft.selected)
  const controls = controlsFor(model.live.scenery?.options[order.verb])
  const tools = controls.filter(control => control.kind === 'tool' && (everything || isHandy(control, draft, view)))
  const tool = controls.find(control => control.kind === 'tool' && control.field === draft.tool)
  const instead = draft.fresh ? aim?.refusal?.instead : undefined
  const events = aim?.preview?.events.filter(event => event.text) ?? []
  return (
    <>
      <div key={draft.tool} class="scroll stack" data-order={order.verb} data-fresh={draft.fresh}>
        {unit && <UnitHeading unit={unit} about={aim?.preview && travelWords(aim.preview)} />}
        {draft.why && <p class="note lesson" role="status"><b>Hint.</b> {draft.why}</p>}
        {tool && <ToolHint control={tool} draft={draft} order={order} />}
        {aim?.refusal && <p class="note refusal" role="status">{aim.refusal.why} <RuleButton rules={view.rules} slug={aim.refusal.rule} /></p>}
        {events.filter(event => event.kind === 'warning').map(event => <p key={event.text} class="note warning"><Icon name="alert" /> {event.text}</p>)}
        {!tool && <Targets draft={draft} />}
        {aim?.preview?.odds && <OddsChart odds={aim.preview.odds} />}
        {unit && !tool && <Actions draft={draft} />}
        {tools.length > 0 && <Tools tools={tools} draft={draft} />}
        {aim?.preview?.footing && <p class="quiet">{aim.preview.footing.summary}</p>}
        {events.filter(event => event.kind !== 'warning').map((event, i) => <p key={i} class={event.kind === 'detail' ? 'detail' : ''}>{event.text}</p>)}
        {order.spots && <p class="quiet">Tap the glowing line to add a place. Drag one to slide it along.</p>}
        <div class="wrap">
          {!where.ahead && aim?.preview?.offers?.map(offer => <button key={offer.label} class="secret" onClick={() => model.give(offer.order, true)}>{offer.label}</button>)}
          {aim?.options.map(option => <button key={option.label} onClick={() => draft.replace(option.order)}>{option.label} <small>{option.detail}</small></button>)}
          {!order.spots && <button class="plain" aria-expanded={everything} onClick={() => setEverything(!everything)}>{everything ? 'Fewer options' : 'All options…'}</button>}
        </div>
        {everything && controls.map(control => <Option key={control.label} control={control} draft={draft} order={order} view={view} host={model} />)}
      </div>
      <div class="bar">
        <button onClick={draft.cancel}>Cancel</button>
        {instead ? (
          <button class="primary other" onClick={() => draft.replace(instead.order)}>{instead.label}</button>
        ) : (
          <button class="primary" disabled={!draft.confirmable || model.busy} onClick={model.confirm}>
            {model.live.sending ? 'Sending…' : where.ahead ? 'Queue it' : where.sandbox ? 'Try it' : 'Confirm'}
          </button>
        )}
      </div>
    </>
  )
}

function travelWords({ travel, footing }: Preview): string | undefined {
  const words = [travel && `${inches(travel.used)} used, ${inches(travel.allowed - travel.used)} left`, footing && (footing.in_cover ? 'in cover' : 'in the open')]
  return words.filter(Boolean).join(' · ') || undefined
}

/** IsHandy keeps the tools that are seldom of use for the full list. */
function isHandy({ field }: Control, draft: Draft, view: View): boolean {
  const unit = unitIn(view, draft.selected)
  switch (field) {
    case 'prisoner_to':
      return escortedBy(draft).length > 0 || draft.order?.prisoner_to !== undefined
    case 'from':
      return unit?.where === 'reserve' && view.turn > 0
    case 'models':
      return (unit?.models.length ?? 0) > 1 && draft.order?.to !== undefined
    case 'via':
      return unit?.where !== 'undeployed' && unit !== undefined
    default:
      return unit !== undefined
  }
}

function Tools({ tools, draft }: { tools: Control[]; draft: Draft }) {
  const use = (tool: Tool) => {
    const close = tool === 'models' || tool === 'prisoner_to'
    const toolFocus = close ? { points: spotsOf(ghostsOf(draft)), closeUp: { inches: 4, below: 24 } } : undefined
    draft.set({ tool: tool === draft.tool ? undefined : tool, model: undefined, toolFocus })
  }
  return (
    <div class="strip" role="group" aria-label="Adjust">
      {tools.map(({ field, label }) => <button key={field} class="tool" aria-pressed={draft.tool === field} onClick={() => use(field as Tool)}>{label}</button>)}
    </div>
  )
}

function ToolHint({ control: { field = '', hint }, draft, order }: { control: Control; draft: Draft; order: Order }) {
  return (
    <div class="note row">
      <span class="grow">{hint}</span>
      {order[field as keyof Order] !== undefined && <button onClick={() => draft.edit({ [field]: undefined })}>Reset</button>}
      <button onClick={() => draft.set({ tool: undefined })}>Done</button>
    </div>
  )
}

function Targets({ draft }: { draft: Draft }) {
  if (draft.targets.length === 0) return null
  const chosen = draft.order?.target
  return (
    <div class="strip" role="group" aria-label="Targets">
      {draft.targets.map(({ order, label, detail, odds }) => (
        <button key={order.target} class="two-line" aria-pressed={order.target === chosen} onClick={() => draft.edit({ target: order.target === chosen && order.to ? undefined : order.target })}>
          <span><Icon name="crosshairs" /> {label}</span>
          <small>{[odds && (odds.win === undefined ? `${killChance(odds)} to kill` : `${percent(odds.win)} to win`), detail].filter(Boolean).join(' · ')}</small>
        </button>
      ))}
    </div>
  )
}
