import { get } from '../api'
import { Pending } from '../screens/Shut'
import { addressOf } from '../session'
import { Glyph, Icon } from '../ui/Icon'
import { useFetched } from '../ui/useFetched'
import type { Honours, Title } from '../wire'
import { count } from '../words'
import { Named, Page, day, dotted } from './parts'

export function ChampionsScreen({ page }: { page: number }) {
  const { value: honours, error } = useFetched(() => get<Honours>(`champions/${page}`), false)
  if (!honours) return <Pending error={error} />
  return (
    <Page title="Champions" about={honours.pages > 1 ? `Page ${honours.page} of ${honours.pages}` : ''}>
      {honours.titles.length === 0 && <p>No league has finished on this server yet.</p>}
      {honours.titles.map(title => <Won key={title.league.number} title={title} />)}
      <nav class="row">
        {honours.page > 1 && <a class="button grow" href={addressOf('champions', honours.page - 1)}>Later</a>}
        {honours.page < honours.pages && <a class="button grow" href={addressOf('champions', honours.page + 1)}>Earlier</a>}
      </nav>
    </Page>
  )
}

function Won({ title }: { title: Title }) {
  return (
    <ul class="rows">
      <li>
        <a class="named" href={addressOf('league', title.league.number)}>
          <bdi>{title.league.name}</bdi>
          <small>{dotted(day(title.finished), title.champions.length > 0 ? count(title.players, 'player') : 'no champion')}</small>
        </a>
        <Glyph name="next" />
      </li>
      {title.champions.length > 0 && <li><Crowned teams={title.teams} champions={title.champions} /></li>}
    </ul>
  )
}

export function Crowned({ teams, champions }: Pick<Title, 'teams' | 'champions'>) {
  return (
    <div class="crowned">
      <span class="medal" role="img" aria-label="Champion"><Icon name="crown" /></span>
      <div class="grow">
        {teams.map(team => <b key={team}><bdi>{team}</bdi></b>)}
        <div class={teams.length > 0 ? 'members' : ''}>{champions.map(player => <Named key={player.name} player={player} />)}</div>
      </div>
    </div>
  )
}
