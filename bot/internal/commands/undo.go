package commands

import (
	"fmt"
	"slices"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/store"
)

// undoLines is how many of the orders that an undo takes back are spelt out.
const undoLines = 6

func undoCommand() command {
	return command{
		Command: chat.Command{
			Name: "undo", About: "Take back your last order. After a roll, or once play passes, your opponent must agree",
			Options: []chat.Option{reasonOption},
		},
		run: undo,
	}
}

func undo(c *call) (chat.Reply, error) {
	m, side, err := c.seated()
	if err != nil {
		return chat.Reply{}, err
	}
	made, _, err := c.proposalsNow(m)
	if err != nil {
		return chat.Reply{}, err
	}
	if i := slices.IndexFunc(made, func(p proposal) bool { return p.open() && p.Kind == records.Undone && p.By != side }); i >= 0 {
		if c.Scripted {
			return c.support(made[i])
		}
		question := made[i].question()
		question.Ping = nil
		return chat.Reply{Message: question}, nil
	}
	h, err := c.history(m)
	if err != nil {
		return chat.Reply{}, err
	}
	back, err := h.lastOrder(side)
	if err != nil {
		return chat.Reply{}, err
	}
	before, err := records.Read(c.Store, func(tx *store.Tx) (engine.Game, error) {
		return records.State(tx, m.ID, records.Step{Number: back - 1})
	})
	if err != nil {
		return chat.Reply{}, err
	}
	switch why := h[back:].whyNotFree(before.View(game.Nobody), m.view(game.Nobody)); {
	case why == "":
		return c.undoAlone(m, side, back)
	case !m.betweenPeople():
		return chat.Reply{}, refusef("%s, so an undo needs your opponent's consent, and the computer never gives it.", why)
	default:
		return c.ask(m, records.Motion{Kind: records.Undone, Back: back}, why+". It would take back:\n"+h[back:].listOrders(), records.Remark{})
	}
}

func (c *call) undoAlone(m *match, side game.Side, back records.OrderNumber) (chat.Reply, error) {
	ch, err := c.takeBack(m, back, side)
	if err != nil {
		return chat.Reply{}, err
	}
	err = c.update(c.receipt(), func(tx *store.Tx) error { return c.record(tx, ch, nil) })
	return say(chat.Plainf("Order #%d is taken back.", back), whatNext(ch.After, side)), err
}

// lastOrder gives the number of the side's latest public order that is still in force.
func (h history) lastOrder(side game.Side) (records.OrderNumber, error) {
	h = h.inForce()
	for i, e := range slices.Backward(h) {
		if e.Kind == records.Ruled {
			return 0, refusef("An undo cannot reach back past ruling #%d. Ask for another /ruling instead.", e.Step.Number)
		}
		// The defaults for one missed deadline go together.
		if e.Side == side && e.Order.Verb != "" && (e.Source != records.FromTimeout || h[i-1].Source != e.Source || h[i-1].Release != e.Release) {
			return e.Step.Number, nil
		}
	}
	return 0, refusef("You have no order to take back. To change a secret order, give it again.")
}

// whyNotFree says why undoing the first of these entries needs consent, or gives
// "". It reads only what is public, so the answer tells nobody a secret.
func (h history) whyNotFree(before, now game.View) string {
	side := h[0].Side
	// Prisoners are placed in turns, even where the other side named its places early.
	passed := now.ToAct != side || now.Turn != before.Turn || h[0].Order.Verb == game.PlacePrisoners || h[0].Source == records.FromTimeout
	for _, e := range h {
		if e.rolled() {
			return "Dice have been rolled"
		}
		passed = passed || e.Kind == records.Undone && e.Proposal != 0 ||
			e.Order.Verb != "" && (e.Side != side || slices.ContainsFunc(e.Events, func(event game.Event) bool { return event.Side == side.Other() }))
	}
	if passed {
		return "Play has passed"
	}
	return ""
}

// undoLineLength is room for what one order of several units did.
const undoLineLength = 600

// listOrders goes by events, because an order itself may hold what is still secret.
func (h history) listOrders() string {
	orders := filter(h.inForce(), func(e pastEntry) bool { return e.Order.Verb != "" })
	var lines []string
	for _, e := range orders[:min(len(orders), undoLines)] {
		what := "/" + string(e.Order.Verb)
		if told := highlights(e.Events); len(told) > 0 {
			what = ""
			for _, event := range told {
				what += event.Text + " "
			}
			what = clip(strings.TrimSpace(what), undoLineLength)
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
