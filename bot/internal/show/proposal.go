package show

import (
	"cmp"

	"umpire/app"
	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/engine/game"
)

var motionNames = map[games.EntryKind]string{
	games.Undone: "an undo", games.Ruled: "a ruling", games.Drawn: "a draw", games.Substituted: "a substitute",
}

// Question asks those whose word a proposal needs.
func Question(p games.Proposal) chat.Message {
	who, people := Awaited(p)
	return chat.Message{
		Text: chat.Lines(
			chat.Join(named(p.Remark.By), chat.Plain(" asks for "), chat.Bold(motionNames[p.Kind]), chat.Plain(".")),
			Terms(p),
			chat.Join(chat.Plain("It needs "), who, chat.Plain(", and lapses if the game moves on.")),
		),
		Ping: Ping(people...),
		Rows: controls.Rows(
			controls.Button("Agree", chat.Primary, controls.Agree.ID(p.Game.ID.Number, p.Number)),
			controls.Button("Decline", chat.Quiet, controls.Disagree.ID(p.Game.ID.Number, p.Number)),
		),
	}
}

// TurnedDown says that a proposal is off.
func TurnedDown(p games.Proposal, by game.Side) chat.Message {
	if by == p.By && by != game.Nobody {
		return chat.Message{Text: chat.Join(Player(p.Game.Players, by), chat.Plainf(" no longer asks for %s.", motionNames[p.Kind]))}
	}
	text := chat.Join(named(p.Remark.By), chat.Plainf(", your request for %s is declined.", motionNames[p.Kind]))
	if by != game.Nobody && p.Kind == games.Ruled {
		text = chat.Join(text, chat.Plain(" An organiser who is not playing can still decide it, with "), chat.Code("/ruling"), chat.Plain("."))
	}
	return chat.Message{Text: text, Ping: Ping(p.Remark.By)}
}

// Terms says what would change, and why.
func Terms(p games.Proposal) chat.Text {
	return chat.Lines(seating(p, "would take"), chat.Line(p.Effect), reason(p))
}

func seating(p games.Proposal, verb string) chat.Text {
	if p.Kind != games.Substituted {
		return nil
	}
	return chat.Join(named(p.Remark.Newcomer), chat.Plainf(" %s over %s from ", verb, p.Seat.Title()), named(p.Remark.Leaver), chat.Plain("."))
}

func reason(p games.Proposal) chat.Text {
	if p.Remark.Reason == "" {
		return nil
	}
	return chat.Plainf("Reason: “%s”", p.Remark.Reason)
}

// Awaited names those who have yet to agree, and gives the ones that can be pinged.
func Awaited(p games.Proposal) (who chat.Text, people []app.Person) {
	add := func(next chat.Text) {
		if who != nil {
			who = chat.Join(who, chat.Plain(" and "))
		}
		who = chat.Join(who, next)
	}
	const organiser = "an organiser who is not playing"
	if p.Kind == games.Substituted && !p.Willing {
		add(named(p.Remark.Newcomer))
		people = append(people, p.Remark.Newcomer)
	}
	if p.Approved() {
		return who, people
	}
	if p.NeedsOrganiser() {
		add(chat.Plain(organiser))
		return who, people
	}
	for _, side := range game.Sides() {
		if !*p.Agreed.Of(side) {
			add(Player(p.Game.Players, side))
			people = append(people, *p.Game.Players.Of(side))
		}
	}
	if p.Kind != games.Undone {
		who = chat.Join(who, chat.Plain(" (or "+organiser+")"))
	}
	return who, people
}

// Authority says who allowed a proposal.
func Authority(p games.Proposal) chat.Text {
	if p.Kind == "" {
		return nil
	}
	by := chat.Plain("Agreed by both players.")
	if p.Decided {
		by = chat.Join(chat.Plain("Decided by an organiser, "), named(p.Remark.Organiser), chat.Plain("."))
	}
	return chat.Lines(seating(p, "takes"), by, reason(p))
}

// named mentions a person who may have been forgotten.
func named(p app.Person) chat.Text {
	p.Name = cmp.Or(p.Name, "a former member")
	return Mention(p)
}
