package commands

import (
	"errors"
	"fmt"

	"umpire/bot/internal/chat"
	"umpire/engine/game"
	"umpire/store"
)

// refusef turns a request down for a reason that is no rule of the game.
func refusef(format string, args ...any) error {
	return &game.Refusal{Why: fmt.Sprintf(format, args...)}
}

// misusef turns a request down for an option that is missing or misspelt.
func misusef(format string, args ...any) error {
	return &game.Refusal{Rule: "orders-and-options", Why: fmt.Sprintf(format, args...)}
}

// declined is a refusal that needs links, mentions or buttons.
type declined chat.Message

func (d *declined) Error() string { return d.Text.String() }

func isRefusal(err error) bool {
	_, byRule := errors.AsType[*game.Refusal](err)
	_, byUs := errors.AsType[*declined](err)
	return byRule || byUs
}

// asRefusal shows an error that the engine worded for players, such as a file's problems.
func asRefusal(err error) error {
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		return &game.Refusal{Rule: refusal.Rule, Why: err.Error()}
	}
	return refusef("%v", err)
}

// explain words a handler's error.
func (c *call) explain(err error) chat.Reply {
	if errors.Is(err, errRepeated) {
		return say(chat.Plain("That is already done."))
	}
	if message, ok := errors.AsType[*declined](err); ok {
		return chat.Reply{Message: chat.Message(*message), Refused: true}
	}
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		return c.teach(refusal)
	}
	c.Log.Error("cannot answer", "server", c.Server, "command", c.Command, "control", c.Control, "error", err)
	c.TurnedAway(c.Server, c.From.ID)
	reply := say(chat.Plain(apology(err)))
	reply.Refused = true
	return reply
}

// apology words a failure of the bot's own.
func apology(err error) string {
	switch {
	case errors.Is(err, store.ErrFull):
		return "Umpire's storage is full, so that was not done. Your game is safe, and as it was. " +
			"Ask whoever runs the bot to make room, then try again."
	case errors.Is(err, store.ErrDamaged):
		return "A stored record that this needs is damaged, so that was not done. " +
			"Ask whoever runs the bot to read its log, which says how to restore a backup."
	default:
		return "Umpire could not do that, through no fault of yours. Your game is as it was. " +
			"Try again, and if it keeps happening, ask whoever runs the bot to read its log."
	}
}

// teach gives the reason and the fix, with buttons for the nearest legal order and for the rule.
func (c *call) teach(refusal *game.Refusal) chat.Reply {
	reply := say(chat.Plain(refusal.Why), line(refusal.Fix))
	reply.Refused, reply.Rule = true, refusal.Rule
	var buttons []chat.Button
	if refusal.Instead != nil && c.about != nil {
		instead, err := c.insteadButton(c.about, *refusal.Instead)
		if err != nil {
			c.Log.Error("cannot offer another order", "error", err)
		} else {
			buttons = append(buttons, instead)
		}
	}
	if ruleset, rule, found := findRule(c.ruleset(), refusal.Rule); found {
		buttons = append(buttons, button("Rule: "+rule.Title, chat.Quiet, ruleControl.id(ruleset, rule.Slug)))
	}
	// A press's answer takes the place of its message, so it needs a way on.
	if c.Control != "" && c.about != nil && c.about.side(c.From.ID) != game.Nobody {
		buttons = append(buttons, playButtons(c.about)...)
	}
	reply.Rows = rows(buttons...)
	return reply
}
