package games

import (
	"strings"

	"umpire/app"
	"umpire/engine/game"
	"umpire/internal/lists"
)

// Draw offers or accepts a draw.
func (s *Service) Draw(req app.Request, g Seen, asking Asking) (Decision, error) {
	return s.ask(req, g, asking, Motion{Kind: Drawn}, "The game would end now, as a draw.", Remark{})
}

// Substitute asks for a side to go to someone else.
func (s *Service) Substitute(req app.Request, g Seen, asking Asking, seat game.Side, newcomer app.Person) (Decision, error) {
	switch {
	case g.Side(newcomer.ID) != game.Nobody:
		return Decision{}, app.Invalid.Errorf("%s is already playing in this game.", newcomer.Name)
	case g.Players.Of(seat).ID == "":
		return Decision{}, app.Invalid.Errorf("The computer keeps its side to the end.")
	}
	return s.ask(req, g, asking, Motion{Kind: Substituted, Seat: seat},
		"The side's secret orders would go with it, and the game would not be rated.", Remark{Newcomer: newcomer, Leaver: *g.Players.Of(seat)})
}

// Rule asks for a correction to the table.
func (s *Service) Rule(req app.Request, g Seen, asking Asking, ruling game.Ruling) (Decision, error) {
	preview, err := g.Spectated().Preview(game.Order{Verb: game.MakeRuling, Ruling: ruling})
	if err != nil {
		return Decision{}, err
	}
	lines := lists.Filter(lists.Map(Public(preview.Events), game.Event.Line), func(line string) bool { return line != "" })
	return s.ask(req, g, asking, Motion{Kind: Ruled, Ruling: ruling}, strings.TrimSpace(strings.Join(lines, "\n")), Remark{})
}

// prepareMotion gives the change that a carried proposal makes. A ruling may roll, since play goes on from where it leaves things.
func (s *Service) prepareMotion(m *match, p Proposal, nonce string) (*change, error) {
	switch p.Kind {
	case Undone:
		return s.takeBack(m, p.Back, game.Nobody)
	case Drawn:
		kind := Drawn
		if p.Decided {
			kind = Ruled
		}
		return s.conclude(m, kind, game.Nobody, game.Draw, "The game ends as a draw.")
	case Ruled:
		order := game.Order{Verb: game.MakeRuling, Ruling: p.Ruling}
		table, events, err := m.table.Apply(game.Nobody, order, s.dice.entropy(m.Secret, m.Head.Number+1, nonce))
		if err != nil {
			return nil, err
		}
		return s.prepare(m, table, Entry{Kind: Ruled, Order: order, DiceNonce: nonce, Events: events})
	}
	ch, err := s.prepare(m, m.table, Entry{Kind: Substituted, Events: []game.Event{{Kind: game.Noted, Side: p.Seat, Text: p.Seat.Title() + " has a new player."}}})
	if err == nil {
		*ch.after.Players.Of(p.Seat), ch.after.Substituted = p.Remark.Newcomer, true
	}
	return ch, err
}
