package season

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"umpire/engine/game"
	"umpire/internal/names"
)

// MaxFileSize is the most that a results file may hold, in bytes.
const MaxFileSize = 1 << 20

const (
	// headerWithin is how many lines of title may come before the header.
	headerWithin = 50
	// problemsShown keeps a refusal short.
	problemsShown = 8
)

// column is a heading of a results file.
type column string

const (
	roundColumn  column = "round"
	redColumn    column = "player_a"
	blueColumn   column = "player_b"
	resultColumn column = "result"
	redScore     column = "score_a"
	blueScore    column = "score_b"

	bracketColumn   column = "bracket"
	redSeed         column = "seed_a"
	blueSeed        column = "seed_b"
	redTeam         column = "team_a"
	blueTeam        column = "team_b"
	territoryColumn column = "territory"
	fromColumn      column = "attacked_from"
)

// columns are in the order of an export. A file needs the first four.
var columns = []column{roundColumn, redColumn, blueColumn, resultColumn, redScore, blueScore}

const neededColumns = 4

// formatColumns are read only by a league of a format that has them.
var formatColumns = []column{bracketColumn, redSeed, blueSeed, redTeam, blueTeam, territoryColumn, fromColumn}

// Results are what a file holds. Its Matches number the players by their place in Names.
type Results struct {
	Names   Names
	Matches []Match
	// rows has those of a round sat out too.
	rows []fileRow
	// repeated lists the columns that the file has twice.
	repeated []column
}

// fileRow is a row with its cells under formatColumns.
type fileRow struct {
	Match
	line  int
	cells map[column]string
}

// ReadResults reads a CSV file as spreadsheets save it. Its refusal names the bad rows.
func ReadResults(data []byte) (Results, error) {
	if len(data) > MaxFileSize {
		return Results{}, refuse("A results file may hold %d MB, and this one is larger.", MaxFileSize>>20)
	}
	if isWorkbook(data) {
		return Results{}, refuse("This is a spreadsheet's own file, or a zip. Save the sheet of results as “CSV UTF-8”.")
	}
	text := decode(data)
	if bad := strings.IndexAny(text, "\x00\uFFFD"); bad >= 0 {
		return Results{}, refuse("Row %d is not UTF-8 text. Save the file as “CSV UTF-8”.", 1+strings.Count(text[:bad], "\n"))
	}
	head, body, found := findHeader(text)
	if !found {
		return Results{}, refuse("No header was found in the first %d rows. A results file needs the columns round, player_a, player_b and result.", headerWithin)
	}
	if err := checkOnce(head.twice, columns); err != nil {
		return Results{}, refuse("Row %d: %v", head.line, err)
	}
	s := sheet{header: head, Results: Results{repeated: head.twice}, numbers: map[string]Player{}, busy: map[appearance]int{}}
	if err := s.readRows(body); err != nil {
		return Results{}, err
	}
	slices.SortStableFunc(s.Matches, func(a, b Match) int { return a.Round - b.Round })
	slices.SortStableFunc(s.rows, func(a, b fileRow) int { return a.Round - b.Round })
	return s.Results, nil
}

// header is where a file's columns are.
type header struct {
	line      int
	separator rune
	places    map[column]int
	twice     []column
}

func checkOnce(repeated, read []column) error {
	if i := slices.IndexFunc(repeated, func(c column) bool { return slices.Contains(read, c) }); i >= 0 {
		return refuse("two columns are headed %s. Rename or remove the one that should not be read.", repeated[i])
	}
	return nil
}

func newReader(text string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = separator, -1, separator != '\t'
	return r
}

func findHeader(text string) (h header, body string, found bool) {
	for h.line = 1; h.line <= headerWithin; h.line++ {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		for _, h.separator = range ",;\t|" {
			cells, _ := newReader(line, h.separator).Read() // A title need not be CSV.
			if h.places, h.twice, found = headings(cells); found {
				return h, text, true
			}
		}
	}
	return header{}, "", false
}

func headings(cells []string) (places map[column]int, repeated []column, complete bool) {
	places = map[column]int{}
	squeeze := func(s string) string { return strings.ReplaceAll(names.Fold(s), " ", "") }
	for i, c := range slices.Concat(columns, formatColumns) {
		want := squeeze(string(c))
		heads := func(cell string) bool { return squeeze(cell) == want }
		if place := slices.IndexFunc(cells, heads); place >= 0 {
			places[c] = place
			if slices.ContainsFunc(cells[place+1:], heads) {
				repeated = append(repeated, c)
			}
		} else if i < neededColumns {
			return nil, nil, false
		}
	}
	return places, repeated, true
}

type appearance struct {
	round  int
	player Player
}

// sheet is a file being read.
type sheet struct {
	header
	Results
	numbers map[string]Player
	// busy holds the row on which a player has their game of a round.
	busy map[appearance]int
}

