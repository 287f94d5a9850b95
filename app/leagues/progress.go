package leagues

import (
	"fmt"

	"umpire/app/leagues/season"
	"umpire/internal/text"
)

// FormatTitles are the formats as they are shown.
var FormatTitles = map[season.Format]string{
	season.Swiss: "Swiss", season.RoundRobin: "Round robin", season.Ladder: "Ladder", season.Knockout: "Knockout", season.Teams: "Teams", season.Campaign: "Campaign",
}

// Progress says where a league stands, as in "Swiss · Round 2 of 4".
func (l *League) Progress() string {
	when := l.State.RoundTitle(l.State.Round)
	switch _, seeded := l.State.Bracket(); {
	case l.State.Stage == season.SigningUp:
		when = "Signing up"
	case l.State.Stage == season.Over:
		when = "Final standings"
	case l.State.Round == 0 && l.State.Format != season.Ladder:
		when = "About to start"
	case l.State.Rounds > 0 && l.State.Round <= l.State.Rounds && !seeded:
		when += fmt.Sprint(" of ", l.State.Rounds)
	}
	return text.Dotted(FormatTitles[l.State.Format], when)
}
