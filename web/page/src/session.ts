import { acting, codeOf, get, passing, post } from './api'
import { type Held, type Person, allHeld, claimOf, drop, heldBy, hold, inDiscord, serverOf } from './keyring'
import type { Home, SignIn, SignOut, SignedIn, Site } from './wire'

const linkPrefix = '#link='

export type Page = 'game' | 'league' | 'player' | 'champions'

/** An address names its person, so that two seats of one game can be open side by side. */
export const addressOf = (page: Page, which: number | string, person = acting()): string => `#/${page}/${which}/${person}`

export const hasLink = (): boolean => location.hash.startsWith(linkPrefix)

/** WhileOpen forgets a session that turns out to have ended. */
async function whileOpen<T>(held: Held, request: Promise<T>): Promise<T[]> {
  try {
    return [await request]
  } catch (error) {
    if (codeOf(error) !== 'signed-out') throw error
    drop(held)
    return []
  }
}

export type HeldHome = Home & Omit<Held, 'token'>

/** Homes gives the first page of everyone who is signed in here. */
export async function homes(): Promise<HeldHome[]> {
  const homeOf = async ({ person, linked }: Held) => ({ ...(await get<Home>('home', undefined, person)), person, linked })
  return (await Promise.all(allHeld().map(held => whileOpen(held, homeOf(held))))).flat()
}

/** OpenerOf finds who can open an address that names nobody who is signed in here. A seat comes before a watcher. */
export async function openerOf(page: Page, number: number, named?: Person): Promise<Person | undefined> {
  const all = (await homes()).filter(home => !named || serverOf(home.person) === serverOf(named))
  const listing = all.find(home => (page === 'game' ? home.games : home.leagues).some(entry => entry.number === number))
  return (listing ?? all.find(home => home.linked.includes(number)) ?? all[0])?.person
}

async function enter(proof: SignIn): Promise<Person> {
  const { token, game } = await post<SignedIn>('sign-in', proof)
  const person = hold(token, game)
  if (game) history.replaceState(null, '', addressOf('game', game, person))
  return person
}

let finding: Promise<Person> | undefined

/** Host is who starts this browser's games. It is never an invited guest, whose way in the inviter can replace. */
export function host(): Promise<Person> {
  finding ??= homes().then(all => all.find(home => home.host)?.person ?? enter({})).finally(() => (finding = undefined))
  return finding
}

/** A spent link still leads to its game, or other page, in the browser that spent it. Elsewhere, its refusal is given back if there are games to list. */
async function follow(fragment: string): Promise<unknown> {
  const [link = '', page] = fragment.split('&page=')
  const turnTo = (person: Person) => page && history.replaceState(null, '', `#/${page}/${person}`)
  history.replaceState(null, '', '#/')
  try {
    turnTo(await enter({ link }))
  } catch (error) {
    if (passing(error) || (await homes()).length === 0) throw error
    const { person, game } = claimOf(link)
    if (!heldBy(person)) return error
    turnTo(person)
    if (game) history.replaceState(null, '', addressOf('game', game, person))
  }
  return undefined
}

/** SignIn gives the refusal of a link, if there is a way in without it. */
export async function signIn(site: Site): Promise<unknown> {
  if (inDiscord && site.client) {
    const { authorise } = await import('./activity')
    await enter(await authorise(site.client))
    return undefined
  }
  if (hasLink()) return follow(location.hash.slice(linkPrefix.length))
  if ((await homes()).length === 0) await enter({})
  return undefined
}

export async function signOut(how: SignOut): Promise<void> {
  await Promise.all(allHeld().map(held => whileOpen(held, post('sign-out', how, held.person)).then(() => drop(held))))
  location.reload()
}
