package show

import (
	"fmt"
	"strconv"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/internal/names"
	"umpire/internal/text"
)

// Player names a side's player, as in "@ann (Red)".
func Player(players game.PerSide[app.Person], side game.Side) chat.Text {
	who := *players.Of(side)
	if names.Same(who.Name, string(side)) {
		return Mention(who)
	}
	return chat.Join(Mention(who), chat.Plainf(" (%s)", side.Title()))
}

// Name is the name of the game and its thread.
func Name(m games.Game) string {
	return text.Clip(fmt.Sprintf("Game %d: %s v %s", m.ID.Number, m.Players.Red.Name, m.Players.Blue.Name), controls.ItemLength)
}

// Link names a game, as a link if it has a thread.
func Link(m games.Game) chat.Text {
	if m.Thread == "" {
		return chat.Plain(Name(m))
	}
	return chat.Link(m.Thread, Name(m))
}

// FileName names a download about a game.
func FileName(id games.ID, ending string) string { return "game-" + strconv.Itoa(id.Number) + ending }

// Verdict mentions both players, so that either can be pinged.
func Verdict(m games.Game) chat.Text {
	if m.Lesson != "" {
		return chat.Plain("The lesson is over. /game new starts a real game.")
	}
	first, verb := game.Side(m.Result.Winner), "beats"
	switch m.Result.Winner {
	case game.Draw:
		first, verb = game.Red, "draws with"
	case "":
		return chat.Join(Player(m.Players, game.Red), chat.Plain(" and "), Player(m.Players, game.Blue), chat.Plain(": nobody wins."))
	}
	how := " by " + string(m.Result.By)
	switch m.Result.By {
	case games.Ordered, games.Started:
		how = ""
	case games.Settled:
		how = " in the league's results"
	}
	if m.Result.OnLosses {
		how = " on losses"
	}
	if !m.Unplayed() || m.Result.Score != (game.Score{}) {
		how += ". Score: " + ScoreLine(m.Result.Score)
	}
	return chat.Join(Player(m.Players, first), chat.Plain(" "), chat.Bold(verb), chat.Plain(" "), Player(m.Players, first.Other()), chat.Plain(how+"."))
}

// ParkedNote says why a game's posts are held up.
func ParkedNote(m games.Game) chat.Text {
	return chat.Lines(
		chat.Join(chat.Plain("⚠ I could not post in "), Link(m), chat.Plain(": "+m.Parked)),
		chat.Plain("Someone who manages the server can mend that. Nothing is lost: the posts will follow."),
	)
}

// PlayButtons gives the Play button, while there is a game to play.
func PlayButtons(m games.Game) []chat.Button {
	if m.Stage != games.Playing {
		return nil
	}
	return []chat.Button{controls.Button("Play", chat.Primary, controls.Play.ID(m.ID.Number))}
}

// ReviewButtons leads to the review of a game that has one.
func ReviewButtons(m games.Game) []chat.Button {
	if !m.HasReview() {
		return nil
	}
	return []chat.Button{controls.Button("Review", chat.Quiet, controls.Review.ID(m.ID.Number))}
}

// PlanButtons leads to the queue, in a game in play between people.
func PlanButtons(m games.Game, label string) []chat.Button {
	if m.Stage != games.Playing || !m.BetweenPeople() {
		return nil
	}
	return []chat.Button{controls.Button(label, chat.Quiet, controls.Plan.ID(m.ID.Number))}
}

// Standing says where a game stands, and what it waits for.
func Standing(g games.Seen, view game.View) chat.Text {
	if g.Stage == games.Finished {
		return Verdict(g.Game)
	}
	return chat.Lines(chat.Plainf("%s. Score: %s.", Moment(view), ScoreLine(view.Score)), Outlook(view), WhatNext(g))
}

// WhatNext tells the viewer what the game waits for.
func WhatNext(m games.Seen) chat.Text {
	switch view := m.View(); {
	case view.Over:
		return chat.Plain("The game is over.")
	case view.ToAct == view.Viewer:
		return chat.Join(chat.Bold("Your move."), chat.Plain(" "+notation.Spell(view.Prompt)))
	default:
		return chat.Join(chat.Plain("Waiting for "), Player(m.Players, view.ToAct), chat.Plain("."))
	}
}

// TurnNotice calls the side to act.
func TurnNotice(m games.Game, view game.View) chat.Text {
	return chat.Lines(
		chat.Join(Player(m.Players, view.ToAct), chat.Plain(", "), chat.Bold("your move."), chat.Plainf(" %s.", Moment(view))),
		chat.Line(notation.Spell(view.Prompt)),
	)
}

// DeadlineNote says when the side to act must have moved, if it must.
func DeadlineNote(t games.Clock) chat.Text {
	switch {
	case !t.Timed:
		return nil
	case t.Unstarted:
		return chat.Plain("The clock starts with the first order.")
	case t.Claimable:
		return chat.Plain("Overdue: the game may be claimed.")
	case t.Paused:
		return chat.Join(chat.Plain("Paused, and due "), chat.Time(t.Due), chat.Plain("."))
	default:
		return chat.Join(chat.Plain("Due "), chat.Time(t.Due), chat.Plain("."))
	}
}

// SourceNote says where an order came from, if its player did not give it then.
func SourceNote(entry games.Entry) chat.Text {
	switch entry.Source {
	case games.FromQueue:
		return chat.Plainf("From %s's queue:", entry.Side.Title())
	case games.FromTimeout:
		return chat.Plainf("%s missed the deadline, so I play the default:", entry.Side.Title())
	default:
		return nil
	}
}

// EdgeNote tells a player what will come of their preference.
func EdgeNote(setup game.Setup, edge game.Edge) chat.Text {
	switch {
	case edge == "":
		return nil
	case setup.Position != nil:
		return chat.Plain("A position has no roll-off, so there is no edge to choose.")
	case !OffersEdge(setup):
		return chat.Plain("The map is the same from both edges, so there is no edge to choose.")
	}
	return chat.Plainf("If you win the roll-off, you take the map's %s edge.", edge)
}

// OffersEdge reports whether a setup's map gives a choice of edge.
func OffersEdge(setup game.Setup) bool {
	_, uneven := library.UnevenMap(setup)
	return uneven
}
