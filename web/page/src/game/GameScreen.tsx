import { useEffect, useMemo, useReducer, useState } from 'preact/hooks'
import { Board } from '../board/Board'
import { Marks, Tolls } from '../board/Marks'
import { add, pointOf, unitIn } from '../board/geometry'
import type { Hands } from '../board/gestures'
import { DraftLayer } from '../order/DraftLayer'
import { OrderPanel } from '../order/OrderPanel'
import { UnitPanel } from '../order/UnitPanel'
import { unitOf } from '../order/draft'
import { DraftHands, ghostsOf } from '../order/hands'
import { Pending } from '../screens/Shut'
import { BackLink, IconButton } from '../ui/Icon'
import type { Event, Mark, Point, Scenery, State, Table, View } from '../wire'
import { capital, moment, status } from '../words'
import { GameMenu } from './GameMenu'
import { Invitation } from './Invitation'
import { ReplayPanel } from './ReplayPanel'
import { ReviewPanel } from './ReviewPanel'
import { TurnPanel } from './TurnPanel'
import { GameModel } from './model'

export function GameScreen({ number, guests }: { number: number; guests: boolean }) {
  const [, bump] = useReducer((n: number) => n + 1, 0)
  const model = useMemo(() => new GameModel(number, () => bump(undefined)), [])
  const { live, table } = model
  const { state, scenery } = live
  useEffect(() => {
    void live.follow()
    return live.stop
  }, [])
  useEffect(() => void (state && (document.title = `${status(state)} · Umpire`)), [state])
  if (state && !state.table && !live.failure) return <Invitation live={live} state={state} guests={guests} />
  if (!state || !table || !scenery || live.failure) return <Pending error={live.failure} />
  return <Playing model={model} state={state} table={table} scenery={scenery} guests={guests} />
}

interface Props {
  model: GameModel
  state: State
  table: Table
}

const noMarks: Mark[] = []

const marksOf = (events: Event[] | undefined): Mark[] => events?.flatMap(event => event.marks ?? []) ?? []

function useKeys(model: GameModel): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (document.querySelector('dialog[open]')) return
      if (event.key === 'Enter' && !(event.target as Element).closest('button, a, summary')) model.confirm()
      if (event.key !== 'Escape') return
      if (model.playback.shown) model.reviewer.leave()
      else if (model.draft.order) model.draft.cancel()
      else model.draft.clear()
    }
    addEventListener('keydown', press)
    return () => removeEventListener('keydown', press)
  }, [])
}

function Playing({ model, state, table, scenery, guests }: Props & { scenery: Scenery; guests: boolean }) {
  const { draft, playback, live, where } = model
  const [menu, setMenu] = useState(false)
  const { shown } = playback
  const view = shown?.view ?? table.view
  useKeys(model)

  const onDraft = new DraftHands(draft, table.view)
  // A touch cuts short what is playing back, and then does what it would have done.
  const free = () => {
    if (shown && !playback.reviewing) playback.stop()
    return !playback.reviewing && !model.busy
  }
  const hands: Hands = { tap: touch => free() && onDraft.tap(touch), grab: touch => (free() ? onDraft.grab(touch) : undefined) }
  const nudge = (step: Point) => {
    const from = pointOf(draft.order?.to) ?? draft.centre
    if (!from || !draft.movable(draft.selected) || shown) return false
    draft.moveTo(add(from, step))
    return true
  }
  const told = shown?.events ?? (draft.selected || draft.order || where.ahead ? undefined : where.sandbox ? table.events : playback.news.at(-1)?.events)
  const follow = useMemo(() => shown && { points: marksOf(shown.events).flatMap(mark => mark.points) }, [shown])
  const ready = shown ? '' : [...new Set(table.choices.filter(choice => choice.order.verb !== 'vanish').map(choice => unitOf(choice.order)))].join()

  return (
    <main class="game" data-head={state.head} data-idle={!model.busy && !playback.playing}>
      <Header model={model} state={state} view={view} onMenu={() => setMenu(true)} />
      <Board
        scenery={scenery} view={view} areas={(!shown && draft.look?.marks) || noMarks} focus={follow ?? ((draft.tool && draft.toolFocus) || draft.unitFocus)} hands={hands} onArrow={nudge}
        selected={draft.selected} lifted={draft.order?.to && ghostsOf(draft).length ? draft.selected : undefined} ready={ready}
        over={px => (
          <>
            <g key={shown?.number} class={shown ? 'told fresh' : 'told'}>
              <Marks marks={marksOf(told)} px={px} />
              {shown && <Tolls events={shown.events} view={view} px={px} />}
            </g>
            {!shown && <DraftLayer draft={draft} view={view} px={px} />}
          </>
        )}
      >
        {live.offline && <p class="banner" role="alert">Out of touch. This board may be stale, and will catch up.</p>}
      </Board>
      <section class="panel" aria-label="Orders">
        <Panel model={model} state={state} table={table} />
      </section>
      <p class="hidden" aria-live="polite">{playback.news.at(-1)?.events.filter(event => event.kind !== 'detail').map(event => event.text).join(' ')} {status(state)}.</p>
      {menu && state.table && <GameMenu model={model} state={state} view={state.table.view} guests={guests} onClose={() => setMenu(false)} />}
    </main>
  )
}

