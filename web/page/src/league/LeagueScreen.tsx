import { useState } from 'preact/hooks'
import { get } from '../api'
import { Pending } from '../screens/Shut'
import { addressOf } from '../session'
import { useFetched } from '../ui/useFetched'
import type { League } from '../wire'
import { when } from '../words'
import { BracketView } from './BracketView'
import { CampaignView } from './CampaignView'
import { Crowned } from './ChampionsScreen'
import { Lists } from './Lists'
import { Rounds } from './Rounds'
import { Standings } from './Standings'
import { Named, Page, Section } from './parts'

export function LeagueScreen({ number }: { number: number }) {
  const path = `leagues/${number}`
  const { value: league, error } = useFetched(() => get<League>(path))
  // The tab is kept in the history, so that coming back from a player's page finds it open.
  const [picked, setPicked] = useState<unknown>(history.state)
  if (!league) return <Pending error={error} />
  const { bracket, teams, title } = league
  const tabs = Object.entries({
    Map: league.has_map && <CampaignView path={path} revision={league.revision} />,
    Bracket: bracket && <BracketView bracket={bracket} />,
    Teams: teams && <Standings table={teams} of="Team" />,
    Standings: (
      <>
        <Standings table={league.standings} of="Player" />
        <Section title="Waiting list" items={league.waiting}>{player => <Named player={player} />}</Section>
      </>
    ),
    Rounds: league.rounds.length > 0 && <Rounds path={path} league={league} />,
    Lists: <Lists path={path} revision={league.revision} />,
  }).filter(([, view]) => view)
  const [open, view] = tabs.find(([name]) => name === picked) ?? tabs[0] ?? []
  const pick = (name: string) => {
    history.replaceState(name, '')
    setPicked(name)
  }
  return (
    <Page title={league.name} about={league.about}>
      {title && title.champions.length > 0 && <div class="rows winners"><Crowned teams={title.teams} champions={title.champions} /></div>}
      {league.due && <p class="note">This round is due by {when(league.due)}.</p>}
      <nav class="views">{tabs.map(([name]) => <button key={name} aria-pressed={name === open} onClick={() => pick(name)}>{name}</button>)}</nav>
      {view}
      <footer><a class="button plain" href={addressOf('champions', 1)}>Past champions</a></footer>
    </Page>
  )
}
