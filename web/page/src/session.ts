import { codeOf, get, post, useToken } from './api'
import type { SignIn, SignOut, SignedIn, Site } from './wire'

const tokenKey = 'umpire-session'
const linkPrefix = '#link='

export const inDiscord = new URLSearchParams(location.search).has('frame_id')

export const hasLink = (): boolean => location.hash.startsWith(linkPrefix)

/** A tab keeps its own session, so that two seats can be open side by side. A new tab starts with the latest. */
function keep(token: string, forNewTabs: boolean): void {
  useToken(token)
  if (inDiscord) return
  sessionStorage.setItem(tokenKey, token)
  if (forNewTabs) localStorage.setItem(tokenKey, token)
}

async function enter(site: Site, proof: SignIn): Promise<void> {
  const { token, game } = await post<SignedIn>('sign-in', proof)
  // A guest has no other way back to their own games, so a link does not take their place.
  keep(token, !inDiscord && !(site.guests && proof.link && localStorage.getItem(tokenKey)))
  if (game) history.replaceState(null, '', `#/game/${game}`)
}

async function resume(): Promise<boolean> {
  for (const storage of [sessionStorage, localStorage]) {
    const token = storage.getItem(tokenKey)
    if (!token) continue
    keep(token, false)
    try {
      await get('home')
      return true
    } catch (error) {
      if (codeOf(error) !== 'signed-out') throw error
      storage.removeItem(tokenKey)
    }
  }
  return false
}

export async function signIn(site: Site): Promise<void> {
  if (inDiscord && site.client) {
    const { authorise } = await import('./activity')
    return enter(site, await authorise(site.client))
  }
  if (hasLink()) {
    const link = location.hash.slice(linkPrefix.length)
    history.replaceState(null, '', '#/')
    return enter(site, { link })
  }
  if (!(await resume())) await enter(site, {})
}

export async function signOut(how: SignOut): Promise<void> {
  await post('sign-out', how)
  location.reload()
}
