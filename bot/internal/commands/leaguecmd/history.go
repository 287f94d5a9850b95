package leaguecmd

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"umpire/app"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/text"
)

// plainDeeds follow the name of an event's player, where there is no more to tell.
var plainDeeds = map[season.EventKind]string{
	season.Joined: "joined", season.Dropped: "dropped out",
	season.Admitted: "has a place, from the waiting list", season.CheckedIn: "checked in", season.CheckedOut: "checked out",
	season.ListApproved: "had their list approved", season.ListRejected: "had their list rejected",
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
	if words := l.tellOfSettings(e); words != "" {
		return chat.Plain(words)
	}
	if l.aboutReplacedFile(e) {
		return chat.Plainf("Match %d of a file that has since been replaced was disputed or corrected.", e.Match)
	}
	switch e.Kind {
	case season.Linked:
		return l.tellTakeover(e.Player)
	case season.Withdrew:
		return chat.Plainf("Match %d: %s withdraws the dispute.", m.ID, who)
	case season.WentAway:
		return chat.Plainf("%s will sit out round %d.", who, e.Round)
	case season.CameBack:
		return chat.Plainf("%s will play round %d after all.", who, e.Round)
	case season.Imported:
		return l.tellImport(e)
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
		return chat.Plainf("Match %d: %s.%s%s", m.ID, l.resultWords(m, e.Result), l.spoilsWords(m, e.Result), l.drawWords(m, e.Result))
	default:
		return chat.Plain("The league ended.")
	}
}

// drawWords says who goes on from a drawn knockout game.
func (l league) drawWords(m season.Match, r season.Result) string {
	if pairing := l.pairingOf(m); r.Winner == game.Draw && pairing.OnSeed {
		return fmt.Sprintf(" %s wins as the higher seed.", l.Names.Of(pairing.Winner))
	}
	return ""
}

// pairingOf gives a match's box in the bracket, or the zero Pairing.
func (l league) pairingOf(m season.Match) season.Pairing {
	if m.Phase == "" {
		return season.Pairing{}
	}
	bracket, _ := l.State.Bracket()
	if third := bracket.ThirdPlace; third != nil && third.Match == m.ID {
		return *third
	}
	for _, round := range bracket.Rounds {
		if i := slices.IndexFunc(round.Pairings, func(p season.Pairing) bool { return p.Match == m.ID }); i >= 0 {
			return round.Pairings[i]
		}
	}
	return season.Pairing{}
}

// tellOfSettings words the events that are about how the league is run, and is empty for the rest.
func (l league) tellOfSettings(e season.Event) string {
	who := l.Names.Of(e.Player)
	switch e.Kind {
	case season.Edited:
		return editWords(e)
	case season.Moved:
		return "The league moved to another channel."
	case season.Started:
		return "The league started."
	case season.ListsShown:
		return "Lists are due, and /league lists now shows them to all."
	case season.JoinedClub:
		if e.Name == "" {
			return who + " has no club."
		}
		return fmt.Sprintf("%s plays for the club %s.", who, e.Name)
	case season.JoinedTeam:
		return fmt.Sprintf("%s is in the team %s.", who, cmp.Or(e.Name, l.State.TeamName(e.Team)))
	case season.Adjusted:
		kind := "bonus"
		if e.Points < 0 {
			kind = "penalty"
		}
		return fmt.Sprintf("%s has a %s: %s.", cmp.Or(who, l.State.TeamName(e.Team)), kind, signed(e.Points))
	case season.Drafted:
		return fmt.Sprintf("Round %d was drafted.", e.Round)
	case season.Repaired:
		return fmt.Sprintf("%s: the pairings were changed.%s", l.State.RoundTitle(e.Round), calledOff(e.Void))
	case season.Seeded:
		if l.State.Format == season.Campaign {
			return "The territories were dealt."
		}
		return fmt.Sprintf("Seeded for the knockout, in order: %s.", l.SomeNames(e.Players))
	case season.Attacked:
		if e.Territory == 0 {
			return who + " took back their order."
		}
		return fmt.Sprintf("%s chose to attack %s.", who, l.State.TerritoryName(e.Territory))
	default:
		return ""
	}
}

func calledOff(void []season.MatchID) string {
	switch {
	case len(void) == 0:
		return ""
	case len(void) > reportsNamed:
		return fmt.Sprintf(" %d matches were called off.", len(void))
	}
	return " Called off: " + strings.Join(lists.Map(void, func(id season.MatchID) string { return fmt.Sprint("match ", id) }), ", ") + "."
}

// lastEvent gives the place in the log of a player's latest event of a kind, or 0.
func (l league) lastEvent(kind season.EventKind, p season.Player) int {
	for i, e := range slices.Backward(l.State.Log) {
		if e.Kind == kind && e.Player == p {
			return i + 1
		}
	}
	return 0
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
