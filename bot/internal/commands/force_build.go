package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/store"
)

// buildControl's arguments are the build's number, a step, the unit and model in view, and what was picked.
const buildControl controlKind = "build"

// The steps of building.
const (
	openStep = "open"
	editStep = "edit"
	saveStep = "save"
)

func forceBuildCommand() command {
	return command{
		Command: chat.Command{Name: "force build", About: "Pick a legal force from menus, or carry on with the one that you began", Options: []chat.Option{
			{Name: "name", About: "What to call it"},
			wordOption("size", "The size of game, which sets the points limit (default: quick)", game.Quick, game.Standard),
		}},
		run: func(c *call) (chat.Reply, error) {
			w, err := c.workshop()
			if err != nil {
				return chat.Reply{}, err
			}
			next := w.Build.Build
			next.Name, next.Size = cmp.Or(tidyName(c.option("name")), next.Name), cmp.Or(game.Size(c.option("size")), next.Size)
			return w.become(next, focus{})
		},
	}
}

// workshop is a person's build, with the list that it is picked from.
type workshop struct {
	*call
	records.Build
	list    game.ArmyList
	pricing game.Pricing
	// taken are the names of the person's forces.
	taken []string
}

// focus is the unit in view and the model in it, each counted from 1. It is 0 for none.
type focus struct{ unit, model int }

func (c *call) workshop() (*workshop, error) {
	lists, err := engine.ArmyLists(c.Values)
	if err != nil {
		return nil, err
	}
	labels, err := c.labels(c.shelf(game.ForceFile))
	if err != nil {
		return nil, err
	}
	w := &workshop{call: c, taken: labelNames(labels)}
	w.Build, err = records.Read(c.Store, func(tx *store.Tx) (records.Build, error) {
		build, _, err := records.Builds.Find(tx, records.PersonKey(c.Server, c.From.ID))
		return build, err
	})
	if err != nil {
		return nil, err
	}
	w.list = lists[max(0, slices.IndexFunc(lists, func(l game.ArmyList) bool { return l.Rules == w.Rules }))]
	w.Rules, w.Size = w.list.Rules, cmp.Or(w.Size, game.Quick)
	for n := 1; w.Name == "" || w.Number == 0 && w.replaces(); n++ {
		w.Name = fmt.Sprint(w.list.Faction, " force ", n)
	}
	w.pricing, err = engine.Price(w.Build.Build, c.Values)
	return w, err
}

func (w *workshop) replaces() bool {
	return slices.ContainsFunc(w.taken, func(name string) bool { return names.Same(name, w.Name) })
}

