package commands

import (
	"cmp"
	"errors"
	"fmt"

	"umpire/app"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/drafts"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/store"
)

// Refusef turns a request down for a reason that is no rule of the game.
func Refusef(format string, args ...any) error {
	return &game.Refusal{Why: fmt.Sprintf(format, args...)}
}

// Misusef refuses a command that was given wrongly.
func Misusef(format string, args ...any) error {
	return &game.Refusal{Rule: "orders-and-options", Why: fmt.Sprintf(format, args...)}
}

// Declined is a refusal that needs links, mentions or buttons.
type Declined chat.Message

func (d *Declined) Error() string { return d.Text.String() }

// IsRefusal tells an error that is fit to show from a failure of Umpire's own.
func IsRefusal(err error) bool {
	_, declined := errors.AsType[*Declined](err)
	return declined || app.IsRefusal(err)
}

// Explain words a handler's error.
func (c *Call) Explain(err error) chat.Reply {
	if errors.Is(err, app.ErrRepeated) {
		return chat.Say(chat.Plain("That is already done."))
	}
	if refusal, ok := errors.AsType[*app.Error](err); ok {
		err = c.advise(refusal)
	}
	if message, ok := errors.AsType[*Declined](err); ok {
		return chat.Reply{Message: chat.Message(*message), Refused: true}
	}
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		return c.teach(notation.SpellRefusal(*refusal))
	}
	c.Log.Error("cannot answer", "server", c.Server, "command", c.Command, "control", c.Control, "error", err)
	c.Deadlines.TurnedAway(c.Server, c.From.ID)
	reply := chat.Say(chat.Plain(apology(err)))
	reply.Refused = true
	return reply
}

// apology words a failure of the bot's own.
func apology(err error) string {
	switch {
	case errors.Is(err, store.ErrFull):
		return "Umpire's storage is full, so that was not done. Your game is safe, and as it was. " +
			"Ask whoever runs the bot to make room, then try again."
	case errors.Is(err, store.ErrUnavailable):
		return "Umpire has lost touch with its database, so that may not have been done. " +
			"In a minute, see how things stand with /board, and try again if need be."
	case errors.Is(err, store.ErrDamaged):
		return "A stored record that this needs is damaged, so that was not done. " +
			"Ask whoever runs the bot to read its log, which says how to restore a backup."
	default:
		return "Umpire could not do that, through no fault of yours. Your game is as it was. " +
			"Try again, and if it keeps happening, ask whoever runs the bot to read its log."
	}
}

// teach gives the reason and the fix, with buttons for the nearest legal order and for the rule.
func (c *Call) teach(refusal *game.Refusal) chat.Reply {
	reply := chat.Say(chat.Plain(refusal.Why), chat.Line(refusal.Fix))
	reply.Refused, reply.Rule = true, refusal.Rule
	var buttons []chat.Button
	if instead := refusal.Instead; instead != nil && c.About != nil {
		if draft, err := c.Keep(*c.About, drafts.Draft{Orders: []game.Order{instead.Order}}); err != nil {
			c.Log.Error("cannot offer another order", "error", err)
		} else {
			buttons = append(buttons, controls.Button(instead.Label, chat.Primary, draft.ID(controls.Instead, 0)))
		}
	}
	if ruleset, rule, found := library.FindRule(c.Ruleset(), refusal.Rule); found {
		buttons = append(buttons, controls.Button("Rule: "+rule.Title, chat.Quiet, controls.Rule.ID(ruleset, rule.Slug)))
	}
	// A press's answer takes the place of its message, so it needs a way on.
	if c.Control != "" && c.About != nil && c.About.Viewer() != game.Nobody {
		buttons = append(buttons, show.PlayButtons(c.About.Game)...)
	}
	reply.Rows = controls.Rows(buttons...)
	return reply
}

// Ruleset gives the one asked for, or the one of the game in hand, or the default.
func (c *Call) Ruleset() game.RulesetID {
	id := game.RulesetID(c.Option("rules"))
	if c.About != nil {
		id = cmp.Or(id, c.About.Rules)
	}
	return library.Ruleset(id).ID
}

// StaleButton is the refusal of a press on a screen that is out of date.
const StaleButton = "That button has been used, or the game has moved on, so it did nothing. /board shows the game as it stands."
