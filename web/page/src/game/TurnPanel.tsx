import { Badge } from '../order/UnitPanel'
import { unitOf } from '../order/draft'
import { spotLine } from '../order/handles'
import type { Lesson, Part, Proposal, State, Table } from '../wire'
import { capital, condition, outcome, when } from '../words'
import { News, Story } from './Story'
import type { GameModel } from './model'

interface Props {
  model: GameModel
  state: State
  table: Table
}

/** TurnPanel is shown while no unit is in hand: what is wanted, who can act, and what has happened. */
export function TurnPanel({ model, state, table }: Props) {
  const { draft, where, live } = model
  const { view } = table
  const real = !where.ahead && !where.sandbox
  const waiting = real && state.stage === 'playing' && state.to_act !== state.seat
  return (
    <div class="scroll stack">
      {real && state.stage === 'finished' && <Result model={model} state={state} />}
      {real && state.lesson?.task && <LessonNote model={model} lesson={state.lesson} />}
      {real && state.proposals.map(proposal => <ProposalNote key={proposal.number} model={model} proposal={proposal} seated={state.seat !== ''} />)}
      {real && live.notices.map((notice, i) => <p key={i} class="note secret">{notice}</p>)}
      {!view.over && !(real && state.lesson?.task) && <p class="prompt">{prompt(model, state, table)}</p>}
      {!view.over && !spotLine(draft) && <Tray model={model} table={table} />}
      <div class="wrap">
        {draft.choicesFor(undefined).map(choice => <button key={choice.label} onClick={() => draft.choose(choice)}>{choice.label}</button>)}
        {real && state.hints && state.seat && state.to_act === state.seat && !state.lesson?.task && <button disabled={model.hinting} onClick={model.hint}>{model.hinting ? 'Thinking…' : 'Hint'}</button>}
        {waiting && state.seat && <button onClick={() => model.go({ ahead: true })}>Queue orders</button>}
      </div>
      {!where.sandbox && <QueueList model={model} state={state} />}
      {real && state.clock && <p class="quiet">{state.clock.paused ? 'The clock is paused.' : state.clock.due && `Due by ${when(state.clock.due)}.`}</p>}
      {table.events && <Story events={table.events} side={where.sandbox?.moves.at(-1)?.side ?? ''} full />}
      {real && <News frames={model.playback.news} />}
    </div>
  )
}

/** BesideButtons leaves out the commands that the engine's words name, as in "Pass with done". */
const besideButtons = (parts: Part[]): string =>
  parts.map((part, i) => (part.action ? '' : parts[i + 1]?.action ? part.text.replace(/ with $/, '') : part.text)).join('')

function prompt({ where, draft }: GameModel, state: State, { view, choices }: Table): string {
  if (where.ahead) return choices.length ? 'Give orders for your next chance. Your opponent is not told.' : 'There is nothing more to queue.'
  if (spotLine(draft)) return 'Tap the glowing line to place your captives.'
  if (view.to_act !== view.viewer) return `Waiting for ${state.players[view.to_act === 'red' ? 'red' : 'blue']}.`
  if (view.units.some(unit => unit.where === 'undeployed' && draft.movable(unit.id))) return 'Pick a unit, then tap where it sets up.'
  if (choices.some(choice => choice.label === 'Pass')) return besideButtons(view.prompt ?? [])
  if (choices.some(choice => choice.movable && choice.order.verb === 'move')) return 'Drag a unit to move it, or tap it for more.'
  return choices.some(choice => choice.order.target) ? 'Tap a unit, and then its target.' : (view.prompt?.map(part => part.text).join('') ?? '')
}

/** Tray lists the viewer's units, those that can act first. It is also how a keyboard or a screen reader picks one. */
function Tray({ model: { draft }, table: { view, choices } }: { model: GameModel; table: Table }) {
  const ready = new Set(choices.filter(choice => choice.order.verb !== 'vanish').map(choice => unitOf(choice.order)))
  const rank = (id: number, side: string) => (ready.has(id) ? 0 : side === view.viewer ? 1 : 2)
  const units = view.units.filter(unit => unit.where !== 'destroyed' && (!unit.joined || ready.has(unit.id))).toSorted((a, b) => rank(a.id, a.side) - rank(b.id, b.side))
  const pick = (id: number) => {
    draft.pick(id)
    document.querySelector<HTMLElement>('.surface')?.focus({ preventScroll: true })
  }
  return (
    <div class="strip tray" role="group" aria-label="Units">
      {units.map(unit => (
        <button key={unit.id} class={ready.has(unit.id) ? 'ready' : ''} data-pick={unit.id} onClick={() => pick(unit.id)}>
          <Badge unit={unit} />
          <span class="two-line"><bdi>{unit.name}</bdi><small>{condition(unit)}</small></span>
        </button>
      ))}
    </div>
  )
}

function Result({ model, state }: { model: GameModel; state: State }) {
  const { result } = state
  return (
    <div class="result">
      <h2>{state.lesson ? 'Lesson over' : outcome(state)}</h2>
      {result && !state.lesson && <p>Red {result.score.red}, Blue {result.score.blue}{result.by !== 'order' && `, by ${result.by}`}{result.on_losses && ', decided on losses'}.</p>}
      {state.lesson?.morals.map(moral => <p key={moral}>{moral}</p>)}
      <div class="wrap">
        <button onClick={() => model.playback.seek(0)}>Replay</button>
        {state.has_review && <button onClick={() => model.reviewer.start(state.head)}>Review</button>}
        <a class="button primary" href="#/">Your games</a>
      </div>
    </div>
  )
}

function LessonNote({ model, lesson: { step, steps, why, task, morals, example } }: { model: GameModel; lesson: Lesson }) {
  return (
    <div class="note lesson stack">
      <div class="row">
        <b class="grow"><small>Step {step} of {steps}</small> {task}</b>
        {example && <button onClick={() => model.draft.choose({ order: example, label: '' })}>Show me</button>}
      </div>
      <p>{why}</p>
      {morals.map(moral => <p key={moral} class="quiet">{moral}</p>)}
    </div>
  )
}

const motions: Record<string, string> = { undo: 'an undo', agreement: 'a draw', ruling: 'a ruling', substitution: 'a substitute' }

function ProposalNote({ model: { live }, proposal, seated }: { model: GameModel; proposal: Proposal; seated: boolean }) {
  const { number, by, kind, effect, reason, agreed } = proposal
  return (
    <div class="note warning stack">
      <p class="prose"><b>{capital(by || 'an organiser')} asks for {motions[kind] ?? kind}.</b> {effect} {reason && <q><bdi>{reason}</bdi></q>}</p>
      {seated && (
        <div class="wrap">
          {!agreed && <button class="primary" onClick={() => live.change({ deed: 'agree', number })}>Agree</button>}
          <button onClick={() => live.change({ deed: 'disagree', number })}>{agreed ? 'Withdraw' : 'Decline'}</button>
        </div>
      )}
    </div>
  )
}

function QueueList({ model, state: { queue } }: { model: GameModel; state: State }) {
  if (queue.orders.length + queue.held.length === 0) return null
  return (
    <section class="note secret stack" aria-label="Your queue">
      {queue.orders.map((words, i) => (
        <div key={i} class="row">
          <span class="grow">{i + 1}. {words}</span>
          <button onClick={() => model.live.change({ deed: 'unqueue', number: i + 1 })}>Remove</button>
        </div>
      ))}
      {queue.held.length > 0 && <p>{queue.why}</p>}
      {queue.held.map((choice, i) => <button key={i} onClick={() => model.draft.choose(choice)}>Try again: {choice.label}</button>)}
    </section>
  )
}