// become stores the next state of the build, and shows it.
func (w *workshop) become(next game.Build, at focus) (chat.Reply, error) {
	err := w.update(w.receipt(), func(tx *store.Tx) error {
		if _, err := w.mayShelve(tx, w.shelf(game.ForceFile), next.Name); err != nil {
			return err
		}
		number, err := records.Next(tx, records.KeyOf(w.Server)+records.KeyOf(records.Builds))
		if err != nil {
			return err
		}
		w.Build = records.Build{Number: number, Build: next}
		return records.Builds.Put(tx, records.PersonKey(w.Server, w.From.ID), w.Build)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	if w.pricing, err = engine.Price(next, w.Values); err != nil {
		return chat.Reply{}, err
	}
	return w.screen(at), nil
}

func pressBuild(c *call, args arguments) (chat.Reply, error) {
	w, err := c.workshop()
	if err != nil {
		return chat.Reply{}, err
	}
	if w.Number == 0 {
		return chat.Reply{}, refusef("That force is finished. /force list shows it, and /force build starts another.")
	}
	at, picked := focus{args.number(2), args.number(3)}, args.number(4)
	if args.word(1) == openStep && picked > 0 && at.unit == 0 {
		at.unit = picked
	} else if args.word(1) == openStep && picked > 0 {
		at.model = picked
	}
	// A menu from before the last change would pick the wrong thing.
	if args.number(0) != w.Number || !w.holds(at) {
		return w.screen(focus{}), nil
	}
	switch args.word(1) {
	case saveStep:
		return w.save()
	case editStep:
		if edits := w.edits(at); picked >= 0 && picked < len(edits) {
			return w.become(edits[picked].build, edits[picked].then)
		}
	}
	return w.screen(at), nil
}

func (w *workshop) holds(at focus) bool {
	if at.unit <= 0 || at.unit > len(w.Units) {
		return at == focus{}
	}
	return at.model >= 0 && at.model <= len(w.Units[at.unit-1].Models)
}

func (w *workshop) save() (reply chat.Reply, err error) {
	found, err := engine.Import(w.pricing.File, game.ImportOptions{Values: w.Values})
	if err != nil {
		return reply, asRefusal(err)
	}
	err = w.update(w.receipt(), func(tx *store.Tx) error {
		if reply, err = w.shelve(tx, w.shelf(game.ForceFile), stored{labelOf(found.Report), found.File}); err != nil {
			return err
		}
		return records.Builds.Delete(tx, records.PersonKey(w.Server, w.From.ID))
	})
	return reply, err
}

func (w *workshop) control(step string, at focus) chat.ControlID {
	return buildControl.id(w.Number, step, at.unit, at.model)
}

func (w *workshop) screen(at focus) chat.Reply {
	var picks []chat.Item
	var buttons []chat.Button
	for i, e := range w.edits(at) {
		if e.detail == "" {
			buttons = append(buttons, button(e.label, chat.Quiet, buildControl.id(w.Number, editStep, at.unit, at.model, i)))
		} else {
			picks = append(picks, chat.Item{Value: fmt.Sprint(i), Label: e.label, Detail: e.detail})
		}
	}
	lines, parts := w.listing(at)
	reply := say(lines...)
	switch {
	case at.unit == 0:
		reply.Rows = slices.Concat(menu("Add a unit", w.control(editStep, at), picks), menu("Change a unit", w.control(openStep, at), parts))
		if len(w.pricing.Faults) == 0 {
			buttons = slices.Insert(buttons, 0, saveButton(w.replaces(), w.Name, w.control(saveStep, at)))
		}
	case at.model == 0:
		reply.Rows = menu("Change a model", w.control(openStep, at), parts)
		buttons = append(buttons, button("Back to the force", chat.Primary, w.control(openStep, focus{})))
	default:
		reply.Rows = menu("Arm it with", w.control(editStep, at), picks)
		buttons = append(buttons, button("Back to the unit", chat.Primary, w.control(openStep, focus{unit: at.unit})))
	}
	reply.Rows = append(reply.Rows, rows(buttons...)...)
	return reply
}

// listing words the force or the unit in view, and gives its parts as a menu's items.
func (w *workshop) listing(at focus) (lines []chat.Text, parts []chat.Item) {
	total := fmt.Sprintf("%d of %d points", w.pricing.Points, w.list.Limits[w.Size])
	lines = []chat.Text{chat.Join(chat.Bold(w.Name), chat.Plain(" · "+dotted(w.list.Faction, string(w.Size), total)))}
	add := func(label, detail string, inView bool) {
		label = fmt.Sprintf("%d. %s", len(parts)+1, label)
		parts = append(parts, chat.Item{Value: fmt.Sprint(len(parts) + 1), Label: label, Detail: detail})
		if inView {
			lines = append(lines, chat.Bold(dotted(label, detail)))
		} else {
			lines = append(lines, chat.Plain(dotted(label, detail)))
		}
	}
	if at.unit > 0 {
		unit := w.pricing.Units[at.unit-1]
		lines = append(lines, chat.Plain(dotted(unit.Name, pointsOf(unit.Points))))
		for i, model := range w.Units[at.unit-1].Models {
			add(model.Type, strings.Join(slices.Concat(model.Kit, model.Extras), ", "), i+1 == at.model)
		}
		return lines, parts
	}
	for _, unit := range w.pricing.Units {
		add(unit.Name, dotted(modelsOf(unit.Models), pointsOf(unit.Points)), false)
	}
	for _, fault := range w.pricing.Faults {
		lines = append(lines, chat.Plainf("Not yet legal: %s.", fault))
	}
	return append(lines, chat.Plain("The menus offer only what the list and the points allow.")), parts
}

func modelsOf(models int) string {
	if models == 1 {
		return "1 model"
	}
	return fmt.Sprint(models, " models")
}
