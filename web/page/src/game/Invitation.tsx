import { useState } from 'preact/hooks'
import { BackLink } from '../ui/Icon'
import { Pick } from '../ui/fields'
import type { State } from '../wire'
import { forceLabel } from '../words'
import { LinkBox } from './LinkBox'
import type { Live } from './live'

/** Invitation is a game that has not started. */
export function Invitation({ live, state, guests }: { live: Live; state: State; guests: boolean }) {
  const [force, setForce] = useState(state.forces?.[0]?.name)
  // A new link undoes the last, so coming back to the page must not make one.
  const [linked, setLinked] = useState(false)
  const open = state.stage === 'offered'
  return (
    <main class="page">
      <header class="row">
        <BackLink />
        <h1>{state.title}</h1>
      </header>
      {!open && <p>This game was called off.</p>}
      {open && state.terms && <div class="note">{state.terms.map(term => <p key={term}>{term}</p>)}</div>}
      {open && !guests && <p>This challenge has yet to be accepted, which is done in Discord.</p>}
      {open && guests && state.seat === 'red' && (
        <>
          <p>You are Red. Send your friend the link to Blue’s seat, and the game starts when they sit down.</p>
          {linked ? <LinkBox path={live.path} bearer="friend" /> : <button class="primary" onClick={() => setLinked(true)}>Make the link</button>}
          <small class="quiet">A new link takes the place of any earlier one.</small>
          <button class="plain" onClick={() => live.change({ deed: 'withdraw' })}>Call it off</button>
        </>
      )}
      {open && guests && state.seat === 'blue' && (
        <>
          <p>You are invited to play Blue.</p>
          <Pick label="Your force" items={state.forces?.map(entry => [entry.name, forceLabel(entry)]) ?? []} value={force} onPick={setForce} />
          <button class="primary" disabled={live.sending} onClick={() => live.change({ deed: 'accept', force })}>Sit down</button>
        </>
      )}
    </main>
  )
}
