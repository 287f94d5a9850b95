import { useMemo } from 'preact/hooks'
import type { Decision, Prospects, Review, Swing } from '../wire'
import { percent } from '../words'

/** The chances fill the top of the drawing, and the swings' bars reach each way from a line below them. */
const [height, barsAt, barReach] = [72, 86, 13]

export const chanceWords = ({ red, draw, blue }: Prospects): string => `Red ${percent(red)}, draw ${percent(draw)}, Blue ${percent(blue)}`

function Drawing({ swings }: { swings: Swing[] }) {
  const last = Math.max(swings.length - 1, 1)
  const area = (share: (after: Prospects) => number) => `M${last} ${height}H0${swings.map((swing, i) => `L${i} ${height * (1 - share(swing.after))}`).join('')}H${last}Z`
  const tallest = Math.max(0.1, ...swings.flatMap(({ decision, dice }) => [decision, dice, decision + dice].map(Math.abs)))
  const bars = (ends: (swing: Swing) => number[]) =>
    swings.map((swing, i) => {
      const [from, to] = ends(swing).map(gain => barsAt - ((swing.side === 'blue' ? -gain : gain) * barReach) / tallest)
      return `M${i - 0.9} ${from}H${i}V${to}H${i - 0.9}Z`
    }).join('')
  return (
    <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden="true">
      <rect class="blue" width={last} height={height} />
      <path class="drawn" d={area(after => after.red + after.draw)} />
      <path class="red" d={area(after => after.red)} />
      <path class="rule" d={`M0 ${height / 2}H${last}${swings.map((swing, i) => (i > 1 && swing.turn !== swings[i - 1]?.turn ? `M${i - 1} 0V${height}` : '')).join('')}`} />
      <path class="by-decision" d={bars(({ decision }) => [0, decision])} />
      <path class="by-dice" d={bars(({ decision, dice }) => (decision * dice > 0 ? [decision, decision + dice] : [0, dice]))} />
    </svg>
  )
}

/** ChanceChart is also the replay's slider: a bare range input lies over it, for fingers and keys alike. */
export function ChanceChart({ review: { swings, decisions }, at, onSeek }: { review: Review; at: number; onSeek: (number: number) => void }) {
  const left = (i: number) => ({ left: `${(100 * i) / Math.max(swings.length - 1, 1)}%` })
  const indexOf = (decision: Decision) => swings.findIndex(swing => swing.number === decision.number)
  const now = swings[at]
  return (
    <div class="chances">
      {useMemo(() => <Drawing swings={swings} />, [swings])}
      <i style={left(at)} />
      {decisions.map((decision, n) => <b key={decision.number} style={{ ...left(indexOf(decision)), top: `${2 + 22 * n}px` }}>{n + 1}</b>)}
      <input
        type="range" min={0} max={swings.length - 1} value={at} aria-label="Chance of winning, by order" aria-valuetext={now && chanceWords(now.after)}
        onInput={event => onSeek(swings[event.currentTarget.valueAsNumber]?.number ?? 0)}
      />
    </div>
  )
}
