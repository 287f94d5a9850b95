/** Person is a server and a user on it. A game's number means nothing without one. */
export type Person = string

/** Held is a session that this browser has been given. */
export interface Held {
  person: Person
  token: string
  /** Linked are the games that its links led to. */
  linked: number[]
}

export const inDiscord = new URLSearchParams(location.search).has('frame_id')

const prefix = 'umpire-session:'

/** Each person has a key of their own, so that tabs cannot overwrite each other's. An Activity keeps nothing. */
const storage: Record<string, string | undefined> = inDiscord ? {} : localStorage

export const serverOf = (person: Person): string => person.split('/')[0] ?? ''

/** ClaimOf reads whom a link or a session is for, and a link's game. Only the server can tell whether it is good. */
export function claimOf(token: string): { person: Person; game?: number } {
  try {
    const head = token.split('.')[0] ?? ''
    const { s, u, g } = JSON.parse(atob(head.replaceAll('-', '+').replaceAll('_', '/'))) as { s: string; u: string; g?: number }
    return { person: [s, u].map(encodeURIComponent).join('/'), game: g }
  } catch {
    return { person: '' }
  }
}

export function heldBy(person: Person): Held | undefined {
  const kept = storage[prefix + person]
  return kept ? (JSON.parse(kept) as Held) : undefined
}

export const allHeld = (): Held[] => Object.keys(storage).filter(key => key.startsWith(prefix)).toSorted().flatMap(key => heldBy(key.slice(prefix.length)) ?? [])

export function hold(token: string, game?: number): Person {
  const { person } = claimOf(token)
  const linked = [...new Set([...(heldBy(person)?.linked ?? []), ...(game ? [game] : [])])]
  storage[prefix + person] = JSON.stringify({ person, token, linked } satisfies Held)
  return person
}

export function drop({ person, token }: Held): void {
  if (heldBy(person)?.token === token) delete storage[prefix + person]
}
