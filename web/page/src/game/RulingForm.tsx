import { useState } from 'preact/hooks'
import { inch, placeAt, unitIn } from '../board/geometry'
import { type Item, Pick, Stepper } from '../ui/fields'
import type { Ruling, View } from '../wire'
import { inches, unitLabel } from '../words'

const kinds: Item<string>[] = [['move', 'Move a model'], ['suppression', 'Set suppression'], ['restore', 'Restore a casualty'], ['score', 'Set a score']]
const step = inch / 2

/** RulingForm asks the opponent to agree to a correction. */
export function RulingForm({ view, onAsk }: { view: View; onAsk: (ruling: Ruling) => void }) {
  const [form, setForm] = useState({ kind: 'move', unit: view.units[0]?.id, model: 0, side: 'red', value: 0, east: 0, north: 0 })
  const set = (change: Partial<typeof form>) => setForm({ ...form, ...change })
  const { kind, unit, side, value, east, north } = form
  const models = unitIn(view, unit)?.models ?? []
  const model = models.find(({ number }) => number === form.model) ?? models[0]
  const rulings: Record<string, Ruling | undefined> = {
    move: model && { kind, unit, model: model.number, to: placeAt({ x: model.at.x + east * step, y: model.at.y + north * step }) },
    suppression: { kind, unit, value },
    restore: { kind, unit },
    score: { kind, side, value },
  }
  const ruling = rulings[kind]
  return (
    <>
      <Pick label="Correction" items={kinds} value={kind} onPick={picked => set({ kind: picked })} />
      {kind === 'score' && <Pick label="Side" items={[['red', 'Red'], ['blue', 'Blue']]} value={side} onPick={picked => set({ side: picked })} />}
      {kind !== 'score' && <Pick label="Unit" items={view.units.map(u => [u.id, unitLabel(u)])} value={unit} onPick={picked => set({ unit: picked })} />}
      {kind === 'move' && (
        <>
          <Pick label="Model" items={models.map(({ number }) => [number, String(number)])} value={model?.number ?? 0} onPick={picked => set({ model: picked })} />
          <Stepper label="East" least={-Infinity} value={east} shown={inches(east * step)} onStep={n => set({ east: n })} />
          <Stepper label="North" least={-Infinity} value={north} shown={inches(north * step)} onStep={n => set({ north: n })} />
        </>
      )}
      {(kind === 'score' || kind === 'suppression') && <Stepper label="To" value={value} onStep={n => set({ value: n })} />}
      <button class="primary sticky" disabled={!ruling} onClick={() => ruling && onAsk(ruling)}>Ask your opponent</button>
    </>
  )
}
