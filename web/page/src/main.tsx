import { render } from 'preact'
import { useEffect, useLayoutEffect, useState } from 'preact/hooks'
import { actAs, get, passing, wordsFor } from './api'
import { GameScreen } from './game/GameScreen'
import { type Person, heldBy } from './keyring'
import { ChampionsScreen } from './league/ChampionsScreen'
import { LeagueScreen } from './league/LeagueScreen'
import { PlayerScreen } from './league/PlayerScreen'
import { HomeScreen } from './screens/HomeScreen'
import { Pending, Shut } from './screens/Shut'
import { type Page, addressOf, hasLink, openerOf, signIn } from './session'
import { adoptTheme } from './theme'
import { Toasts, complain } from './ui/toast'
import type { Site } from './wire'

/** Redirect gives an address the person who can open it. */
function Redirect({ page, which, named }: { page: Page; which: string; named?: Person }) {
  const [error, setError] = useState<unknown>()
  useEffect(() => void openerOf(page, Number(which), named).then(person => location.replace(person ? addressOf(page, which, person) : '#/'), setError), [])
  return <Pending error={error} />
}

function Screen({ site, hash }: { site: Site; hash: string }) {
  const [, page, which = '', person] = /^#\/(\w+)\/([^/]+)(?:\/(.+))?$/.exec(hash) ?? []
  const number = Number(which)
  if (page !== 'game' && page !== 'league' && page !== 'player' && page !== 'champions') return <HomeScreen />
  if (!person || !heldBy(person)) return <Redirect page={page} which={which} named={person} />
  actAs(person)
  if (page === 'player') return <PlayerScreen id={which} />
  if (page === 'champions') return <ChampionsScreen page={number} />
  return page === 'game' ? <GameScreen number={number} guests={site.guests} /> : <LeagueScreen number={number} />
}

function App({ site, refusal }: { site: Site; refusal: unknown }) {
  const [hash, setHash] = useState(location.hash)
  useLayoutEffect(() => addEventListener('hashchange', () => setHash(location.hash)), [])
  useEffect(() => void (refusal && complain(refusal)), [])
  return (
    <>
      <Screen key={hash} site={site} hash={hash} />
      <Toasts />
    </>
  )
}

addEventListener('hashchange', () => hasLink() && location.reload())

let site: Site | undefined
try {
  site = await get<Site>('site')
  adoptTheme(site.theme)
  const refusal = await signIn(site)
  render(<App site={site} refusal={refusal} />, document.body)
} catch (error) {
  const advice = site?.guests ? 'Ask whoever sent it for a new one.' : 'For a new link, type /open in your game’s thread, or press Open board under any of its posts. For a league, type /league web.'
  render(<Shut why={wordsFor(error)} advice={passing(error) ? undefined : advice} />, document.body)
}
