import type { Ranking, Standing } from '../wire'
import { Named, Notes, record } from './parts'

export function Standings({ table: { heading, key, lines }, of }: { table: Ranking; of: 'Player' | 'Team' }) {
  if (lines.length === 0) return <p>Nobody has joined yet. /league join in Discord signs you up.</p>
  const begun = lines.some(line => line.won + line.drawn + line.lost > 0)
  const place = (line: Standing, i: number) => (!begun ? i + 1 : lines.some(other => other !== line && other.rank === line.rank) ? `${line.rank}=` : line.rank)
  return (
    <div class="list">
      <div class="rows">
        <table class="standings">
          <thead>
            <tr><th>#</th><th>{of}</th>{heading && <th>{heading}</th>}<th><abbr title="Won, drawn, lost">W–D–L</abbr></th></tr>
          </thead>
          <tbody>
            {lines.map((line, i) => (
              <tr key={line.name} class={line.you ? 'you' : ''}>
                <td>{place(line, i)}</td>
                <th scope="row">
                  <Named player={line}><Notes notes={line.notes} /><Notes notes={line.members.map(member => member.name)} /></Named>
                </th>
                {heading && <td><b>{line.figure}</b></td>}
                <td>{record(line)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small class="quiet">{key}</small>
    </div>
  )
}
