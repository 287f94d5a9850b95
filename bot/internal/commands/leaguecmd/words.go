package leaguecmd

import (
	"fmt"
	"slices"
	"strings"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/internal/text"
)

var formatTitles = map[season.Format]string{season.Swiss: "Swiss", season.RoundRobin: "Round robin", season.Ladder: "Ladder"}

// progress says where a league stands, as in "Swiss · Round 2 of 4".
func (l league) progress() string {
	when := leagues.RoundTitle(l.State.Round)
	switch {
	case l.State.Stage == season.SigningUp:
		when = "Signing up"
	case l.State.Stage == season.Over:
		when = "Final standings"
	case l.State.Rounds > 0:
		when += fmt.Sprint(" of ", l.State.Rounds)
	}
	return text.Dotted(formatTitles[l.Settings.Format], when)
}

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
	if basis := leagues.BasisWords[r.Basis]; basis != "" {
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
	if m.Open() {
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
	case m.Open() && !l.Online(m):
		waiting = "on a real table"
	}
	text := chat.Plain(text.Dotted(l.matchLine(m), waiting))
	if g != nil && g.Thread != "" {
		text = chat.Join(text, chat.Plain(" · "), show.Link(g.Game))
	}
	return text
}

// plainDeeds follow the name of an event's player, where there is no more to tell.
var plainDeeds = map[season.EventKind]string{
	season.Joined: "joined", season.Dropped: "dropped out",
	season.Fielded: "changed force", season.FieldedOnce: "changed force for one game",
	season.ChoseFirst: "will go first on winning a roll-off", season.ChoseSecond: "will go second on winning a roll-off",
	season.ChoseSouth: "will take the south edge on winning a roll-off", season.ChoseNorth: "will take the north edge on winning a roll-off",
}

func (l league) aboutReplacedFile(e season.Event) bool {
	if e.Match == 0 {
		return false
	}
	for _, later := range slices.Backward(l.State.Log) {
		if later.Kind == season.Imported {
			return later.Time.After(e.Time)
		}
	}
	return false
}

func (l league) tellImport(e season.Event) chat.Text {
	first := l.State.Log[slices.IndexFunc(l.State.Log, func(other season.Event) bool { return other.Kind == season.Imported })]
	if !first.Time.Equal(e.Time) || !slices.Equal(first.Matches, e.Matches) {
		return chat.Plainf("A file of %s replaced the one before.", text.Count(len(e.Matches), "result"))
	}
	return chat.Plainf("A file of %s was imported.", text.Count(len(e.Matches), "result"))
}

// tell gives an event of the log as a sentence.
func (l league) tell(e season.Event) chat.Text {
	who := l.Names.Of(e.Player)
	m, _ := l.State.Match(e.Match)
	if deed, plain := plainDeeds[e.Kind]; plain {
		return chat.Plain(who + " " + deed + ".")
	}
	if l.aboutReplacedFile(e) {
		return chat.Plainf("Match %d of a file that has since been replaced was disputed or corrected.", e.Match)
	}
	switch e.Kind {
	case season.Linked:
		return l.tellTakeover(e.Player)
	case season.Moved:
		return chat.Plain("The league moved to another channel.")
	case season.Withdrew:
		return chat.Plainf("Match %d: %s withdraws the dispute.", m.ID, who)
	case season.WentAway:
		return chat.Plainf("%s will sit out round %d.", who, e.Round)
	case season.CameBack:
		return chat.Plainf("%s will play round %d after all.", who, e.Round)
	case season.Imported:
		return l.tellImport(e)
	case season.Started:
		return chat.Plain("The league started.")
	case season.Paired:
		return chat.Plainf("Round %d was paired.", e.Round)
	case season.Extended:
		return chat.Join(chat.Plainf("Round %d was extended. Deadline: ", e.Round), chat.Time(e.Deadline), chat.Plain("."))
	case season.Challenged:
		if m = e.Matches[0]; m.Open() {
			return chat.Plainf("%s played %s.", l.Names.Of(m.Players.Red), l.Names.Of(m.Players.Blue))
		}
		return chat.Plainf("%s.", l.resultWords(m, m.Result))
	case season.Reported:
		return chat.Plainf("Match %d: %s reports that %s.", m.ID, who, l.resultWords(m, e.Result))
	case season.Disputed:
		return chat.Plainf("Match %d: %s disputes the result against %s.", m.ID, who, l.Names.Of(m.Opponent(e.Player)))
	case season.Confirmed, season.Decided:
		return chat.Plainf("Match %d: %s.", m.ID, l.resultWords(m, e.Result))
	default:
		return chat.Plain("The league ended.")
	}
}

func (l league) tellTakeover(p season.Player) chat.Text {
	member := l.Person(p)
	if own := l.Entrants[p-1].MemberName; own != "" && l.Names.Find(own) != p {
		return chat.Join(show.Mention(app.Person{ID: member.ID, Name: own}), chat.Plainf(" now plays as %s, and keeps that place's results.", member.Name))
	}
	return chat.Join(show.Mention(member), chat.Plain(" has claimed their place in the league, and keeps its results."))
}

// tellWithNote adds the reason, and who made the change if that is not plain already.
func (l league) tellWithNote(e season.Event, note leagues.Note) chat.Text {
	text := l.tell(e)
	if note.Force != "" {
		text = chat.Plainf("%s %s, to %s.", l.Names.Of(e.Player), plainDeeds[e.Kind], library.ForceWords(note.Force, note.Cost))
	}
	switch {
	case e.Kind == season.Confirmed && e.Player == season.Nobody:
		text = chat.Join(text, chat.Plain(" Nobody objected in time."))
	case e.Kind == season.Confirmed:
		text = chat.Join(text, chat.Plainf(" Confirmed by %s.", l.Names.Of(e.Player)))
	case note.By.ID != "" && (e.Player == season.Nobody || l.Player(note.By.ID) != e.Player):
		text = chat.Join(text, chat.Plainf(" Entered by %s.", note.By.Name))
	}
	if note.Reason != "" {
		text = chat.Join(text, chat.Plainf(" Reason: “%s”", note.Reason))
	}
	return text
}

func (l league) holdWords() chat.Text {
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
