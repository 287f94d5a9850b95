import { get } from '../api'
import { addressOf } from '../session'
import { BackLink } from '../ui/Icon'
import { useFetched } from '../ui/useFetched'
import type { League, Pairing } from '../wire'
import { when } from '../words'
import { Pending } from './Shut'

export function LeagueScreen({ number }: { number: number }) {
  const { value: league, error } = useFetched(() => get<League>(`leagues/${number}`))
  if (!league) return <Pending error={error} />
  const rounds = [...new Set(league.pairings.map(pairing => pairing.round))].toReversed()
  return (
    <main class="page">
      <header class="row">
        <BackLink />
        <h1><bdi>{league.name}</bdi></h1>
      </header>
      {league.due && <p class="quiet">Round {league.round} is due by {when(league.due)}.</p>}
      <table class="standings">
        <caption>{league.over ? 'Final standings' : 'Standings'}</caption>
        <thead>
          <tr><th>#</th><th>Player</th><th>Points</th><th><abbr title="Won, drawn, lost">W–D–L</abbr></th></tr>
        </thead>
        <tbody>
          {league.standings.map(line => (
            <tr key={line.name} class={line.you ? 'you' : ''}>
              <td>{line.rank}</td>
              <th scope="row"><bdi>{line.name}</bdi>{line.dropped && <small> dropped</small>}</th>
              <td><b>{line.points}</b></td>
              <td>{line.wins}–{line.draws}–{line.losses}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {rounds.map(round => (
        <section key={round} class="list">
          <h2>{round ? `Round ${round}` : 'Matches'}</h2>
          {league.pairings.filter(pairing => pairing.round === round).map((pairing, i) => <Match key={i} pairing={pairing} />)}
        </section>
      ))}
    </main>
  )
}

function Match({ pairing: { players, open, winner, score, game } }: { pairing: Pairing }) {
  const name = (side: 'red' | 'blue') => <bdi class={winner === side ? 'winner' : ''}>{players[side]}</bdi>
  const line = (
    <>
      <span class="grow">{name('red')}{players.blue && <> v {name('blue')}</>}</span>
      <span class={`pill ${game && open ? 'red' : ''}`}>{!players.blue ? 'Bye' : open ? (game ? 'Play' : 'To play') : `${score.red}–${score.blue}`}</span>
    </>
  )
  return game ? <a class="card" href={addressOf('game', game)}>{line}</a> : <div class="card">{line}</div>
}
