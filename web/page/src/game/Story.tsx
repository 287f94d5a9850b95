import type { Event, Frame, Roll } from '../wire'

function Dice({ rolls }: { rolls: Roll[] }) {
  const dice = rolls.flatMap(({ faces, need }) => faces.map(face => ({ face, outcome: need ? (face >= need ? 'passed' : 'failed') : '' })))
  return (
    <span class="dice" aria-hidden="true">
      {dice.toSorted((a, b) => a.face - b.face).map(({ face, outcome }, i) => <i key={i} class={outcome}>{face}</i>)}
    </span>
  )
}

/** Story tells one entry. Unless it is in full, the working is folded away. */
export function Story({ events, side, full, struck }: { events: Event[]; side: string; full?: boolean; struck?: boolean }) {
  const told = events.filter(event => event.text)
  const working = told.filter(event => event.kind === 'detail')
  const line = (event: Event, i: number) => (
    <p key={i} class={event.kind === 'detail' ? 'detail' : ''} data-kind={event.kind}>
      {event.text}
      {event.kind === 'detail' && event.rolls && <Dice rolls={event.rolls} />}
    </p>
  )
  if (told.length === 0) return null
  return (
    <article class={`story ${side} ${struck ? 'struck' : ''}`}>
      {(full ? told : told.filter(event => event.kind !== 'detail')).map(line)}
      {!full && working.length > 0 && (
        <details>
          <summary>Dice</summary>
          {working.map(line)}
        </details>
      )}
    </article>
  )
}

export function News({ frames }: { frames: Frame[] }) {
  return (
    <section class="stack" aria-label="What has happened, latest first">
      {frames.toReversed().map(frame => <Story key={frame.number} events={frame.events} side={frame.side} struck={frame.taken_back} />)}
    </section>
  )
}