func (s *sheet) readRows(body string) error {
	var problems []string
	for r := newReader(body, s.separator); ; {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if len(problems) == problemsShown {
			problems = append(problems, "Later rows were not checked.")
			break
		}
		if malformed, is := errors.AsType[*csv.ParseError](err); is {
			problems = append(problems, fmt.Sprintf("Row %d: a quotation mark is out of place.", s.line+malformed.StartLine))
			continue
		}
		line, _ := r.FieldPos(0)
		if err := s.readRow(cells, s.line+line); err != nil {
			problems = append(problems, fmt.Sprintf("Row %d: %v", s.line+line, err))
		}
	}
	switch {
	case problems != nil:
		return refuse("%s", strings.Join(problems, "\n"))
	case s.Matches == nil:
		return refuse("The file has a header but no results.")
	}
	return nil
}

func (s *sheet) readRow(cells []string, row int) (err error) {
	cell := func(c column) string {
		if place, has := s.places[c]; has && place < len(cells) {
			return Tidy(cells[place])
		}
		return ""
	}
	if Tidy(strings.Join(cells, "")) == "" || names.Same(cell(roundColumn), string(roundColumn)) {
		return nil
	}
	var m Match
	if m.Round, err = readRound(cell(roundColumn)); err != nil {
		return err
	}
	red, blue := cell(redColumn), cell(blueColumn)
	outcome, excused := strings.CutSuffix(strings.ToLower(cell(resultColumn)), despiteScore)
	if !excused {
		outcome = cell(resultColumn)
	}
	if m.Result, red, blue, err = readOutcome(outcome, red, blue); err != nil {
		return err
	}
	score, err := readScores(cell(redScore), cell(blueScore))
	if err != nil {
		return err
	}
	if m.Result.Score = score; red != cell(redColumn) {
		// The bye's player was in the second column.
		m.Result.Score = game.Score{Red: score.Blue, Blue: score.Red}
	}
	if m.Result.Contradictory() && !excused {
		return refuse("the score %d-%d does not fit the result %s. If both are right, as after a resignation, write “%s”.",
			score.Red, score.Blue, names.Quote(outcome), m.Result.spelt())
	}
	if m.Players, err = s.seat(m.Round, row, unguard(red), unguard(blue)); err != nil {
		return err
	}
	if !m.Open() {
		s.Matches = append(s.Matches, m)
	}
	s.rows = append(s.rows, fileRow{m, row, formatCells(cell, red != cell(redColumn))})
	return nil
}

// formatCells reads a row's formatColumns. In a row that is turned, a bye's player was in the second column.
func formatCells(cell func(column) string, turned bool) map[column]string {
	cells := map[column]string{}
	for _, c := range formatColumns {
		if text := cell(c); text != "" {
			cells[c] = text
		}
	}
	if turned {
		cells[redSeed], cells[redTeam] = cells[blueSeed], cells[blueTeam]
	}
	return cells
}

func (s *sheet) seat(round, row int, red, blue string) (players game.PerSide[Player], err error) {
	if players.Red, err = s.enter(red, round, row); err == nil && blue != "" {
		players.Blue, err = s.enter(blue, round, row)
	}
	return players, err
}

func (s *sheet) enter(name string, round, row int) (Player, error) {
	p, known := s.numbers[nameKey(name)]
	if !known {
		if err := CheckName(name); err != nil {
			return Nobody, err
		}
		for _, near := range []string{name + ".", strings.TrimSuffix(name, ".")} {
			if other, met := s.numbers[nameKey(near)]; met {
				return Nobody, refuse("%s and %s differ only by a full stop. Spell one player one way, or tell two apart more clearly.",
					names.Quote(name), names.Quote(s.Names.Of(other)))
			}
		}
		if len(s.Names) == MaxPlayers {
			return Nobody, refuse("a league takes %d players, and %s is one more.", MaxPlayers, names.Quote(name))
		}
		s.Names = append(s.Names, name)
		p = Player(len(s.Names))
		s.numbers[nameKey(name)] = p
	}
	switch earlier := s.busy[appearance{round, p}]; earlier {
	case 0:
		s.busy[appearance{round, p}] = row
		return p, nil
	case row:
		return Nobody, refuse("%s is on both sides.", names.Quote(name))
	default:
		return Nobody, refuse("%s already plays in round %d, on row %d.", names.Quote(name), round, earlier)
	}
}

// IsResults reports whether a file has the header of a results file.
func IsResults(data []byte) bool {
	_, _, found := findHeader(decode(data[:min(len(data), MaxFileSize)]))
	return found
}

func isWorkbook(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xD0\xCF\x11\xE0"))
}

// decode never fails: what is not text becomes U+FFFD.
func decode(data []byte) string {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded))
}

// Table gives the file's standings, at one point for a win and a half for a draw.
func (r Results) Table() []Row {
	l := League{Settings: Settings{Win: OnePoint, Draw: HalfPoint}, Entrants: make([]Entrant, len(r.Names)), Matches: r.Matches}
	return r.Names.Rows(l.Standings(nil))
}