function Header({ model: { where, playback, reviewer }, state, view, onMenu }: { model: GameModel; state: State; view: View; onMenu: () => void }) {
  let [words, side] = [status(state), state.to_act]
  if (reviewer.decision?.preview === playback.shown && reviewer.open && playback.shown) [words, side] = ['A better order', 'aside']
  else if (playback.reviewing) [words, side] = [`${reviewer.open ? 'Review' : 'Replay'} ${playback.position}/${state.head}`, 'aside']
  else if (where.sandbox) [words, side] = [view.over ? 'Sandbox: over' : `Sandbox: ${capital(view.to_act)}`, 'aside']
  else if (where.ahead) [words, side] = ['Queueing', 'aside']
  else if (playback.shown?.side) [words, side] = [`${capital(playback.shown.side)} plays`, playback.shown.side]
  return (
    <header class={side === 'aside' ? 'top aside' : 'top'}>
      <BackLink />
      <div class="grow">
        <h1 class={`turn ${side}`}>{words}</h1>
        <small>{view.over ? view.title : moment(view)}</small>
      </div>
      <span class="score" role="img" aria-label={`${state.seat && `You are ${capital(state.seat)}. `}Red ${view.score.red}, Blue ${view.score.blue}`}>
        {(['red', 'blue'] as const).map(each => <b key={each} class={`badge ${each}`}>{each === state.seat && <span class="own-side">You</span>}{view.score[each]}</b>)}
      </span>
      <IconButton glyph="menu" label="Menu" onClick={onMenu} />
    </header>
  )
}

function Panel({ model, state, table }: Props) {
  const { draft, playback, where } = model
  const unit = unitIn(table.view, draft.selected)
  if (model.reviewer.open) return <ReviewPanel model={model} state={state} />
  if (playback.shown || playback.reviewing) return <ReplayPanel model={model} head={state.head} />
  if (draft.order) return <OrderPanel model={model} order={draft.order} view={table.view} />
  if (draft.tool === 'measure') {
    return (
      <>
        <div class="scroll"><p role="status">{draft.measured?.text ?? 'Drag between two places or units, or tap one and then the other.'}</p></div>
        <div class="bar"><button onClick={draft.clear}>Done</button></div>
      </>
    )
  }
  if (unit) return <UnitPanel key={unit.id} draft={draft} unit={unit} />
  return (
    <>
      <TurnPanel model={model} state={state} table={table} />
      {(where.ahead || where.sandbox) && (
        <div class="bar">
          {where.sandbox && <button disabled={where.sandbox.moves.length === 0} onClick={model.takeBack}>Take back</button>}
          <button onClick={() => model.go({})}>Back to the game</button>
        </div>
      )}
    </>
  )
}
