package ordercmd

import (
	"fmt"
	"slices"
	"strings"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/drafts"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/render"
)

// namedTargets is how many targets an action may have before they get a question of their own.
const namedTargets = 3

func isSecret(choice game.Choice) bool { return choice.Order.Verb == game.Vanish }

// answerFor leads from a choice to whatever it leaves open.
func answerFor(choice game.Choice) answer {
	a := answer{label: choice.Label, detail: choice.Detail, next: drafts.Question{Asks: drafts.WhetherSure, Order: choice.Order}}
	if choice.Movable {
		a.next.Asks = drafts.WhichPlace
	}
	return a
}

func (g *guide) whichUnit() screen {
	var units []game.UnitID
	var general []answer
	var secret bool
	for _, choice := range g.allChoices() {
		switch unit := choice.Order.Unit(); {
		case isSecret(choice) && g.view.ToAct == g.view.Viewer:
			secret = true
		case unit == 0 || isSecret(choice):
			general = append(general, answerFor(choice))
		case !slices.Contains(units, unit):
			units = append(units, unit)
		}
	}
	if secret {
		general = append(general, answer{label: "Secret orders…", next: drafts.Question{Asks: drafts.WhichSecret}})
	}

	s := screen{menu: "Pick one…", scene: render.Scene{View: g.view}}
	if len(units) == 1 {
		s = g.whichAction(units[0])
	} else if len(units) > 1 {
		s.text, s.menu = chat.Plain("Which unit?"), "Pick a unit…"
		for _, id := range units {
			unit, _ := g.view.Unit(id)
			s.answers = append(s.answers, answer{
				label: unit.Label(), detail: condition(g.view, unit),
				next: drafts.Question{Asks: drafts.WhichAction, Order: game.Order{Units: []game.UnitID{id}}},
			})
		}
	}
	s.extras, s.suggestions = general, g.match.Suggestions()
	if len(units) == 0 {
		s.answers, s.extras = general, nil
	}
	if g.view.ToAct != g.view.Viewer {
		s.links = show.PlanButtons(g.match.Game, "Queue an order")
	}
	switch {
	case planning(g.Call) && len(g.allChoices()) == 0:
		s.text = chat.Plainf("There is nothing more to queue for %s.", games.TurnName(g.view.Turn))
	case planning(g.Call):
		s.heading = chat.Join(chat.Bold("Queue an order"), chat.Plainf(" for %s. Your opponent is not told.", games.TurnName(g.view.Turn)))
	case g.view.ToAct != g.view.Viewer && len(general) > 0:
		s.text = chat.Lines(show.Standing(g.match, g.view), chat.Plain("Meanwhile, there is this. Your opponent is not told."))
	case g.view.ToAct != g.view.Viewer:
		s.text = show.Standing(g.match, g.view)
	default:
		s.heading = chat.Lines(chat.Join(chat.Bold("Your move."), chat.Plainf(" %s.", show.Moment(g.view))), show.Outlook(g.view))
	}
	return s
}

// condition says in a few words where a unit is and how it fares.
func condition(view game.View, unit game.Unit) string {
	models, company := slices.Clip(unit.Models), ""
	for _, character := range lists.Filter(view.Units, func(u game.Unit) bool { return u.Joined == unit.ID }) {
		models, company = append(models, character.Models...), company+", counting "+character.Name
	}
	var sum game.Point
	for _, m := range models {
		sum = sum.Add(m.At)
	}
	parts := []string{fmt.Sprint(len(models), " models")}
	if len(models) == 1 {
		parts[0] = "1 model"
	}
	switch unit.Where {
	case game.OnTable:
		parts[0] += " at " + game.Point{X: sum.X / game.Length(len(models)), Y: sum.Y / game.Length(len(models))}.Square()
	case game.InReserve:
		parts[0] += " in reserve"
	case game.Embarked:
		parts[0] += " in a transport"
	}
	parts[0] += company
	if unit.Suppression > 0 {
		parts = append(parts, fmt.Sprint("suppression ", unit.Suppression))
	}
	for _, badge := range unit.Badges {
		parts = append(parts, badge.Name)
	}
	return strings.Join(parts, ", ")
}

func (g *guide) whichSecret() screen {
	s := screen{text: chat.Plain("Your opponent is told nothing of these."), menu: "Pick a secret order…", scene: render.Scene{View: g.view}}
	for _, choice := range lists.Filter(g.allChoices(), isSecret) {
		s.answers = append(s.answers, answerFor(choice))
	}
	return s
}

