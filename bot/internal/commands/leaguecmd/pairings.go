package leaguecmd

import (
	"fmt"
	"slices"

	"umpire/app/leagues/season"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/text"
)

func tableWords(m season.Match) string {
	if m.Table == 0 {
		return ""
	}
	return fmt.Sprint("Table ", m.Table)
}

// placeWords says where a match is played, and for what, as far as its round does not.
func placeWords(m season.Match) string {
	if m.Phase == season.ThirdPlacePhase {
		return text.Dotted(tableWords(m), "for third place")
	}
	return tableWords(m)
}

// battleWords gives a campaign's match a second line.
func (l league) battleWords(m season.Match) chat.Text {
	switch land := l.State.TerritoryName(m.Territory); {
	case m.Territory == 0:
		return nil
	case m.IsBye():
		return chat.Plainf("↳ %s takes %s unopposed", l.Names.Of(m.Players.Red), land)
	default:
		return chat.Plainf("↳ %s attacks %s: %s", l.Names.Of(m.Players.Red), land, l.scenarioWords(m.Scenario))
	}
}

// pairingLine is for a match of a draft too, which has no number.
func (l league) pairingLine(m season.Match) chat.Text {
	line := l.matchLine(m)
	if m.ID == 0 && !m.IsBye() {
		line = l.Names.Of(m.Players.Red) + " v " + l.Names.Of(m.Players.Blue)
	}
	return chat.Lines(chat.Plain(text.Dotted(line, placeWords(m))), l.battleWords(m))
}

// drawRule says what decides a knockout game that is level.
func (l league) drawRule() string {
	if l.State.Venue == season.Tables || l.Setup.Tiebreak == game.ByLosses {
		return season.DrawRule
	}
	return "Online, level scores go to the side that lost less of its force. " + season.DrawRule
}

// underTies words a round's matches. Where teams meet, the first board of each tie comes under its heading.
func (l league) underTies(matches []season.Match, word func(season.Match) chat.Text) (lines []chat.Text) {
	var last game.PerSide[season.Team]
	for _, m := range matches {
		line := word(m)
		if tie, found := l.tieOf(m); found && tie.Teams != last {
			last, line = tie.Teams, chat.Lines(l.tieHeading(tie), line)
		}
		lines = append(lines, line)
	}
	return lines
}

// matchesOf gives those that an event made, as they now are. Any that has since been called off is left out.
func (l league) matchesOf(e season.Event) []season.Match {
	return l.State.Select(func(m season.Match) bool {
		return m.Round == e.Round && (e.Kind == season.Paired || slices.ContainsFunc(e.Matches, func(made season.Match) bool { return made.Players == m.Players }))
	})
}

// callPlayers lists matches, and pings those who will not be pinged in a game's thread.
func (l league) callPlayers(matches []season.Match) (message chat.Message) {
	message.Text = chat.Lines(l.underTies(matches, func(m season.Match) chat.Text {
		red := l.Person(m.Players.Red)
		switch {
		case m.Result.Basis == season.Bye:
			message.Ping = append(message.Ping, show.Ping(red)...)
			if m.Phase != "" {
				return chat.Join(show.Mention(red), chat.Plain(" has a bye, and goes on."))
			}
			return chat.Lines(chat.Join(show.Mention(red), chat.Plain(" has the bye, which counts as a win.")), l.battleWords(m))
		case m.Result.Basis == season.FromFile:
			return l.pairingLine(m)
		case l.Online(m):
			m.Result = season.Result{}
			return l.pairingLine(m)
		}
		blue, lead, where := l.Person(m.Players.Blue), fmt.Sprint("Match ", m.ID), "on a real table"
		if m.Table != 0 {
			lead, where, m.Table = tableWords(m), fmt.Sprint("match ", m.ID), 0
		}
		message.Ping = append(message.Ping, show.Ping(red, blue)...)
		line := chat.Join(chat.Plain(lead+": "), show.Mention(red), chat.Plain(" v "), show.Mention(blue), chat.Plain(text.Dot+text.Dotted(where, placeWords(m))))
		return chat.Lines(line, l.battleWords(m))
	})...)
	return message
}

func (l league) roundAnnouncement(e season.Event) chat.Message {
	matches := l.matchesOf(e)
	head := chat.Join(chat.Bold(text.Dotted(l.Name, l.State.RoundTitle(e.Round))), chat.Plain(" · Deadline: "), chat.Time(e.Deadline))
	var next, drawRule chat.Text
	if l.varied() && len(matches) > 0 {
		head = chat.Lines(head, chat.Plain(l.scenarioWords(matches[0].Scenario)))
		if last := l.State.TotalRounds(); last == 0 || e.Round < last {
			next = chat.Plainf("Next round: %s.", l.scenarioWords(l.State.Scenario(e.Round+1)))
		}
	}
	if slices.ContainsFunc(matches, func(m season.Match) bool { return m.Phase != "" }) {
		drawRule = chat.Plain(l.drawRule())
	}
	message := l.callPlayers(matches)
	message.Text = chat.Lines(head, message.Text, l.sittingOut(matches), drawRule, l.howToPlay(), next)
	if l.takesOrders() {
		message.Text = chat.Lines(message.Text, chat.Plain("Choose your next attack at any time in this round, or Umpire will."))
		message.Rows = controls.Rows(l.attackButton())
	}
	return message
}

func (l league) howToPlay() chat.Text {
	switch l.State.Venue {
	case season.Online:
		return chat.Plain("Play in your game's thread.")
	case season.Tables:
		return chat.Join(chat.Plain("When you have played, use "), chat.Code("/league report"), chat.Plain("."))
	default:
		return chat.Join(chat.Plain("Play in your game's thread, or on a real table and then use "), chat.Code("/league report"), chat.Plain("."))
	}
}

// repairAnnouncement also pings anyone whom the change has left without a match.
func (l league) repairAnnouncement(e season.Event, headline chat.Text) chat.Message {
	message := l.callPlayers(l.matchesOf(e))
	message.Text = chat.Lines(headline, message.Text)
	for _, id := range e.Void {
		m, _ := l.State.Match(id)
		for _, p := range []season.Player{m.Players.Red, m.Players.Blue} {
			if p != season.Nobody && !slices.ContainsFunc(e.Matches, func(made season.Match) bool { return made.Has(p) }) {
				message.Text = chat.Lines(message.Text, chat.Join(show.Mention(l.Person(p)), chat.Plain(" is no longer paired in this round.")))
				message.Ping = append(message.Ping, show.Ping(l.Person(p))...)
			}
		}
	}
	return message
}

// sittingOut says nothing in a knockout, where most have no match.
func (l league) sittingOut(round []season.Match) chat.Text {
	resting := l.without(round)
	if len(resting) == 0 {
		return nil
	}
	return chat.Plain("Not playing in this round: " + l.SomeNames(resting) + ".")
}

// without gives the players who have no match in a round. Nobody is missing from a knockout's.
func (l league) without(round []season.Match) []season.Player {
	return lists.Filter(l.State.Active(), func(p season.Player) bool {
		return !slices.ContainsFunc(round, func(m season.Match) bool { return m.Has(p) || m.Phase != "" })
	})
}
