import type { ForceEntry, Heading, Odds, Unit, View } from './wire'

export const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1)

export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`

export const inches = (length: number): string => `${Math.round(length / 100) / 10}"`

export const percent = (chance: number): string => (chance > 0 && chance < 0.005 ? '<1%' : `${Math.round(chance * 100)}%`)

/** The chance of at least one casualty. */
export const killChance = (odds: Odds): string => percent(1 - (odds.casualties[0] ?? 1))

export const unitLabel = (unit: Unit): string => (unit.name === `Unit ${unit.id}` ? unit.name : `${unit.id} ${unit.name}`)

export const forceLabel = ({ name, faction }: ForceEntry): string => (faction && faction !== name ? `${capital(name)} · ${faction}` : capital(name))

export const moment = (view: View): string => (view.turn ? `Turn ${view.turn} · ${view.phase}` : `Set-up · ${view.phase}`)

const places: Record<string, string> = { undeployed: 'to deploy', reserve: 'in reserve', embarked: 'embarked', destroyed: 'destroyed' }

export const condition = (unit: Unit): string =>
  [
    unit.where !== 'destroyed' && count(unit.models.length, 'model'),
    places[unit.where],
    unit.suppression > 0 && `suppression ${unit.suppression}`,
    ...(unit.badges ?? []).map(badge => badge.name),
    unit.acted && 'has acted',
  ]
    .filter(Boolean)
    .join(', ')

export function outcome({ result, seat }: Heading): string {
  if (!result?.winner) return 'Game over'
  if (result.winner === 'draw') return 'A draw'
  if (!seat) return `${capital(result.winner)} wins`
  return result.winner === seat ? 'You win' : 'You lose'
}

export function status(game: Heading): string {
  if (game.stage === 'finished') return outcome(game)
  if (game.stage !== 'playing') return 'Not started'
  return game.to_act === game.seat ? 'Your move' : `${capital(game.to_act)} to act`
}

export const when = (time: string): string => new Date(time).toLocaleString([], { weekday: 'short', day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' })