func (g *guide) whichAction(id game.UnitID) screen {
	s := g.screenAbout(g.view, id, "what will it do?")
	s.menu = "Pick an action…"
	choices := lists.Filter(g.allChoices(), func(c game.Choice) bool { return c.Order.Unit() == id && !isSecret(c) })
	for _, choice := range choices {
		a := answerFor(choice)
		alike := lists.Filter(choices, func(c game.Choice) bool { return c.Order.Verb == choice.Order.Verb && c.Order.Target != 0 })
		if choice.Order.Target != 0 && len(alike) > namedTargets {
			if alike[0].Order.Target != choice.Order.Target {
				continue
			}
			target, _ := g.view.Unit(choice.Order.Target)
			action, _, _ := strings.Cut(choice.Label, " "+target.Name)
			a.label, a.detail, a.next.Asks = action+"…", fmt.Sprint(len(alike), " targets"), drafts.WhichTarget
		}
		s.answers = append(s.answers, a)
	}
	// The whole table shows what there is to go for.
	s.scene.Focus = nil
	return s
}

// screenAbout starts a question about a unit, with a close-up of it in the view.
func (g *guide) screenAbout(view game.View, id game.UnitID, question string) screen {
	unit, _ := view.Unit(id)
	return screen{
		text:  chat.Join(chat.Bold(unit.Label()), chat.Plainf(" (%s): %s", condition(view, unit), question)),
		scene: render.Scene{View: view, Focus: show.UnitPoints(view, id), Caption: unit.Label() + ": " + question},
	}
}

func (g *guide) whichPlace(order game.Order) screen {
	question := "where to?"
	// The action may have been the only one, and so never shown.
	for _, c := range g.allChoices() {
		if o := c.Order; c.Movable && o.Verb == order.Verb && o.Unit() == order.Unit() && o.Reserve == order.Reserve {
			question = strings.TrimSpace(c.Label+" "+c.Detail) + ", where to?"
			break
		}
	}
	s := g.screenAbout(g.view, order.Unit(), question)
	s.menu, s.leading = "More places…", leadingPlaces
	for _, choice := range g.match.Destinations(order) {
		a := answer{detail: choice.Detail, next: drafts.Question{Asks: drafts.WhichTarget, Order: choice.Order}}
		if choice.Order.Target != order.Target {
			a.next.Asks = drafts.WhetherSure
		}
		tag := fmt.Sprint("#", len(s.answers)+1)
		if to := choice.Order.To; to.Kind == game.AtStep && strings.EqualFold(choice.Label, to.Bearing.String()) {
			tag = initials(to.Bearing)
			a.label, a.detail = tag, ""
			s.extras = append(s.extras, a)
		} else {
			a.label = tag + " " + choice.Label
			s.answers = append(s.answers, a)
		}
		s.scene.Marks = append(s.scene.Marks, game.Mark{Kind: game.SpotMark, Side: g.view.Viewer, Points: []game.Point{choice.At}, Label: tag})
		s.scene.Focus = append(s.scene.Focus, choice.At)
	}
	asItIs := answer{label: "Stay", next: drafts.Question{Asks: drafts.WhichTarget, Order: order}}
	if order.To.Kind == game.AtAuto {
		asItIs.label = "Pick for me"
	}
	s.extras = append(s.extras, asItIs)
	return s
}

// initials shortens a compass point, as in NE.
func initials(bearing game.Bearing) (short string) {
	for word := range strings.SplitSeq(bearing.String(), "-") {
		short += strings.ToUpper(word[:1])
	}
	return short
}

func (g *guide) whichTarget(order game.Order) screen {
	targets := g.match.Targets(order)
	s := g.screenAbout(g.view, order.Unit(), "which target?")
	if order.Target == 0 {
		if len(targets) > 0 {
			// It is the table after the move that matters. Should the move be refused, its preview will say why.
			if moved, err := g.match.Preview(order); err == nil {
				s = g.screenAbout(moved.View, order.Unit(), "shoot from there?")
				s.scene.Marks = show.MarksOf(moved.Events)
			}
		}
		s.extras = []answer{answerFor(game.Choice{Label: "Do not shoot", Order: order})}
	}
	s.menu = "Pick a target…"
	for _, choice := range targets {
		s.answers = append(s.answers, answerFor(choice))
		s.scene.Focus = append(s.scene.Focus, show.UnitPoints(g.view, choice.Order.Target)...)
	}
	return s
}
