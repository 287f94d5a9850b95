package season

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"strconv"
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

// ResultsCSV writes every finished match in the form that ReadResults reads.
func (l *League) ResultsCSV(names Names) ([]byte, error) {
	rows := [][]string{nil}
	for _, c := range columns {
		rows[0] = append(rows[0], string(c))
	}
	latest := map[Player]int{}
	for _, m := range l.Matches {
		if m.Open() {
			continue
		}
		red, blue := m.Players.Red, m.Players.Blue
		if l.Format == Ladder {
			m.Round = max(latest[red], latest[blue]) + 1
			latest[red], latest[blue] = m.Round, m.Round
		}
		rows = append(rows, []string{
			strconv.Itoa(m.Round), guard(names.Of(red)), guard(names.Of(blue)), m.Result.spelt(),
			strconv.Itoa(m.Result.Score.Red), strconv.Itoa(m.Result.Score.Blue),
		})
	}
	return writeCSV(rows)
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
	}}
	for _, r := range table {
		rows = append(rows, []string{
			strconv.Itoa(r.Rank), guard(r.Name), r.Points.String(), r.Buchholz.String(), r.SonnebornBerger.String(),
			strconv.Itoa(r.MissionScore), strconv.Itoa(r.Wins), strconv.Itoa(r.Draws), strconv.Itoa(r.Losses),
			strconv.Itoa(r.Rating.Rounded()), strconv.FormatBool(r.Rating.Provisional()), strconv.FormatBool(r.Dropped),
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
}

// JSON writes the whole league. Matches and the log give players by number: 1 is the first of "players".
func (l *League) JSON(title string, names Names, table []Row) ([]byte, error) {
	return json.MarshalIndent(leagueFile{title, l.Format, l.Stage, l.Round, l.Rounds, l.Win, l.Draw, names, table, append([]Match{}, l.Matches...), append([]Event{}, l.Log...)}, "", " ")
}
