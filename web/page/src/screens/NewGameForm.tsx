import { useState } from 'preact/hooks'
import { post, retryKey, wordsFor } from '../api'
import { addressOf, host } from '../session'
import { type Item, Pick } from '../ui/fields'
import { complain } from '../ui/toast'
import type { Heading, Menu, NewGame } from '../wire'
import { capital, forceLabel } from '../words'

type Terms = Omit<NewGame, 'key'>

// One key serves until a game has started, so that a double tap starts one.
let key = retryKey()

export async function startGame(terms: Terms, failed: (error: unknown) => void = complain): Promise<void> {
  try {
    const [asked, person] = [{ ...terms, key }, await host()]
    const game = await post<Heading>('games', asked, person)
    key = retryKey()
    location.hash = addressOf('game', game.number, person)
  } catch (error) {
    failed(error)
  }
}

const named = (names: string[]): Item<string>[] => names.map(name => [name, capital(name)])

export function NewGameForm({ menu, computer }: { menu: Menu; computer: boolean }) {
  const [terms, setTerms] = useState<Terms>({ rules: menu.rulesets[0]?.id, mission: menu.missions[0]?.id, size: 'quick', level: computer ? menu.levels[0] : undefined })
  const [problem, setProblem] = useState('')
  const set = (change: Terms) => setTerms({ ...terms, ...change })
  const ruleset = menu.rulesets.find(entry => entry.id === terms.rules)
  const ofSize = (entries: { name: string; size: string }[]) => named(entries.filter(entry => entry.size === terms.size).map(entry => entry.name))
  const forces = (ruleset?.forces ?? []).filter(force => force.size === terms.size).map((force): Item<string> => [force.name, forceLabel(force)])
  const [values, setValues] = useState<Record<string, string>>({})
  const tunables = menu.tunables.filter(tunable => [terms.rules, terms.mission].includes(tunable.name.split('.')[0]))
  const changed = tunables.filter(tunable => values[tunable.name]?.trim()).map(tunable => `${tunable.name}=${values[tunable.name]}`).join(';')
  return (
    <>
      <Pick label="Rules" items={named(menu.rulesets.map(entry => entry.id))} value={terms.rules} onPick={rules => set({ rules, force: undefined })} />
      <small class="quiet">{ruleset?.about}</small>
      <Pick label="Mission" items={menu.missions.map(entry => [entry.id, entry.title])} value={terms.mission} onPick={mission => set({ mission })} />
      <small class="quiet">{menu.missions.find(entry => entry.id === terms.mission)?.about}</small>
      <Pick label="Size" items={named(['quick', 'standard'])} value={terms.size} onPick={size => set({ size, map: undefined, force: undefined })} />
      {computer && <Pick label="Computer" items={named(menu.levels)} value={terms.level} onPick={level => set({ level })} />}
      <Pick label="Your force" items={forces} value={terms.force ?? forces[0]?.[0]} onPick={force => set({ force })} />
      <Pick label="Map" items={[[undefined, 'Any'], ...ofSize(menu.maps)]} value={terms.map} onPick={map => set({ map })} />
      <Pick label="Level scores" items={[[undefined, 'A draw'], ['losses', 'Fewer losses win']]} value={terms.tiebreak} onPick={tiebreak => set({ tiebreak })} />
      {tunables.length > 0 && (
        <details>
          <summary>House values</summary>
          {tunables.map(tunable => (
            <label key={tunable.name} class="value">
              <span>{capital(tunable.about)} <small class="quiet">{tunable.name}: {tunable.range}</small></span>
              <input aria-label={tunable.name} size={4} maxLength={12} placeholder={tunable.default} value={values[tunable.name] ?? ''} onInput={event => setValues({ ...values, [tunable.name]: event.currentTarget.value })} />
            </label>
          ))}
        </details>
      )}
      {problem && <p class="note refusal" role="alert">{problem}</p>}
      <button class="primary sticky" onClick={() => startGame({ force: forces[0]?.[0], ...terms, values: changed }, error => setProblem(wordsFor(error)))}>Start the game</button>
    </>
  )
}
