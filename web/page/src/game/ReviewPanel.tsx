import { IconButton } from '../ui/Icon'
import type { Decision, Review, State, Swing } from '../wire'
import { capital } from '../words'
import { ChanceChart, chanceWords } from './ChanceChart'
import { Story } from './Story'
import type { GameModel } from './model'

function signed(share: number): string {
  const points = Math.round(share * 100)
  return points > 0 ? `+${points}` : String(points).replace('-', '−')
}

/** ReviewPanel charts a finished game, and shows the decisions that mattered most. */
export function ReviewPanel({ model, state }: { model: GameModel; state: State }) {
  const { reviewer, playback } = model
  const { review, decision } = reviewer
  const back = <button onClick={reviewer.leave}>Back</button>
  if (!review?.done) {
    return (
      <>
        <div class="scroll stack">
          <p role="status">Working through the game…</p>
          <progress max={100} value={review?.percent ?? 0} aria-label="Done so far" />
        </div>
        <div class="bar">{back}</div>
      </>
    )
  }
  const at = Math.max(review.swings.findLastIndex(swing => swing.number <= (decision?.number ?? playback.position)), 0)
  const [earlier, swing, later] = [review.swings[at - 1], review.swings[at], review.swings[at + 1]]
  const side = decision?.side ?? (reviewer.summing ? '' : playback.shown?.view.to_act)
  return (
    <>
      <ChanceChart review={review} at={at} onSeek={number => reviewer.seek(number)} />
      <div class="row tabs">
        <IconButton glyph="back" label="Earlier" disabled={!earlier} onClick={() => reviewer.seek(earlier?.number ?? 0)} />
        <div class="segments grow">
          <button aria-pressed={reviewer.summing} onClick={() => reviewer.sumUp(state.head)}>Game</button>
          {review.decisions.map((each, n) => <button key={each.number} aria-label={`Decision ${n + 1}`} aria-pressed={each === decision} onClick={() => reviewer.study(each, true)}>{n + 1}</button>)}
        </div>
        <IconButton glyph="next" label="Later" disabled={!later} onClick={() => reviewer.seek(later?.number ?? 0)} />
      </div>
      <div key={decision?.number} class="scroll stack review">
        {reviewer.summing ? <Summary review={review} /> : decision ? <Study decision={decision} /> : swing && <Entry model={model} swing={swing} />}
      </div>
      <div class="bar">
        {back}
        {decision && <button onClick={() => reviewer.study(decision, playback.position === decision.number)}>{playback.position === decision.number ? 'See better' : 'See played'}</button>}
        {state.seat && side && <button class="primary other" onClick={() => reviewer.playOn(decision?.preview.number ?? playback.position)}>Play on as {capital(side)}</button>}
      </div>
    </>
  )
}

function Summary({ review: { summary, totals, decisions } }: { review: Review }) {
  return (
    <>
      <p>{summary.join(' ')} {decisions.length === 0 && 'No order could clearly have been bettered.'}</p>
      <table>
        <thead><tr><th>Points gained by</th><th class="by-decision">Decisions</th><th class="by-dice">Dice</th></tr></thead>
        <tbody>{(['red', 'blue'] as const).map(side => <tr key={side}><th>{capital(side)}</th><td>{signed(totals[side].decision)}</td><td>{signed(totals[side].dice)}</td></tr>)}</tbody>
      </table>
    </>
  )
}

function Study({ decision: { side, turn, cost, played, better, reason } }: { decision: Decision }) {
  return (
    <>
      <p><b>{capital(side)} gave up {cost} of chance in {turn ? `turn ${turn}` : 'set-up'}.</b> Played: {played}.</p>
      <p><b>Better: {better}.</b> {reason}</p>
    </>
  )
}

function Entry({ model: { playback: { shown } }, swing: { side, decision, dice, after } }: { model: GameModel; swing: Swing }) {
  return (
    <>
      <p><b>{chanceWords(after)}.</b> {side && `${capital(side)}’s decision ${signed(decision)}, dice ${signed(dice)}.`}</p>
      {shown && <Story key={shown.number} events={shown.events} side={shown.side} full />}
    </>
  )
}
