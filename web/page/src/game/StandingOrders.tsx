import { useState } from 'preact/hooks'
import { unitIn } from '../board/geometry'
import { type Item, Pick, PickSeveral } from '../ui/fields'
import type { StandingOption, View } from '../wire'
import { capital, unitLabel } from '../words'
import type { Live } from './live'

const [thisGame, allGames] = [0, -1]

/** StandingOrders sets what units do when their player is not asked. */
export function StandingOrders({ live, view, options }: { live: Live; view: View; options: StandingOption[] }) {
  const [scope, setScope] = useState(thisGame)
  const own = view.units.filter(unit => unit.side === view.viewer && unit.where !== 'destroyed').map((unit): Item<number> => [unit.id, unitLabel(unit)])
  const unit = scope > 0 ? scope : undefined
  return (
    <>
      <p class="quiet">These are secret, and take effect at once.</p>
      <Pick label="For" items={[[thisGame, 'This game'], [allGames, 'All my games'], ...own]} value={scope} onPick={setScope} />
      {options.filter(option => option.per_unit || !unit).map(({ kind, about, values, list }) => {
        const given = view.standing?.find(order => order.kind === kind && order.unit === unit)?.value
        const set = (value: string) => live.change({ deed: scope === allGames ? 'stand-everywhere' : 'play', order: { verb: 'standing', standing: { kind, unit, value } } })
        const words = values.map((value): Item<string> => [value, capital(value.replaceAll('-', ' '))])
        const listed = list?.startsWith('unit') ? own : (unitIn(view, unit)?.models.map(({ number }): Item<number> => [number, `Model ${number}`]) ?? [])
        return (
          <div key={kind} class="stack">
            <Pick label={capital(about)} items={unit ? [['default', 'As the rest'], ...words] : words} value={given ?? (unit ? 'default' : values[0] ?? '')} onPick={set} />
            {list && scope !== allGames && listed.length > 0 && (
              <PickSeveral label="Or these, in order" items={listed} values={given?.match(/\d+/g)?.map(Number) ?? []} onPick={numbers => set(numbers.join(';') || 'default')} />
            )}
          </div>
        )
      })}
    </>
  )
}
