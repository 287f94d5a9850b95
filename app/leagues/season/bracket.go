package season

import (
	"slices"

	"umpire/engine/game"
)

// The rules of a knockout, in words for its players.
const (
	DrawRule       = "If a knockout game is drawn, the higher seed goes on."
	CorrectionRule = "If a correction changes who goes on, their next match is paired again, unless it has a result or a report. Then the bracket stands."
)

// Phase is the part of a league that a match belongs to. It is empty before any knockout.
type Phase string

// The phases of a knockout.
const (
	KnockoutPhase   Phase = "knockout"
	ThirdPlacePhase Phase = "third-place"
)

const semiFinalists = 4

// Bracket is a knockout, with the rounds still to come.
type Bracket struct {
	Rounds     []BracketRound `json:"rounds"`
	ThirdPlace *Pairing       `json:"third_place,omitempty"`
	Champion   Player         `json:"champion,omitempty"`
}

// BracketRound is one column. Its pairing i is fed by 2i and 2i+1 of the round before.
type BracketRound struct {
	Round    int       `json:"round"`
	Title    string    `json:"title"`
	Pairings []Pairing `json:"pairings"`
}

// Pairing is one box of a bracket.
type Pairing struct {
	Slots [2]Slot `json:"slots"`
	// Match is 0 until it is paired.
	Match MatchID `json:"match,omitempty"`
	// Winner is who goes on. If both forfeit, it is Done without one.
	Winner Player `json:"winner,omitempty"`
	Done   bool   `json:"done,omitempty"`
	Bye    bool   `json:"bye,omitempty"`
	// OnSeed says that the game was drawn.
	OnSeed bool `json:"on_seed,omitempty"`
	// Stands says that its result was corrected too late to change who went on.
	Stands bool `json:"stands,omitempty"`
}

// Slot is a player's line in a box. It has Nobody if they are not known yet, or there is none.
type Slot struct {
	Player Player `json:"player,omitempty"`
	Seed   int    `json:"seed,omitempty"`
	Score  int    `json:"score,omitempty"`
	Scored bool   `json:"scored,omitempty"`
}

func (p Pairing) players() [2]Player { return [2]Player{p.Slots[0].Player, p.Slots[1].Player} }

func (p Pairing) loser() Player {
	if p.Winner == Nobody {
		return Nobody
	}
	return p.Slots[0].Player + p.Slots[1].Player - p.Winner
}

// seedOrder lists seeds, from 0, as they stand down a bracket: the best two can meet only in the final.
func seedOrder(rounds int) []int {
	order := []int{0}
	for range rounds {
		var doubled []int
		for _, seed := range order {
			doubled = append(doubled, seed, 2*len(order)-1-seed)
		}
		order = doubled
	}
	return order
}

// drawing works a bracket out from the seeds and the matches.
type drawing struct {
	*League
	// line is each seeded player's, counted from the top of the first round.
	line map[Player]int
}

// Bracket gives the league's knockout, or false until it has been seeded.
func (l *League) Bracket() (b Bracket, seeded bool) {
	if !l.inBracket() {
		return b, false
	}
	d, rounds := drawing{l, map[Player]int{}}, roundsToFindAWinner(len(l.seeds))
	// Each seed enters as the winner of a box before the first round.
	feeders := make([]Pairing, 1<<rounds)
	for line, seed := range seedOrder(rounds) {
		if feeders[line].Done = true; seed < len(l.seeds) && l.seeds[seed] != Nobody {
			feeders[line].Winner, d.line[l.seeds[seed]] = l.seeds[seed], line
		}
	}
	for depth := range rounds {
		round := l.cutAfter + depth + 1
		feeders = d.column(round, depth, feeders)
		b.Rounds = append(b.Rounds, BracketRound{round, l.RoundTitle(round), feeders})
	}
	b.Champion = feeders[0].Winner
	if l.ThirdPlace && len(l.seeds) >= semiFinalists {
		third := d.thirdPlace(b.Rounds[rounds-2].Pairings)
		b.ThirdPlace = &third
	}
	return b, true
}

// stands reports whether a match stays as it was paired, whatever the earlier results now say.
func (d drawing) stands(m Match) bool {
	return m.fixed() || m.Round < d.Round || d.Stage == Over || d.fromFile
}

