package librarycmd

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/engine/game"
	"umpire/internal/text"
)

// The steps of building.
const (
	openStep = "open"
	editStep = "edit"
	saveStep = "save"
)

func buildCommand() commands.Command {
	return commands.New("force build", "Pick a legal force from menus, or carry on with the one that you began", func(c *commands.Call) (chat.Reply, error) {
		b, err := c.Library.Builder(c.Actor())
		if faction := c.Option("faction"); err == nil && faction != "" {
			b, err = c.Library.WithFaction(c.Server, b, faction)
		}
		if err != nil {
			return chat.Reply{}, err
		}
		next := b.Build
		next.Name, next.Size = cmp.Or(library.TidyName(c.Option("name")), next.Name), cmp.Or(game.Size(c.Option("size")), next.Size)
		return rebuild(c, b, next, library.Focus{})
	}, chat.Option{Name: "name", About: "What to call it"},
		commands.WordOption("size", "The size of game, which sets the points limit (default: quick)", game.Quick, game.Standard),
		commands.SuggestedOption("faction", "Whose list to pick from: a built-in faction, or one of this server's (default: Broken)"),
	).Suggesting((*commands.Call).SuggestFactions)
}

func rebuild(c *commands.Call, b library.Builder, next game.Build, at library.Focus) (chat.Reply, error) {
	b, err := c.Library.Rebuild(c.Req(), b, next)
	if err != nil {
		return chat.Reply{}, err
	}
	return screen(b, at), nil
}

func pressBuild(c *commands.Call) (chat.Reply, error) {
	b, err := c.Library.Builder(c.Actor())
	if err != nil {
		return chat.Reply{}, err
	}
	if b.Number == 0 {
		return chat.Reply{}, commands.Refusef("That force is finished. /force list shows it, and /force build starts another.")
	}
	at, picked := library.Focus{Unit: c.Args.Number(2), Model: c.Args.Number(3)}, c.Args.Number(4)
	if c.Args.Word(1) == openStep && picked > 0 && at.Unit == 0 {
		at.Unit = picked
	} else if c.Args.Word(1) == openStep && picked > 0 {
		at.Model = picked
	}
	// A menu from before the last change would pick the wrong thing.
	if c.Args.Number(0) != b.Number || !b.Holds(at) {
		return screen(b, library.Focus{}), nil
	}
	switch c.Args.Word(1) {
	case saveStep:
		return sayStored(c.Library.SaveBuild(c.Req(), b))
	case editStep:
		if edits := b.Edits(at); picked >= 0 && picked < len(edits) {
			return rebuild(c, b, edits[picked].Build, edits[picked].Then)
		}
	}
	return screen(b, at), nil
}

func control(b library.Builder, step string, at library.Focus) chat.ControlID {
	return controls.Build.ID(b.Number, step, at.Unit, at.Model)
}

// costWords says what an edit adds to the force's points.
func costWords(cost int) string {
	switch {
	case cost > 0:
		return "+" + library.Points(cost)
	case cost < 0:
		return "saves " + library.Points(-cost)
	}
	return "no extra points"
}

func screen(b library.Builder, at library.Focus) chat.Reply {
	var picks []chat.Item
	var buttons []chat.Button
	for i, e := range b.Edits(at) {
		if e.Priced && !e.OneOfMany {
			e.Label += " (" + costWords(e.Cost) + ")"
		}
		if !e.OneOfMany {
			buttons = append(buttons, controls.Button(e.Label, chat.Quiet, controls.Build.ID(b.Number, editStep, at.Unit, at.Model, i)))
		} else {
			picks = append(picks, chat.Item{Value: fmt.Sprint(i), Label: e.Label, Detail: costWords(e.Cost)})
		}
	}
	lines, parts := listing(b, at)
	reply := chat.Say(lines...)
	switch {
	case at.Unit == 0:
		reply.Rows = slices.Concat(controls.Menu("Add a unit", control(b, editStep, at), picks), controls.Menu("Change a unit", control(b, openStep, at), parts))
		if len(b.Pricing.Faults) == 0 {
			buttons = slices.Insert(buttons, 0, saveButton(b.Replaces(), b.Name, control(b, saveStep, at)))
		}
	case at.Model == 0:
		reply.Rows = controls.Menu("Change a model", control(b, openStep, at), parts)
		buttons = append(buttons, controls.Button("Back to the force", chat.Primary, control(b, openStep, library.Focus{})))
	default:
		reply.Rows = controls.Menu("Arm it with", control(b, editStep, at), picks)
		buttons = append(buttons, controls.Button("Back to the unit", chat.Primary, control(b, openStep, library.Focus{Unit: at.Unit})))
	}
	reply.Rows = append(reply.Rows, controls.Rows(buttons...)...)
	return reply
}

// listing words the force or the unit in view, and gives its parts as a menu's items.
func listing(b library.Builder, at library.Focus) (lines []chat.Text, parts []chat.Item) {
	total := fmt.Sprintf("%d of %d points", b.Pricing.Points, b.List.Limits[b.Size])
	lines = []chat.Text{chat.Join(chat.Bold(b.Name), chat.Plain(" · "+text.Dotted(b.List.Faction, string(b.Size), total)))}
	add := func(label, detail string, inView bool) {
		label = fmt.Sprintf("%d. %s", len(parts)+1, label)
		parts = append(parts, chat.Item{Value: fmt.Sprint(len(parts) + 1), Label: label, Detail: detail})
		if inView {
			lines = append(lines, chat.Bold(text.Dotted(label, detail)))
		} else {
			lines = append(lines, chat.Plain(text.Dotted(label, detail)))
		}
	}
	if at.Unit > 0 {
		unit := b.Pricing.Units[at.Unit-1]
		lines = append(lines, chat.Plain(text.Dotted(unit.Name, library.Points(unit.Points))))
		for i, model := range b.Units[at.Unit-1].Models {
			add(model.Type, strings.Join(slices.Concat(model.Loadout, model.Extras), ", "), i+1 == at.Model)
		}
		return lines, parts
	}
	for _, unit := range b.Pricing.Units {
		add(unit.Name, text.Dotted(text.Count(unit.Models, "model"), library.Points(unit.Points)), false)
	}
	for _, fault := range b.Pricing.Faults {
		lines = append(lines, chat.Plainf("Not yet legal: %s.", fault))
	}
	return append(lines, chat.Plain("The menus offer only what the list and the points allow.")), parts
}
