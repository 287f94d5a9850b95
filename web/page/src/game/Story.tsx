import type { Event, Frame, Roll } from '../wire'

function Dice({ roll }: { roll: Roll }) {
  return (
    <span class="dice" aria-hidden="true">
      {roll.faces.map((face, i) => <i key={i} class={roll.need ? (face >= roll.need ? 'passed' : 'failed') : ''}>{face}</i>)}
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
      {event.kind === 'detail' && event.rolls?.map((roll, n) => <Dice key={n} roll={roll} />)}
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
