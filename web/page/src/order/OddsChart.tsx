import type { Odds } from '../wire'
import { percent } from '../words'

const mostBars = 6

function Bars({ title, chances }: { title: string; chances: number[] }) {
  const tail = chances.slice(mostBars - 1).reduce((sum, chance) => sum + chance, 0)
  const shown = chances.length > mostBars ? [...chances.slice(0, mostBars - 1), tail] : chances
  while (shown.length > 2 && (shown.at(-1) ?? 0) < 0.005) shown.pop()
  if (shown.length < 2) return null
  return (
    <figure class="bars">
      <div>
        {shown.map((chance, n) => (
          <span key={n}>
            <small>{percent(chance)}</small>
            <i style={{ height: `${Math.max(1, chance * 26)}px` }} />
            <b>{n}{n === mostBars - 1 && chances.length > mostBars && '+'}</b>
          </span>
        ))}
      </div>
      <figcaption>{title}</figcaption>
    </figure>
  )
}

export function OddsChart({ odds }: { odds: Odds }) {
  return (
    <div class="odds">
      <div class="wrap" aria-hidden="true">
        <Bars title="Casualties" chances={[...odds.casualties]} />
        <Bars title="Suppression" chances={[...odds.suppression]} />
      </div>
      <p>{odds.summary}</p>
    </div>
  )
}