func (d drawing) ifStillIn(p Player) Player {
	if d.active(p) {
		return p
	}
	return Nobody
}

func (d drawing) column(round, depth int, feeders []Pairing) []Pairing {
	matches := d.matchesOf(round)
	// A played game for third place settles who the finalists are too.
	settled := slices.ContainsFunc(matches, func(m Match) bool { return m.Phase == ThirdPlacePhase && m.fixed() })
	column := make([]Pairing, len(feeders)/2)
	for i := range column {
		from := feeders[2*i : 2*i+2]
		due := [2]Player{d.ifStillIn(from[0].Winner), d.ifStillIn(from[1].Winner)}
		found := slices.IndexFunc(matches, func(m Match) bool { return m.Phase == KnockoutPhase && d.fits(m, depth, i) })
		var paired [2]Player
		if found >= 0 {
			paired = d.inOrder(matches[found], depth)
		}
		switch {
		case found >= 0 && (paired == due || settled || d.stands(matches[found])):
			column[i] = d.box(paired, matches[found])
			for half, p := range paired {
				if p != Nobody && p != from[half].Winner {
					from[half].Winner, from[half].Stands, from[half].OnSeed = p, true, false
				}
			}
		case round < d.Round:
			column[i].Done = true
		default:
			column[i] = d.boxToCome(due, from[0].Done && from[1].Done)
		}
	}
	return column
}

// fits reports whether a match's players come from the two halves of a box.
func (d drawing) fits(m Match, depth, box int) bool {
	red, redSeeded := d.line[m.Players.Red]
	blue, blueSeeded := d.line[m.Players.Blue]
	return redSeeded && red>>(depth+1) == box && (m.IsBye() || blueSeeded && blue>>depth == red>>depth^1)
}

func (d drawing) inOrder(m Match, depth int) [2]Player {
	if d.line[m.Players.Red]>>depth&1 == 0 {
		return [2]Player{m.Players.Red, m.Players.Blue}
	}
	return [2]Player{m.Players.Blue, m.Players.Red}
}

func (d drawing) slots(players [2]Player) (slots [2]Slot) {
	for i, p := range players {
		if p != Nobody {
			slots[i] = Slot{Player: p, Seed: slices.Index(d.seeds, p) + 1}
		}
	}
	return slots
}

// boxToCome is one without a match. If all who can reach it are known, it may need no game.
func (d drawing) boxToCome(players [2]Player, known bool) Pairing {
	p := Pairing{Slots: d.slots(players)}
	if known && (players[0] == Nobody || players[1] == Nobody) {
		p.Winner = max(players[0], players[1])
		p.Done, p.Bye = true, p.Winner != Nobody
	}
	return p
}

func (d drawing) box(players [2]Player, m Match) Pairing {
	p := Pairing{Slots: d.slots(players), Match: m.ID, Done: !m.Open(), Bye: m.IsBye(), OnSeed: m.Result.Winner == game.Draw && !m.IsBye()}
	for i, player := range players {
		if m.Result.Rated() {
			p.Slots[i].Score, p.Slots[i].Scored = *m.Result.Score.Of(m.Side(player)), true
		}
	}
	switch {
	case p.Bye:
		p.Winner = m.Players.Red
	case p.OnSeed:
		p.Winner = d.seeds[min(p.Slots[0].Seed, p.Slots[1].Seed)-1]
	case m.Result.Winner != "":
		p.Winner = *m.Players.Of(game.Side(m.Result.Winner))
	}
	return p
}

func (d drawing) thirdPlace(semis []Pairing) Pairing {
	due, depth := [2]Player{d.ifStillIn(semis[0].loser()), d.ifStillIn(semis[1].loser())}, roundsToFindAWinner(len(d.seeds))-1
	for _, m := range d.matchesOf(d.TotalRounds()) {
		if paired := d.inOrder(m, depth); m.Phase == ThirdPlacePhase && d.fits(m, depth, 0) && (paired == due || d.stands(m)) {
			return d.box(paired, m)
		}
	}
	return d.boxToCome(due, semis[0].Done && semis[1].Done)
}
