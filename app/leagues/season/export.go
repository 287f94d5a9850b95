package season

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"umpire/engine/game"
	"umpire/internal/lists"
)

// Row is a Standing with its player's name.
type Row struct {
	Name string `json:"player"`
	Standing
}

// Rows puts names to standings.
func (n Names) Rows(table []Standing) []Row {
	rows := make([]Row, len(table))
	for i, s := range table {
		rows[i] = Row{n.Of(s.Player), s}
	}
	return rows
}

// ownColumns are those of formatColumns that the league's format has.
func (l *League) ownColumns() []column {
	switch {
	case l.Format == Teams:
		return []column{redTeam, blueTeam}
	case l.Format == Campaign:
		return []column{redSeed, blueSeed, territoryColumn, fromColumn}
	case l.Format == Knockout || l.Cut != 0:
		return []column{bracketColumn, redSeed, blueSeed}
	}
	return nil
}

// ResultsCSV writes every finished match in the form that ReadResults reads.
func (l *League) ResultsCSV(names Names) ([]byte, error) {
	heads := slices.Concat(columns, l.ownColumns())
	rows := [][]string{lists.Map(heads, func(c column) string { return string(c) })}
	add := func(cells map[column]string) {
		rows = append(rows, lists.Map(heads, func(c column) string { return cells[c] }))
	}
	finished, latest := l.Select(func(m Match) bool { return !m.Open() }), map[Player]int{}
	for _, m := range finished {
		if red, blue := m.Players.Red, m.Players.Blue; l.Format == Ladder {
			m.Round = max(latest[red], latest[blue]) + 1
			latest[red], latest[blue] = m.Round, m.Round
		}
		add(l.cellsOf(m, names))
	}
	// A seed or a team's member who has no result yet needs a row to keep their place.
	listed := playersIn(finished)
	for p := Player(1); p < l.NextPlayer(); p++ {
		if team := l.Entrant(p).Team; !listed[p] && (slices.Contains(l.seeds, p) || l.Format == Teams && team != NoTeam && l.active(p)) {
			cells := l.cellsOf(Match{Round: 1, Players: game.PerSide[Player]{Red: p}, Teams: game.PerSide[Team]{Red: team}}, names)
			cells[blueColumn], cells[resultColumn] = "not played", "0"
			add(cells)
		}
	}
	return writeCSV(rows)
}

func (l *League) cellsOf(m Match, names Names) map[column]string {
	seed := func(p Player) string {
		if place := slices.Index(l.seeds, p); p != Nobody && place >= 0 {
			return strconv.Itoa(place + 1)
		}
		return ""
	}
	red, blue := m.Players.Red, m.Players.Blue
	return map[column]string{
		roundColumn: strconv.Itoa(m.Round), redColumn: guard(names.Of(red)), blueColumn: guard(names.Of(blue)), resultColumn: m.Result.spelt(),
		redScore: strconv.Itoa(m.Result.Score.Red), blueScore: strconv.Itoa(m.Result.Score.Blue),
		bracketColumn: string(m.Phase), redSeed: seed(red), blueSeed: seed(blue),
		redTeam: guard(l.TeamName(m.Teams.Red)), blueTeam: guard(l.TeamName(m.Teams.Blue)),
		territoryColumn: l.TerritoryName(m.Territory), fromColumn: l.TerritoryName(m.From),
	}
}

func (r Result) spelt() string {
	if r.Rated() {
		r.Basis = FromFile
	}
	words := written[Result{Basis: r.Basis, Winner: r.Winner}]
	if r.Contradictory() {
		words += despiteScore
	}
	return words
}

