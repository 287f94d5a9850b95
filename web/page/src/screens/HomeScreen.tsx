import { useEffect, useState } from 'preact/hooks'
import { type Person, inDiscord, serverOf } from '../keyring'
import { type HeldHome, addressOf, homes, signOut } from '../session'
import { Dialog } from '../ui/Dialog'
import { Glyph, Icon } from '../ui/Icon'
import { complain } from '../ui/toast'
import { useFetched } from '../ui/useFetched'
import type { Heading, Menu } from '../wire'
import { capital, status } from '../words'
import { NewGameForm, startGame } from './NewGameForm'
import { Pending, Shut } from './Shut'

const waits = (game: Heading): boolean => game.stage === 'playing' && game.to_act === game.seat

type Listed = Heading & { person: Person }

/** Merged lists every seat that is held here, and each server's leagues once. */
function merged(all: HeldHome[]) {
  const servers = [...new Map(all.map(home => [serverOf(home.person), home])).values()]
  return {
    menu: all[0]?.menu,
    games: all.flatMap(({ games, person }) => games.map(game => ({ ...game, person }))).toSorted((a, b) => b.number - a.number),
    people: servers.filter(home => home.leagues.length > 0 || !home.menu).map(home => home.person),
    leagues: servers.flatMap(({ leagues, person }) => leagues.map(league => ({ ...league, address: addressOf('league', league.number, person) }))),
  }
}

export function HomeScreen() {
  const { value: all, error } = useFetched(homes)
  useEffect(() => void (document.title = 'Umpire'), [])
  if (!all) return <Pending error={error} />
  if (all.length === 0) return <Shut why="You are not signed in here any more." />
  const home = merged(all)
  return (
    <main class="page">
      <header class="masthead">
        <h1>Umpire</h1>
        <p class="quiet">You move the models. It measures, rolls and remembers.</p>
      </header>
      <GameList title="Waiting for you" games={home.games.filter(waits)} />
      {home.menu && <Starters menu={home.menu} />}
      <GameList title="Waiting for others" games={home.games.filter(game => !waits(game) && game.stage !== 'finished')} />
      {!home.menu && home.games.length === 0 && <p>You have no games yet. Start one in Discord with /game new.</p>}
      {home.leagues.length > 0 && (
        <section class="list">
          <h2>Leagues</h2>
          {home.leagues.map(league => (
            <a key={league.address} class="card" href={league.address}>
              <span class="grow">
                <b><bdi>{league.name}</bdi></b>
                <small>{league.over ? 'Finished' : 'Standings and pairings'}</small>
              </span>
              <Glyph name="next" />
            </a>
          ))}
        </section>
      )}
      {home.people.map(person => (
        <nav key={person} class="row">
          <a class="button grow" href={addressOf('player', person.split('/')[1] ?? '', person)}>Your record</a>
          <a class="button grow" href={addressOf('champions', 1, person)}>Champions</a>
        </nav>
      ))}
      <GameList title="Finished" games={home.games.filter(game => game.stage === 'finished')} />
      <Footer guest={home.menu !== undefined} />
    </main>
  )
}

function GameList({ title, games }: { title: string; games: Listed[] }) {
  if (games.length === 0) return null
  return (
    <section class="list">
      <h2>{title}</h2>
      {games.map(game => (
        <a key={`${game.number}/${game.person}`} class="card" href={addressOf('game', game.number, game.person)}>
          <span class="grow">
            <b><bdi>{game.players.red}</bdi> v <bdi>{game.players.blue}</bdi></b>
            <small>#{game.number} · {game.title}{game.seat && ` · as ${capital(game.seat)}`}</small>
          </span>
          <span class={`pill ${waits(game) ? game.seat : ''}`}>{status(game)}</span>
        </a>
      ))}
    </section>
  )
}

function Starters({ menu }: { menu: Menu }) {
  const [opponent, setOpponent] = useState<'computer' | 'friend'>()
  const starters = [
    { icon: 'flag-variant', title: 'Take the tutorial', about: 'Four short steps, on a real board', go: () => startGame({ lesson: true }) },
    { icon: 'battle-mech', title: 'Play the computer', about: 'Pick a force and a level', go: () => setOpponent('computer') },
    { icon: 'account-group', title: 'Play a friend', about: 'Send them a link to the other seat', go: () => setOpponent('friend') },
  ]
  return (
    <section class="list">
      <h2>Start a game</h2>
      {starters.map(({ icon, title, about, go }) => (
        <button key={title} class="card" onClick={go}>
          <span class="emblem"><Icon name={icon} /></span>
          <span class="grow">
            <b>{title}</b>
            <small>{about}</small>
          </span>
          <Glyph name="next" />
        </button>
      ))}
      {opponent && (
        <Dialog title={opponent === 'computer' ? 'Play the computer' : 'Play a friend'} onClose={() => setOpponent(undefined)}>
          <NewGameForm menu={menu} computer={opponent === 'computer'} />
        </Dialog>
      )}
    </section>
  )
}

function Footer({ guest }: { guest: boolean }) {
  const [leaving, setLeaving] = useState(false)
  return (
    <footer class="stack">
      {!inDiscord && <button class="plain" onClick={() => setLeaving(true)}>Sign out…</button>}
      <small class="quiet">Unofficial. Icons by Skoll and Delapouite of game-icons.net (CC BY 3.0), and by Pictogrammers (Apache 2.0).</small>
      {leaving && (
        <Dialog title="Sign out" onClose={() => setLeaving(false)}>
          <p>{guest ? 'You have no account, so you can get back to your games only from a browser that is still signed in.' : '/open in Discord lets you back in.'}</p>
          <button onClick={() => signOut({}).catch(complain)}>Sign out here</button>
          <button class="danger" onClick={() => signOut({ everywhere: true }).catch(complain)}>Sign out everywhere</button>
        </Dialog>
      )}
    </footer>
  )
}
