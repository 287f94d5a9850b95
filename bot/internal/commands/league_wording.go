package commands

import (
	"fmt"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/engine/game"
)

var formatTitles = map[league.Format]string{league.Swiss: "Swiss", league.RoundRobin: "Round robin", league.Ladder: "Ladder"}

// basisWords say where a result came from, when that is not the referee.
var basisWords = map[league.Basis]string{
	league.RealTable:   "on a real table",
	league.ByOrganiser: "by an organiser's decision",
	league.Forfeit:     "by forfeit",
}

func channelLink(id chat.ChannelID) chat.Text { return chat.Link(id, string(id)) }

// roundTitle is empty on a ladder.
func roundTitle(round int) string {
	if round == 0 {
		return ""
	}
	return fmt.Sprint("Round ", round)
}

// progress says where a league stands, as in "Swiss · Round 2 of 4".
func (sn *season) progress() string {
	when := roundTitle(sn.state.Round)
	switch {
	case sn.state.Stage == league.SigningUp:
		when = "Signing up"
	case sn.state.Stage == league.Over:
		when = "Final standings"
	case sn.state.Rounds > 0:
		when += fmt.Sprint(" of ", sn.state.Rounds)
	}
	return dotted(formatTitles[sn.Settings.Format], when)
}

// resultWords gives a result as in "Ann beat Bo 2–1 on a real table".
func (sn *season) resultWords(m league.Match, r league.Result) string {
	first, verb := game.Side(r.Winner), "beat"
	switch {
	case r.Basis == league.Bye && r.Winner == game.Draw:
		return sn.names.Of(m.Players.Red) + " has a half-point bye"
	case r.Basis == league.Bye:
		return sn.names.Of(m.Players.Red) + " has the bye"
	case r.Winner == "":
		return sn.names.Of(m.Players.Red) + " and " + sn.names.Of(m.Players.Blue) + " both forfeited"
	case r.Winner == game.Draw:
		first, verb = game.Red, "drew with"
	}
	words := fmt.Sprintf("%s %s %s", sn.names.Of(*m.Players.Of(first)), verb, sn.names.Of(*m.Players.Of(first.Other())))
	if r.Score != (game.Score{}) {
		words += fmt.Sprintf(" %d–%d", *r.Score.Of(first), *r.Score.Of(first.Other()))
	}
	if basis := basisWords[r.Basis]; basis != "" {
		words += " " + basis
	}
	return words
}

// matchLine gives a match's number, its players with red first, and its result if it has one.
func (sn *season) matchLine(m league.Match) string {
	if m.Result.Basis == league.Bye {
		return sn.resultWords(m, m.Result)
	}
	words := fmt.Sprintf("Match %d: %s v %s", m.ID, sn.names.Of(m.Players.Red), sn.names.Of(m.Players.Blue))
	if m.Open() {
		return words
	}
	return dotted(words, sn.resultWords(m, m.Result))
}

// matchText adds what the match is waiting for, and a link to its game if it has one.
func (sn *season) matchText(m league.Match, g *match) chat.Text {
	var waiting string
	switch {
	case m.Disputed:
		waiting = "disputed"
	case m.Report.By != league.Nobody:
		waiting = "reported, not yet confirmed"
	case g != nil && g.Stage == records.Playing:
		view := g.view(game.Nobody)
		waiting = dotted(fmt.Sprintf("%d–%d so far", view.Score.Red, view.Score.Blue), moment(view), "waiting for "+sn.names.Of(*m.Players.Of(g.ToAct)))
	case m.Open() && !sn.online(m):
		waiting = "on a real table"
	}
	text := chat.Plain(dotted(sn.matchLine(m), waiting))
	if g != nil && g.Thread != "" {
		text = chat.Join(text, chat.Plain(" · "), g.link())
	}
	return text
}

