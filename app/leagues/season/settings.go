package season

import (
	"cmp"
	"slices"
	"time"

	"umpire/internal/names"
)

// Format is how opponents are found.
type Format string

// The formats.
const (
	Swiss      Format = "swiss"
	RoundRobin Format = "round-robin"
	Ladder     Format = "ladder"
	Knockout   Format = "knockout"
	Teams      Format = "teams"
	Campaign   Format = "campaign"
)

// Formats lists them all, the usual one first.
func Formats() []Format { return []Format{Swiss, RoundRobin, Ladder, Knockout, Teams, Campaign} }

// Venue is where a league's games are played. An empty one is Either.
type Venue string

// The venues.
const (
	Either Venue = "either"
	Online Venue = "online"
	Tables Venue = "tables"
)

// Settings are a league's rules. Edit changes them.
type Settings struct {
	Format Format `json:"format"`
	// Rounds of 0 means as many as the entry calls for. It leaves out those of a knockout.
	Rounds int    `json:"rounds,omitempty"`
	Win    Points `json:"win"`
	Draw   Points `json:"draw"`
	// Loss is for a game that was played, and not for a forfeit.
	Loss      Points     `json:"loss,omitempty"`
	TieBreaks []TieBreak `json:"tie_breaks,omitempty"`
	// Seed settles whatever else leaves pairings level.
	Seed uint64 `json:"seed,omitempty"`

	// Cut is how many go on to a knockout.
	Cut        int  `json:"cut,omitempty"`
	ThirdPlace bool `json:"third_place,omitempty"`
	// Boards is the most games in a tie between teams, unless it is 0.
	Boards int `json:"boards,omitempty"`
	// Missions and Maps are used in turn, a round or a territory each.
	Missions []string `json:"missions,omitempty"`
	Maps     []string `json:"maps,omitempty"`

	Venue Venue `json:"venue,omitempty"`
	// Minutes is the length of a round in a one-day event.
	Minutes int  `json:"minutes,omitempty"`
	CheckIn bool `json:"check_in,omitempty"`
	// Approve holds each round as a Draft.
	Approve bool `json:"approve,omitempty"`
	Cap     int  `json:"cap,omitempty"`
	// Closes is when sign-up does.
	Closes time.Time `json:"closes,omitzero"`
	Lists  ListRules `json:"lists,omitzero"`
}

// Check refuses settings that make no sense.
func (s Settings) Check() error {
	return cmp.Or(s.checkLimits(), s.checkScoring(), s.checkFormat())
}

func (s Settings) checkLimits() error {
	switch {
	case s.Rounds < 0 || s.Rounds > MaxRounds:
		return refuse("A league has from 1 to %d rounds, not %d.", MaxRounds, s.Rounds)
	case s.Cut != 0 && (s.Cut < 2 || s.Cut > MaxCut):
		return refuse("A cut takes from 2 to %d players, not %d.", MaxCut, s.Cut)
	case s.Boards < 0 || s.Boards > MaxBoards:
		return refuse("Teams meet on from 1 to %d boards, not %d.", MaxBoards, s.Boards)
	case s.Minutes != 0 && (s.Minutes < LeastMinutes || s.Minutes > MostMinutes):
		return refuse("A round lasts from %d to %d minutes, not %d.", LeastMinutes, MostMinutes, s.Minutes)
	case s.Cap != 0 && (s.Cap < 2 || s.Cap > s.mostPlayers()):
		return refuse("A cap is from 2 to %d players, not %d.", s.mostPlayers(), s.Cap)
	case len(s.Missions) > MaxRounds:
		return refuse("That is %d missions, and the limit is %d.", len(s.Missions), MaxRounds)
	case len(s.Maps) > MaxRounds:
		return refuse("That is %d maps, and the limit is %d.", len(s.Maps), MaxRounds)
	case !slices.Contains([]Venue{"", Either, Online, Tables}, s.Venue):
		return refuse("A league is played online, on tables or either, not %s.", names.Quote(string(s.Venue)))
	}
	return nil
}

func (s Settings) checkScoring() error {
	switch {
	case s.Win <= s.Draw:
		return refuse("A win (%v) must be worth more than a draw (%v).", s.Win, s.Draw)
	case s.Loss < 0 || s.Loss > s.Draw:
		return refuse("A loss (%v) must be worth from 0 to as much as a draw (%v).", s.Loss, s.Draw)
	}
	return checkTieBreaks(s.TieBreaks)
}

func (s Settings) checkFormat() error {
	switch {
	case !slices.Contains(Formats(), s.Format):
		return refuse("A league's format is %s, not %s.", names.Or(Formats()), names.Quote(string(s.Format)))
	case s.Format == Ladder && (s.Rounds != 0 || s.Minutes != 0):
		return refuse("A ladder has no rounds: it runs until it is ended.")
	case s.Format == Ladder && (s.Approve || s.CheckIn):
		return refuse("A ladder has no rounds to approve, or to check in for.")
	case s.Format == Knockout && s.Rounds != 0:
		return refuse("A knockout has as many rounds as it takes to find a winner, so leave out rounds.")
	case s.Cut != 0 && s.Format != Swiss && s.Format != RoundRobin:
		return refuse("A cut follows Swiss rounds or a round robin, and this league's format is %s.", s.Format)
	case s.ThirdPlace && s.Format != Knockout && s.Cut < semiFinalists:
		return refuse("A game for third place needs a knockout, or a cut of at least %d.", semiFinalists)
	case s.Boards != 0 && s.Format != Teams:
		return refuse("Only a league of teams has boards.")
	}
	return nil
}

func (s Settings) mostPlayers() int {
	if s.Format == RoundRobin {
		return MaxRoundRobinPlayers
	}
	return MaxPlayers
}

// RoundTime is the length of a round: Minutes, or else the usual one.
func (s Settings) RoundTime(usual time.Duration) time.Duration {
	return cmp.Or(time.Duration(s.Minutes)*time.Minute, usual)
}

// ConfirmWithin is how long a reported result usually waits for the opponent before it stands.
const ConfirmWithin = 48 * time.Hour

// ConfirmWithin is how long one waits in this league.
func (s Settings) ConfirmWithin() time.Duration {
	if s.Minutes != 0 {
		return LeastMinutes * time.Minute
	}
	return ConfirmWithin
}

// Scenario is what a match is played on. What is empty is left to the league's setup.
type Scenario struct {
	Mission string `json:"mission_name,omitempty"`
	Map     string `json:"map,omitempty"`
}

// Scenario gives that of a round which is yet to be paired. A match keeps its own.
func (s Settings) Scenario(round int) Scenario {
	turn := max(round-1, 0)
	return Scenario{inTurn(s.Missions, turn), inTurn(s.Maps, turn)}
}

func inTurn(all []string, turn int) string {
	if len(all) == 0 {
		return ""
	}
	return all[turn%len(all)]
}

// NextSeason gives the settings for a league like this one, without what belonged to this season alone.
func (l *League) NextSeason() Settings {
	s := l.Settings
	s.Seed, s.Closes, s.Lists.Due = 0, time.Time{}, time.Time{}
	if l.roundsByEntry {
		s.Rounds = 0
	}
	return s
}