// StandingsCSV writes the table.
func StandingsCSV(table []Row) ([]byte, error) {
	rows := [][]string{{
		"rank", "player", "points", "buchholz", "sonneborn_berger", "mission_score",
		"wins", "draws", "losses", "rating", "provisional", "dropped",
		"adjustment", "score_difference", "strength_of_schedule", "head_to_head", "seed", "territories",
	}}
	for _, r := range table {
		rows = append(rows, []string{
			strconv.Itoa(r.Rank), guard(r.Name), r.Points.String(), r.Buchholz.String(), r.SonnebornBerger.String(),
			strconv.Itoa(r.MissionScore), strconv.Itoa(r.Wins), strconv.Itoa(r.Draws), strconv.Itoa(r.Losses),
			strconv.Itoa(r.Rating.Rounded()), strconv.FormatBool(r.Rating.Provisional()), strconv.FormatBool(r.Dropped),
			r.Adjustment.String(), strconv.Itoa(r.MissionScore - r.Conceded), r.Figure(Schedule), r.HeadToHead.String(),
			strconv.Itoa(r.Seed), strconv.Itoa(r.Territories),
		})
	}
	return writeCSV(rows)
}

// TeamsCSV writes the teams' table.
func (l *League) TeamsCSV() ([]byte, error) {
	rows := [][]string{{"rank", "team", "points", "boards_won", "boards_lost", "buchholz", "mission_score", "wins", "draws", "losses", "adjustment", "dropped"}}
	for _, t := range l.TeamStandings() {
		rows = append(rows, []string{
			strconv.Itoa(t.Rank), guard(t.Name), t.Points.String(), t.BoardsWon.String(), t.BoardsLost.String(), t.Buchholz.String(),
			strconv.Itoa(t.MissionScore), strconv.Itoa(t.Wins), strconv.Itoa(t.Draws), strconv.Itoa(t.Losses), t.Adjustment.String(), strconv.FormatBool(t.Dropped),
		})
	}
	return writeCSV(rows)
}

// MapCSV writes a campaign's territories.
func (l *League) MapCSV(names Names) ([]byte, error) {
	rows := [][]string{{"territory", "holder", "mission", "map", "neighbours"}}
	for _, t := range l.Map() {
		rows = append(rows, []string{
			t.Name, guard(names.Of(t.Holder)), guard(t.Scenario.Mission), guard(t.Scenario.Map), strings.Join(lists.Map(t.Neighbours, l.TerritoryName), " / "),
		})
	}
	return writeCSV(rows)
}

// writeCSV leads with a byte-order mark, without which Excel misreads UTF-8.
func writeCSV(rows [][]string) ([]byte, error) {
	out := bytes.NewBufferString("\uFEFF")
	err := csv.NewWriter(out).WriteAll(rows)
	return out.Bytes(), err
}

// leagueFile is the JSON of a league. Its fields are a contract.
type leagueFile struct {
	Name      string  `json:"name"`
	Format    Format  `json:"format"`
	Stage     Stage   `json:"stage"`
	Round     int     `json:"round"`
	Rounds    int     `json:"rounds,omitempty"`
	Win       Points  `json:"win"`
	Draw      Points  `json:"draw"`
	Players   Names   `json:"players"`
	Standings []Row   `json:"standings"`
	Matches   []Match `json:"matches"`
	Log       []Event `json:"log"`

	Settings    Settings       `json:"settings"`
	Waiting     []Player       `json:"waiting_list,omitempty"`
	Bracket     Bracket        `json:"bracket,omitzero"`
	Teams       []TeamStanding `json:"teams,omitempty"`
	Territories []Territory    `json:"territories,omitempty"`
}

// JSON writes the whole league. Matches and the log give players by number: 1 is the first of "players".
func (l *League) JSON(title string, names Names, table []Row) ([]byte, error) {
	file := leagueFile{
		Name: title, Format: l.Format, Stage: l.Stage, Round: l.Round, Rounds: l.Rounds, Win: l.Win, Draw: l.Draw,
		Players: names, Standings: table, Matches: append([]Match{}, l.Matches...), Log: append([]Event{}, l.Log...),
		Settings: l.Settings, Waiting: l.waiting, Teams: l.TeamStandings(), Territories: l.Map(),
	}
	file.Bracket, _ = l.Bracket()
	// With the seed, a player could work out the draws to come.
	file.Settings.Seed = 0
	for i, e := range file.Log {
		// A round is no one's to see before it is approved.
		if e.Kind == Drafted {
			file.Log[i].Matches = nil
		}
	}
	return json.MarshalIndent(file, "", " ")
}
