import { render } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { get, passing, wordsFor } from './api'
import { GameScreen } from './game/GameScreen'
import { HomeScreen } from './screens/HomeScreen'
import { LeagueScreen } from './screens/LeagueScreen'
import { Shut } from './screens/Shut'
import { hasLink, signIn } from './session'
import { adoptTheme } from './theme'
import { Toasts } from './ui/toast'
import type { Site } from './wire'

function App({ site }: { site: Site }) {
  const [hash, setHash] = useState(location.hash)
  useEffect(() => addEventListener('hashchange', () => setHash(location.hash)), [])
  const [, kind, number] = /^#\/(game|league)\/(\d+)$/.exec(hash) ?? []
  return (
    <>
      {kind === 'game' && <GameScreen key={number} number={Number(number)} guests={site.guests} />}
      {kind === 'league' && <LeagueScreen key={number} number={Number(number)} />}
      {!kind && <HomeScreen />}
      <Toasts />
    </>
  )
}

addEventListener('hashchange', () => hasLink() && location.reload())

let site: Site | undefined
try {
  site = await get<Site>('site')
  adoptTheme(site.theme)
  await signIn(site)
  render(<App site={site} />, document.body)
} catch (error) {
  const advice = site?.guests ? 'Ask whoever sent it for a new one.' : 'For a new link, type /open in your game’s thread, or press Open board under any of its posts.'
  render(<Shut why={wordsFor(error)} advice={passing(error) ? undefined : advice} />, document.body)
}
