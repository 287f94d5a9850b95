import { get } from '../api'
import { Pending } from '../screens/Shut'
import { addressOf } from '../session'
import { Icon } from '../ui/Icon'
import { useFetched } from '../ui/useFetched'
import type { Career, FactionTally, Finish, Meeting, RatingHistory, Tally } from '../wire'
import { capital, count } from '../words'
import { Named, Page, Section, day, dotted, record } from './parts'

const played = ({ won, drawn, lost }: Tally): number => won + drawn + lost

const spoken = ({ won, drawn, lost }: Tally): string => `won ${won}, drew ${drawn}, lost ${lost}`

/** The id is as an address has it. */
export function PlayerScreen({ id }: { id: string }) {
  const { value: career, error } = useFetched(() => get<Career>(`players/${id}`), false)
  if (!career) return <Pending error={error} />
  const { won, drawn, lost } = career.people
  const totals = { Won: won, Drew: drawn, Lost: lost, Titles: career.finishes.filter(finish => finish.champion).length }
  return (
    <Page title={career.name} about={career.you ? 'Your record on this server' : 'Record on this server'}>
      <dl class="totals">{Object.entries(totals).map(([name, n]) => <div key={name}><dt>{name}</dt><dd>{n}</dd></div>)}</dl>
      {played(career.computer) > 0 && <p class="quiet">Against the computer: {spoken(career.computer)}.</p>}
      {career.ratings.map(history => <Rating key={history.rules} history={history} />)}
      <Section title="Leagues" items={career.finishes}>{placing}</Section>
      <Section title="Playing as" items={career.with}>{faction}</Section>
      <Section title="Playing against" items={career.against}>{faction}</Section>
      <Section title="Head-to-head" items={career.rivals}>{rival => <><Named player={rival} /><Share tally={rival} /></>}</Section>
      <Section title="Latest results" items={career.latest}>{result}</Section>
    </Page>
  )
}

function placing({ league, rank, of, champion, dropped }: Finish) {
  return (
    <>
      <a class="named" href={addressOf('league', league.number)}><bdi>{league.name}</bdi></a>
      {champion ? <span class="pill gold"><Icon name="crown" /> Champion</span> : <span class="pill">{dropped ? 'Dropped out' : `${rank} of ${of}${league.over ? '' : ' so far'}`}</span>}
    </>
  )
}

const faction = (tally: FactionTally) => <><Named player={{ name: tally.faction }} /><Share tally={tally} /></>

function result({ opponent, at, league, outcome, scored, conceded, forfeit }: Meeting) {
  return (
    <>
      <Named player={opponent}><small><bdi>{league ?? 'Friendly'}</bdi> · {dotted(day(at), forfeit && 'by forfeit')}</small></Named>
      <span class={`pill ${outcome}`}>{capital(outcome)}{scored + conceded > 0 && ` ${scored}–${conceded}`}</span>
    </>
  )
}

function Share({ tally }: { tally: Tally }) {
  return (
    <span class="share" role="img" aria-label={spoken(tally)} title={spoken(tally)}>
      {record(tally)}
      <span><i class="won" style={{ flex: tally.won }} /><i class="drew" style={{ flex: tally.drawn }} /><i class="lost" style={{ flex: tally.lost }} /></span>
    </span>
  )
}

function Rating({ history: { rules, after, from, to, best } }: { history: RatingHistory }) {
  const [low, high] = [Math.floor(Math.min(...after) / 50) * 50, Math.floor(Math.max(...after) / 50) * 50 + 50]
  const height = (rating: number) => 100 - (90 * (rating - low)) / (high - low)
  const points = after.map((rating, i) => [40 + (284 * i) / (after.length - 1), height(rating)] as const)
  return (
    <figure class="rating">
      <figcaption class="row">
        <span class="grow"><b>Rating in {rules}</b><small class="quiet">{dotted(count(after.length, 'game'), best ? `best ${best}` : 'provisional')}</small></span>
        <strong>{after.at(-1)}</strong>
      </figcaption>
      {after.length > 1 && (
        <svg viewBox="0 0 330 124" role="img" aria-label={`From ${after[0]} on ${day(from)} to ${after.at(-1)} on ${day(to)}`}>
          {[low, (low + high) / 2, high].map(rating => <g key={rating}><path d={`M36 ${height(rating)}H330`} /><text y={height(rating) + 4}>{rating}</text></g>)}
          <polyline points={points.join(' ')} />
          {points.slice(points.length > 40 ? -1 : 0).map(([x, y]) => <circle key={x} cx={x} cy={y} r="3" />)}
          <text x="36" y="120">{day(from)}</text>
          <text x="330" y="120" text-anchor="end">{day(to)}</text>
        </svg>
      )}
    </figure>
  )
}
