package games

import (
	"fmt"
	"slices"
	"strings"

	"umpire/app"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/text"
)

// undoLines is how many of the orders that an undo takes back are spelt out.
const undoLines = 6

// Undo takes back the actor's last order, or asks their opponent if it cannot be done alone. Where
// the opponent has asked for an undo already, it is about that one.
func (s *Service) Undo(req app.Request, g Seen, asking Asking) (Decision, error) {
	m := g.m
	side, err := m.seatOf(req.Actor)
	if err != nil {
		return Decision{}, err
	}
	made, _, err := s.proposalsNow(m)
	switch i := slices.IndexFunc(made, func(p Proposal) bool { return p.Open() && p.Kind == Undone && p.By != side }); {
	case err != nil:
		return Decision{}, err
	case i >= 0 && asking.Sure:
		return s.support(req, m, made[i])
	case i >= 0:
		return Decision{Proposal: made[i], Unsure: true}, nil
	}
	h, err := s.history(m.Game)
	if err != nil {
		return Decision{}, err
	}
	back, err := h.lastOrder(side)
	if err != nil {
		return Decision{}, err
	}
	before, err := s.viewAt(m.ID, Step{Number: back - 1})
	switch why := h[back:].whyNotFree(before, m.view(game.Nobody)); {
	case err != nil:
		return Decision{}, err
	case why != "" && !m.BetweenPeople():
		return Decision{}, app.Forbidden.Errorf("%s, so an undo needs your opponent's consent, and the computer never gives it.", why)
	case why != "":
		return s.ask(req, g, asking, Motion{Kind: Undone, Back: back}, why+". It would take back:\n"+h[back:].listOrders(), Remark{})
	}
	ch, err := s.takeBack(m, back, side)
	if err != nil {
		return Decision{}, err
	}
	err = s.commit(req, ch)
	return Decision{Proposal: Proposal{Ballot: Ballot{Motion: Motion{Kind: Undone, Back: back}}}, After: new(ch.after.seenBy(side))}, err
}

// lastOrder gives the number of the side's latest public order that is still in force.
func (h History) lastOrder(side game.Side) (OrderNumber, error) {
	h = h.InForce()
	for i, e := range slices.Backward(h) {
		if e.Kind == Ruled {
			return 0, app.Invalid.Errorf("An undo cannot reach back past ruling #%d.", e.Step.Number).With(app.AskRuling)
		}
		// The defaults for one missed deadline go together.
		if e.Side == side && e.Order.Verb != "" && (e.Source != FromTimeout || h[i-1].Source != e.Source || h[i-1].DiceNonce != e.DiceNonce) {
			return e.Step.Number, nil
		}
	}
	return 0, app.NotFound.Errorf("You have no order to take back. To change a secret order, give it again.")
}

func (h History) whyNotFree(before, now game.View) string {
	side := h[0].Side
	// Prisoners are placed in turns, even where the other side named its places early.
	passed := now.ToAct != side || now.Turn != before.Turn || h[0].Order.Verb == game.PlacePrisoners || h[0].Source == FromTimeout
	for _, e := range h {
		if e.rolled() {
			return "Dice have been rolled"
		}
		passed = passed || e.Kind == Undone && e.Proposal != 0 ||
			e.Order.Verb != "" && (e.Side != side || slices.ContainsFunc(e.Events, func(event game.Event) bool { return event.Side == side.Other() }))
	}
	if passed {
		return "Play has passed"
	}
	return ""
}

// undoLineLength is room for what one order of several units did.
const undoLineLength = 600

func (h History) listOrders() string {
	orders := lists.Filter(h.InForce(), func(e PastEntry) bool { return e.Order.Verb != "" })
	var lines []string
	for _, e := range orders[:min(len(orders), undoLines)] {
		what := "/" + string(e.Order.Verb)
		if told := Highlights(e.Events); len(told) > 0 {
			what = ""
			for _, event := range told {
				what += event.Text + " "
			}
			what = text.Clip(strings.TrimSpace(what), undoLineLength)
		} else if len(e.Events) > 0 {
			what = e.Events[0].Text
		}
		lines = append(lines, fmt.Sprintf("• #%d, %s: %s", e.Step.Number, e.Side.Title(), what))
	}
	if rest := len(orders) - len(lines); rest > 0 {
		lines = append(lines, fmt.Sprintf("• and %d more.", rest))
	}
	return strings.Join(lines, "\n")
}