// plainDeeds follow the name of an event's player, where there is no more to tell.
var plainDeeds = map[league.EventKind]string{
	league.Joined: "joined", league.Dropped: "dropped out",
	league.Fielded: "changed force", league.FieldedOnce: "changed force for one game",
	league.ChoseFirst: "will go first on winning a roll-off", league.ChoseSecond: "will go second on winning a roll-off",
	league.ChoseSouth: "will take the south edge on winning a roll-off", league.ChoseNorth: "will take the north edge on winning a roll-off",
}

// tell gives an event of the log as a sentence.
func (sn *season) tell(e league.Event) chat.Text {
	who := sn.names.Of(e.Player)
	m, _ := sn.state.Match(e.Match)
	if deed, plain := plainDeeds[e.Kind]; plain {
		return chat.Plain(who + " " + deed + ".")
	}
	if sn.aboutReplacedFile(e) {
		return chat.Plainf("Match %d of a file that has since been replaced was disputed or corrected.", e.Match)
	}
	switch e.Kind {
	case league.Linked:
		return sn.tellTakeover(e.Player)
	case league.Moved:
		return chat.Plain("The league moved to another channel.")
	case league.Withdrew:
		return chat.Plainf("Match %d: %s withdraws the dispute.", m.ID, who)
	case league.WentAway:
		return chat.Plainf("%s will sit out round %d.", who, e.Round)
	case league.CameBack:
		return chat.Plainf("%s will play round %d after all.", who, e.Round)
	case league.Imported:
		return chat.Plainf("Results were imported: %d.", len(e.Matches))
	case league.Started:
		return chat.Plain("The league started.")
	case league.Paired:
		return chat.Plainf("Round %d was paired.", e.Round)
	case league.Extended:
		return chat.Join(chat.Plainf("Round %d was extended. Deadline: ", e.Round), chat.Time(e.Deadline), chat.Plain("."))
	case league.Challenged:
		if m = e.Matches[0]; m.Open() {
			return chat.Plainf("%s played %s.", sn.names.Of(m.Players.Red), sn.names.Of(m.Players.Blue))
		}
		return chat.Plainf("%s.", sn.resultWords(m, m.Result))
	case league.Reported:
		return chat.Plainf("Match %d: %s reports that %s.", m.ID, who, sn.resultWords(m, e.Result))
	case league.Disputed:
		return chat.Plainf("Match %d: %s disputes the result against %s.", m.ID, who, sn.names.Of(m.Opponent(e.Player)))
	case league.Confirmed, league.Decided:
		return chat.Plainf("Match %d: %s.", m.ID, sn.resultWords(m, e.Result))
	default:
		return chat.Plain("The league ended.")
	}
}

func (sn *season) tellTakeover(p league.Player) chat.Text {
	member := sn.person(p)
	if own := sn.entrants[p-1].MemberName; own != "" && sn.names.Find(own) != p {
		return chat.Join(mention(records.Person{ID: member.ID, Name: own}), chat.Plainf(" now plays as %s, and keeps that place's results.", member.Name))
	}
	return chat.Join(mention(member), chat.Plain(" has claimed their place in the league, and keeps its results."))
}

// tellWithNote adds the reason, and who made the change if that is not plain already.
func (sn *season) tellWithNote(e league.Event, note records.LeagueNote) chat.Text {
	text := sn.tell(e)
	if note.Force != "" {
		text = chat.Plainf("%s %s, to %s.", sn.names.Of(e.Player), plainDeeds[e.Kind], forceWords(note.Force, note.Cost))
	}
	switch {
	case e.Kind == league.Confirmed && e.Player == league.Nobody:
		text = chat.Join(text, chat.Plain(" Nobody objected in time."))
	case e.Kind == league.Confirmed:
		text = chat.Join(text, chat.Plainf(" Confirmed by %s.", sn.names.Of(e.Player)))
	case note.By.ID != "" && (e.Player == league.Nobody || sn.player(note.By.ID) != e.Player):
		text = chat.Join(text, chat.Plainf(" Entered by %s.", note.By.Name))
	}
	if note.Reason != "" {
		text = chat.Join(text, chat.Plainf(" Reason: “%s”", note.Reason))
	}
	return text
}
