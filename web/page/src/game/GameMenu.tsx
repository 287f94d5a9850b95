import type { ComponentChildren } from 'preact'
import { useState } from 'preact/hooks'
import { addressOf } from '../session'
import { Dialog } from '../ui/Dialog'
import { Stepper } from '../ui/fields'
import type { State, View } from '../wire'
import { percent } from '../words'
import { LinkBox } from './LinkBox'
import { RulingForm } from './RulingForm'
import { StandingOrders } from './StandingOrders'
import type { Deed } from './live'
import type { GameModel } from './model'

interface Entry {
  label: string
  shown: boolean
  /** An entry either acts at once, or opens a page. */
  act?: () => unknown
  page?: () => ComponentChildren
}

function Mission({ view: { title, briefing, outlook, values, losses } }: { view: View }) {
  return (
    <>
      <p><b>{title}.</b> {briefing?.about}</p>
      {briefing?.rules?.map(rule => <p key={rule}>{rule}</p>)}
      {values?.map(value => <p key={value.name}>House value: {value.name} is {value.value}, not {value.default}.</p>)}
      {losses && <p>Losses: Red {losses.red}%, Blue {losses.blue}%.</p>}
      {outlook && <p class="note">If it ended now: Red {outlook.score.red}, Blue {outlook.score.blue}. The chance that this is the last turn is {percent(outlook.last_turn_chance)}.</p>}
    </>
  )
}

function OtherDevice({ path }: { path: string }) {
  return (
    <>
      <p class="note warning"><b>Keep this link to yourself.</b> It signs in as you, and not only for this game: whoever opens it can play or resign your other games too.</p>
      <LinkBox path={path} bearer="self" />
      <small class="quiet">A seat that you were invited to needs a link of its own, from that game’s menu. To let someone look on, use Invite a watcher.</small>
    </>
  )
}

function Watcher({ path }: { path: string }) {
  return (
    <>
      <p>Whoever opens this link can watch this game. They cannot play, or see your secrets.</p>
      <LinkBox path={path} bearer="watcher" />
    </>
  )
}

export function GameMenu({ model, state, view, guests, onClose }: { model: GameModel; state: State; view: View; guests: boolean; onClose: () => void }) {
  const { live, playback, reviewer, draft } = model
  const [opened, setOpened] = useState('')
  const [days, setDays] = useState(1)
  const playing = state.stage === 'playing' && state.seat !== ''
  const social = playing && state.opponent === true
  const send = (deed: Deed) => {
    onClose()
    void model.go({}).then(() => live.change(deed))
  }
  const sure = (words: string, label: string, deed: Deed) => () => (
    <>
      <p>{words}</p>
      <button class={deed.deed === 'resign' ? 'danger' : 'primary'} onClick={() => send(deed)}>{label}</button>
    </>
  )
  const measure = () => {
    reviewer.leave()
    draft.clear()
    draft.set({ tool: 'measure' })
  }
  const entries: Entry[] = [
    { label: 'Mission', shown: true, page: () => <Mission view={view} /> },
    { label: 'League', shown: live.scenery?.league !== undefined, act: () => location.assign(addressOf('league', live.scenery?.league ?? 0)) },
    { label: 'Measure', shown: true, act: measure },
    { label: 'Replay', shown: true, act: () => model.go({}).then(() => playback.seek(state.head)) },
    { label: 'Review', shown: state.has_review === true, act: () => model.go({}).then(() => reviewer.start(state.head)) },
    { label: 'Sandbox', shown: state.stage === 'playing', act: () => model.openSandbox(state.head) },
    { label: 'Queue orders', shown: playing, act: () => model.go({ ahead: true }) },
    { label: 'Standing orders', shown: playing, page: () => <StandingOrders live={live} view={view} options={live.scenery?.standing ?? []} /> },
    { label: 'Undo', shown: playing, page: sure('This takes back your last order. If it rolled dice, or play has gone on, your opponent must agree.', 'Undo my last order', { deed: 'undo' }) },
    { label: 'Offer a draw', shown: social, page: sure('The game ends as a draw if your opponent agrees.', 'Offer it', { deed: 'draw' }) },
    { label: 'Ask for a ruling', shown: social, page: () => <RulingForm view={view} onAsk={ruling => send({ deed: 'ruling', order: { verb: 'ruling', ruling } })} /> },
    {
      label: 'Pause the clock',
      shown: playing && state.clock !== undefined && !state.clock.paused,
      page: () => (
        <>
          <Stepper label="Days" least={1} value={days} onStep={setDays} />
          <button class="primary" onClick={() => send({ deed: 'pause', number: days })}>Pause</button>
        </>
      ),
    },
    { label: 'End the pause', shown: playing && state.clock?.paused === true, act: () => send({ deed: 'resume' }) },
    { label: 'Claim the win', shown: playing && state.clock?.claimable === true && state.to_act !== state.seat, page: sure('Your opponent has run out of time.', 'Claim it', { deed: 'claim' }) },
    { label: 'Open on another device', shown: guests, page: () => <OtherDevice path={live.path} /> },
    { label: 'Invite a watcher', shown: guests && state.seat !== '', page: () => <Watcher path={live.path} /> },
    { label: 'Resign', shown: playing, page: sure('Your opponent wins. This cannot be undone.', 'Resign the game', { deed: 'resign' }) },
  ]
  const page = entries.find(entry => entry.label === opened)?.page
  const press = ({ label, act }: Entry) => {
    if (!act) return setOpened(label)
    onClose()
    act()
  }
  return (
    <Dialog title={opened || `${state.players.red} v ${state.players.blue}`} onClose={onClose}>
      {page?.() ?? (
        <>
          <small class="quiet">Game {state.number} · {state.title} · {view.map.name}</small>
          <div class="menu">
            {entries.filter(entry => entry.shown).map(entry => <button key={entry.label} onClick={() => press(entry)}>{entry.label}</button>)}
          </div>
        </>
      )}
    </Dialog>
  )
}
