import { useState } from 'preact/hooks'
import { addressOf } from '../session'
import type { League, Match, Round, Tie } from '../wire'
import { count } from '../words'
import { Fetched, Notes } from './parts'

const sides = ['red', 'blue'] as const

export function Rounds({ path, league: { rounds, round: latest, revision } }: { path: string; league: League }) {
  const [picked, setPicked] = useState(latest)
  const round = rounds.find(each => each.number === picked) ?? rounds[0]
  if (!round) return null
  return (
    <section class="list">
      {rounds.length > 1 && (
        <div class="wrap" role="group" aria-label="Round">
          {rounds.map(({ number, title }) => <button key={number} aria-label={title} aria-pressed={number === round.number} onClick={() => setPicked(number)}>{number}</button>)}
        </div>
      )}
      <h2>{round.title}</h2>
      {round.scenario && <p><bdi>{round.scenario}</bdi></p>}
      <Fetched<Round> key={round.number} path={`${path}/rounds/${round.number}`} revision={revision}>
        {({ ties, matches, earlier }) => (
          <>
            {ties.length + matches.length === 0 && <p class="quiet">{round.number ? 'This round has not been paired yet.' : 'No match has been played yet.'}</p>}
            {ties.map(tie => <TieCard key={tie.teams.red} tie={tie} />)}
            {matches.map((match, i) => <MatchCard key={i} match={match} />)}
            {earlier && <p class="quiet">/league pairings in Discord has the {count(earlier, 'earlier result')}.</p>}
          </>
        )}
      </Fetched>
    </section>
  )
}

function TieCard({ tie: { teams, won, boards } }: { tie: Tie }) {
  return (
    <section class="list tie">
      <h3 class="row">
        <bdi class="grow">{teams.red}</bdi>
        <span class="pill">{teams.blue ? `${won.red}–${won.blue}` : 'Bye'}</span>
        {teams.blue && <bdi class="grow">{teams.blue}</bdi>}
      </h3>
      {boards.map((match, i) => <MatchCard key={i} match={match} />)}
    </section>
  )
}

function MatchCard({ match: { players, teams, open, winner, score, notes, game } }: { match: Match }) {
  const Tag = game ? 'a' : 'div'
  return (
    <Tag class={players.red.you || players.blue.you ? 'card match you' : 'card match'} href={game ? addressOf('game', game) : undefined}>
      <div class="grow">
        {sides.filter(side => players[side].name).map(side => (
          <div key={side} class={winner === side ? 'row winner' : 'row'}>
            <i class={side} title={side} />
            <span class="grow"><bdi>{players[side].name}</bdi> {teams && <small><bdi>{teams[side]}</bdi></small>}</span>
            {winner === side && <span role="img" aria-label="won">✓</span>}
            {score?.[side]}
          </div>
        ))}
        <Notes notes={notes} />
      </div>
      {game && <span class={open ? 'pill red' : 'pill'}>{open ? 'Play' : 'Board'}</span>}
    </Tag>
  )
}
