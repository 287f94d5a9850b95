package leaguecmd

import (
	"fmt"
	"math/bits"
	"strings"
	"time"

	"umpire/app/leagues/season"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/internal/lists"
	"umpire/internal/text"
)

// roundsAnnounced is how many rounds' missions are told ahead. /league pairings tells of any other.
const roundsAnnounced = 6

var venueWords = map[season.Venue]string{season.Online: "Online only", season.Tables: "On real tables"}

// terms heads the standings with what is played, and for what.
func (l league) terms(now time.Time) chat.Text {
	pace := show.PaceWords(l.Pace)
	if l.State.Venue == season.Tables {
		pace = ""
	}
	maps := ""
	if l.schedule() == nil && l.State.Format != season.Campaign {
		maps = text.Clip(strings.Join(l.State.Maps, ", "), controls.ItemLength)
	}
	return chat.Lines(
		chat.Join(chat.Bold(l.Name), chat.Plain(" · "+l.Progress()), l.deadline()),
		chat.Plain(text.Dotted(gameTitle(l.Heading), venueWords[l.State.Venue], pace, maps, l.scoring())),
		chat.Plainf("Forces: %s.", l.Forces.Terms()),
		chat.Lines(lists.Map(l.HouseTerms(), chat.Plain)...),
		l.listTerms(now), chat.Line(l.formatTerms()), l.schedule(), l.holdWords(),
	)
}

// deadline follows a heading, while a round is being played.
func (l league) deadline() chat.Text {
	if l.State.Stage != season.Running || l.State.Deadline.IsZero() || l.State.Waits() != "" {
		return nil
	}
	return chat.Join(chat.Plain(" · Deadline: "), chat.Time(l.Due))
}

func (l league) scoring() string {
	var words string
	switch l.State.Format {
	case season.Ladder:
		return "Ranked by rating, from this ladder's games alone"
	case season.Knockout:
	default:
		if words = fmt.Sprintf("Win %v, draw %v", l.State.Win, l.State.Draw); l.State.Loss != 0 {
			words += fmt.Sprint(", loss ", l.State.Loss)
		}
	}
	if l.State.Stage == season.SigningUp {
		if words = text.Dotted(words, l.roundLength()); l.State.Rounds > 0 {
			words = text.Dotted(words, fmt.Sprint("Rounds: ", l.State.Rounds))
		}
	}
	return words
}

// formatTerms says how the format decides things, until that is done.
func (l league) formatTerms() string {
	third := ""
	if l.State.ThirdPlace {
		third = " There is a game for third place."
	}
	switch _, seeded := l.State.Bracket(); {
	case l.Over:
		return ""
	case l.State.Cut > 0 && !seeded:
		return fmt.Sprintf("The top %d go on to a knockout.%s", l.State.Cut, third)
	case seeded || l.State.Format == season.Knockout:
		return l.drawRule() + third
	case l.State.Format == season.Teams && l.State.Boards > 0:
		return fmt.Sprintf("Teams meet on up to %s.", text.Count(l.State.Boards, "board"))
	case l.State.Format == season.Campaign:
		return "Attack a neighbour each round. The winner takes a territory, and whoever holds most at the end wins."
	}
	return ""
}

// scenarioWords names a mission and its map, if that is known.
func (l league) scenarioWords(s season.Scenario) string {
	if s.Map == "" {
		return l.MissionName(s)
	}
	return l.MissionName(s) + " on " + s.Map
}

// varied reports whether a league's rounds have missions or maps of their own.
func (l league) varied() bool {
	return l.State.Format != season.Ladder && l.State.Format != season.Campaign && (len(l.State.Missions) > 1 || len(l.State.Maps) > 1)
}

// schedule announces the missions and maps of the rounds to come.
func (l league) schedule() (lines chat.Text) {
	if !l.varied() || l.Over {
		return nil
	}
	last := l.State.TotalRounds()
	switch signingUp := l.State.Stage == season.SigningUp; {
	case last == 0 || signingUp && l.State.Rounds == 0:
		last = l.State.Round + max(len(l.State.Missions), len(l.State.Maps))
	case signingUp && l.State.Cut > 0:
		last = l.State.Rounds + bits.Len(uint(l.State.Cut-1))
	}
	for round := l.State.Round + 1; round <= min(last, l.State.Round+roundsAnnounced); round++ {
		lines = chat.Lines(lines, chat.Plain(l.roundTerms(round)))
	}
	return lines
}

// roundTerms gives the mission and map of a round to come.
func (l league) roundTerms(round int) string {
	title := l.State.RoundTitle(round)
	if _, seeded := l.State.Bracket(); !seeded && l.State.Cut > 0 && l.State.Rounds > 0 && round > l.State.Rounds {
		title = fmt.Sprint("Knockout round ", round-l.State.Rounds)
	}
	return title + ": " + l.scenarioWords(l.State.Scenario(round))
}

// listTerms says how lists are treated, if that is not just openly.
func (l league) listTerms(now time.Time) chat.Text {
	rules := l.State.Lists
	var parts []string
	if l.State.ListsHidden(now) {
		parts = append(parts, "hidden until then")
	}
	if rules.Lock {
		parts = append(parts, "locked from then")
	}
	if rules.Approve {
		parts = append(parts, "approved by an organiser")
	}
	due := chat.Plain("at the start")
	switch {
	case l.Over || rules == season.ListRules{}:
		return nil
	case l.State.ListsLocked(now) && rules.Approve:
		return chat.Plain("Lists are locked, and approved by an organiser.")
	case l.State.ListsLocked(now):
		return chat.Plain("Lists are locked.")
	case rules.Due.After(now):
		due = chat.Time(rules.Due)
	case l.State.Stage == season.SigningUp && rules.Due.IsZero():
	case rules.Approve:
		return chat.Plain("Lists are approved by an organiser.")
	default:
		return nil
	}
	if parts == nil {
		return chat.Join(chat.Plain("Lists are due "), due, chat.Plain("."))
	}
	return chat.Join(chat.Plain("Lists are due "), due, chat.Plainf(": %s.", strings.Join(parts, ", ")))
}

// closed reports whether the closing date has passed.
func (l league) closed(now time.Time) bool {
	return !l.State.Closes.IsZero() && !now.Before(l.State.Closes)
}

// signUp says how full a league is, and how to get in.
func (l league) signUp(now time.Time) chat.Text {
	if l.Over {
		return nil
	}
	var lines chat.Text
	if in := len(l.State.Active()); l.State.Stage == season.SigningUp {
		count, how := fmt.Sprint(in), "Press Join to play."
		if l.State.Cap > 0 {
			count += fmt.Sprint(" of ", l.State.Cap)
		}
		if l.closed(now) {
			how = "Sign-up has closed."
		} else if l.State.Cap > 0 && in >= l.State.Cap {
			how = "Press Join to wait for a place."
		}
		lines = chat.Plainf("Signed up: %s. %s", count, how)
	}
	if l.State.Closes.After(now) {
		lines = chat.Lines(lines, chat.Join(chat.Plain("Sign-up closes "), chat.Time(l.State.Closes), chat.Plain(".")))
	}
	if waiting := l.State.WaitingList(); len(waiting) > 0 {
		lines = chat.Lines(lines, chat.Plainf("Waiting list: %s.", l.SomeNames(waiting)))
	}
	if in := len(l.State.Active()); l.State.CheckIn {
		lines = chat.Lines(lines, chat.Plainf("Checked in: %d of %d.", in-len(l.State.Absent()), in))
	}
	return lines
}
