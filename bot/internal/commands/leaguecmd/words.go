package leaguecmd

import (
	"fmt"
	"strings"

	"umpire/app/games"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/bot/chat"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/internal/text"
)

func (l league) resultWords(m season.Match, r season.Result) string {
	first, verb := game.Side(r.Winner), "beat"
	switch {
	case r.Basis == season.Bye && r.Winner == game.Draw:
		return l.Names.Of(m.Players.Red) + " has a half-point bye"
	case r.Basis == season.Bye:
		return l.Names.Of(m.Players.Red) + " has the bye"
	case r.Winner == "":
		return l.Names.Of(m.Players.Red) + " and " + l.Names.Of(m.Players.Blue) + " both forfeited"
	case r.Winner == game.Draw:
		first, verb = game.Red, "drew with"
	}
	words := fmt.Sprintf("%s %s %s", l.Names.Of(*m.Players.Of(first)), verb, l.Names.Of(*m.Players.Of(first.Other())))
	if r.Score != (game.Score{}) {
		words += fmt.Sprintf(" %d–%d", *r.Score.Of(first), *r.Score.Of(first.Other()))
	}
	if basis := leagues.BasisWords[r.Basis]; basis != "" && (r.Basis != season.RealTable || m.Table == 0) {
		words += " " + basis
	}
	return words
}

// matchLine gives a match's number, its players with red first, and its result if it has one.
func (l league) matchLine(m season.Match) string {
	if m.Result.Basis == season.Bye {
		return l.resultWords(m, m.Result)
	}
	words := fmt.Sprintf("Match %d: %s v %s", m.ID, l.Names.Of(m.Players.Red), l.Names.Of(m.Players.Blue))
	if m.Open() || m.Void {
		return words
	}
	return text.Dotted(words, l.resultWords(m, m.Result))
}

func (l league) matchText(m season.Match, g *games.Seen) chat.Text {
	var waiting string
	switch {
	case m.Disputed:
		waiting = "disputed"
	case m.Report.By != season.Nobody:
		waiting = "reported, not yet confirmed"
	case g != nil && g.Stage == games.Playing:
		view := g.View()
		waiting = text.Dotted(fmt.Sprintf("%d–%d so far", view.Score.Red, view.Score.Blue), show.Moment(view), "waiting for "+l.Names.Of(*m.Players.Of(g.ToAct)))
	case m.Open() && !l.Online(m) && m.Table == 0:
		waiting = "on a real table"
	}
	text := chat.Plain(text.Dotted(l.matchLine(m), placeWords(m), waiting))
	if g != nil && g.Thread != "" {
		text = chat.Join(text, chat.Plain(" · "), show.Link(g.Game))
	}
	return chat.Lines(text, l.battleWords(m))
}

// holdWords says what keeps a league from its next round, if anything but its games does.
func (l league) holdWords() chat.Text {
	switch next := l.State.RoundTitle(l.State.Round + 1); l.State.Waits() {
	case season.ForApproval:
		return chat.Plainf("%s: paired, and waiting for an organiser to post it.", next)
	case season.ForLists:
		return chat.Plainf("%s: waiting for an approved list from %s.", next, l.SomeNames(l.HoldingLists()))
	case season.ForCheckIn:
		return chat.Plainf("%s: waiting for more players to check in.", next)
	}
	holding := l.State.Holding()
	if len(holding) == 0 {
		return nil
	}
	var named []string
	for _, m := range holding[:min(len(holding), reportsNamed)] {
		named = append(named, fmt.Sprintf("match %d (%s v %s)", m.ID, l.Names.Of(m.Players.Red), l.Names.Of(m.Players.Blue)))
	}
	if more := len(holding) - len(named); more > 0 {
		named = append(named, fmt.Sprint(more, " more"))
	}
	waiting := "The next round is"
	if l.State.InLastRound() {
		waiting = "The title is"
	}
	return chat.Plainf("%s held up by the dispute over %s.", waiting, strings.Join(named, ", "))
}
