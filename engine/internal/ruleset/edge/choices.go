package edge

import (
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

var (
	stay = game.Place{Kind: game.AtStep}
	auto = game.Place{Kind: game.AtAuto}
)

func (*ruleset) Candidates(choices []game.Choice, s *rules.State, side game.Side, whose rules.Whose) []game.Choice {
	b := reading(s)
	switch {
	case s.Turn == 0:
		return b.appendDeployments(choices, side, whose)
	case side != s.ToAct:
		return append(choices, b.vanishChoices(side, whose)...)
	}
	const usualActions = 5
	ready := whose.Among(b.ready(side))
	choices = slices.Grow(choices, len(ready)*(usualActions+len(s.Table.Fielded(side.Other()))))
	for _, u := range ready {
		choices = b.appendActions(choices, u)
	}
	if whose.Side() {
		choices = append(choices,
			game.Choice{Label: "Pass", Order: game.Order{Verb: game.Done}},
			game.Choice{Label: "Hold the last unit back", Order: game.Order{Verb: game.Hold}},
			game.Choice{Label: "End the turn: the rest dig in", Order: game.Order{Verb: game.Done, ThroughTurn: true}})
	}
	if whose == rules.WholeSide {
		return choices
	}
	return append(choices, b.vanishChoices(side, whose)...)
}

func (b battle) appendDeployments(choices []game.Choice, side game.Side, whose rules.Whose) []game.Choice {
	if whose.Side() {
		choices = append(choices, game.Choice{Label: "Deploy everything for me", Order: game.Order{Verb: game.Deploy, To: auto}})
	}
	for _, u := range whose.Among(b.Table.UnitsIn(side, game.Undeployed)) {
		units := []game.UnitID{u.ID}
		choices = append(choices,
			game.Choice{Label: "Deploy", Movable: true, Order: game.Order{Verb: game.Deploy, Units: units, To: auto}},
			game.Choice{Label: "Hold in reserve", Order: game.Order{Verb: game.Deploy, Units: units, Reserve: game.ByEdge}},
			game.Choice{Label: "Hold for Shadow Strike", Order: game.Order{Verb: game.Deploy, Units: units, Reserve: game.ByShadowStrike}})
		if b.airborne(u.ID) {
			choices = append(choices, game.Choice{Label: "Hold for Aerial Insertion", Order: game.Order{Verb: game.Deploy, Units: units, Reserve: game.ByDeepStrike}})
		}
	}
	return choices
}

func (b battle) appendActions(choices []game.Choice, u *table.Unit) []game.Choice {
	units := []game.UnitID{u.ID}
	ranges := b.Ranges(b.State, u.ID)
	choices = append(choices,
		game.Choice{Label: "Advance & Fire", Detail: "up to " + ranges.Walk.String(), Movable: true, Order: game.Order{Verb: game.Move, Units: units, To: stay}},
		game.Choice{Label: "Dash", Detail: "up to " + ranges.Run.String(), Movable: true, Order: game.Order{Verb: game.Run, Units: units, To: stay}})
	if u.Where == game.InReserve && b.airborne(u.ID) {
		choices = append(choices, game.Choice{Label: "Aerial Insertion", Movable: true, Order: game.Order{Verb: game.Deploy, Units: units, To: auto, Reserve: game.ByDeepStrike}})
	}
	if u.Where == game.InReserve {
		return append(choices,
			game.Choice{Label: "Shadow Strike", Movable: true, Order: game.Order{Verb: game.Deploy, Units: units, To: auto, Reserve: game.ByShadowStrike}},
			game.Choice{Label: "Wait in reserve", Order: game.Order{Verb: game.Wait, Units: units}})
	}
	own, mobile := b.Table.Footprint(u.ID), b.mobile(u.ID)
	for _, enemy := range b.EnemiesByDistance(u.ID) {
		gap := own.Gap(b.Table.Footprint(enemy))
		detail := gap.String() + " away"
		if !mobile {
			choices = append(choices, game.Choice{Label: "Hold & Fire at " + b.Name(enemy), Detail: detail, Order: game.Order{Verb: game.Shoot, Units: units, Target: enemy}})
		}
		if gap <= ranges.Charge {
			choices = append(choices, game.Choice{Label: "Charge " + b.Name(enemy), Detail: detail, Order: game.Order{Verb: game.Charge, Units: units, Target: enemy}})
		}
	}
	return append(choices, game.Choice{Label: "Dig In", Order: game.Order{Verb: game.DigIn, Units: units}})
}

func (*ruleset) Variations(s *rules.State, order game.Order) []game.Choice {
	b, u := reading(s), s.Table.Host(order.Unit())
	v := &rules.Variations{Base: order}
	if order.Verb == game.Vanish {
		v.Add("Then rally", func(o *game.Order) { o.Then = game.RecoverRally })
		v.Add("Then return a casualty", func(o *game.Order) { o.Then = game.RecoverReturn })
		return slices.DeleteFunc(v.Choices, func(c game.Choice) bool { return c.Order.Then == order.Then })
	}
	if _, isAction := actionFor(order.Verb); !isAction {
		return nil
	}
	b.varyCommand(v, u)
	b.varyTraps(v, u)
	b.varyCharacters(v, u)
	if order.Target != 0 {
		b.varyAttack(v, u)
	}
	for _, formation := range []game.Formation{game.Block, game.Line, game.Spread} {
		if order.To.Given() && formation != order.Formation && len(s.Table.Members(u.ID)) > 1 {
			v.Add("Form "+string(formation), func(o *game.Order) { o.Formation = formation })
		}
	}
	return v.Choices
}

func (b battle) varyCommand(v *rules.Variations, u *table.Unit) {
	points := b.commandPoints(u.Side)
	for spend := min(points, u.Suppression); spend > 0; spend-- {
		if spend != v.Base.Rally {
			v.Add(fmt.Sprintf("Rally %d first", spend), func(o *game.Order) { o.Rally = spend })
		}
	}
}

func (b battle) varyCharacters(v *rules.Variations, u *table.Unit) {
	if first := b.Table.Party(u.ID)[0]; first != u && !v.Base.Alone {
		v.Add(b.Name(first.ID)+" goes alone", func(o *game.Order) { o.Alone = true })
	}
	for _, other := range b.Table.UnitsIn(u.Side, game.OnTable, game.Undeployed) {
		if other != u && b.Sheets[other.ID].isCharacter() && other.ID != v.Base.Join {
			v.Add(b.Name(other.ID)+" joins", func(o *game.Order) { o.Join = other.ID })
		}
	}
}

func (b battle) varyAttack(v *rules.Variations, u *table.Unit) {
	var offered []string
	for _, m := range b.Table.Members(u.ID) {
		arms := b.profile(m.Ref).arms
		for _, w := range arms {
			name := w.family()
			hasChoice := slices.ContainsFunc(arms, func(other weapon) bool { return other.family() != name })
			if hasChoice && !b.large(u.ID) && !slices.Contains(offered, name) && !slices.Contains(v.Base.Weapons, name) {
				offered = append(offered, name)
				v.Add("Use "+name, func(o *game.Order) { o.Weapons = []string{name} })
			}
		}
	}
	if v.Base.Verb == game.Charge && (assault{charger: u.ID, order: v.Base}).tosser(b).Unit != 0 {
		v.Add("No grenade toss", func(o *game.Order) { o.NoToss = true })
	}
	drags := func(p *profile) bool {
		return slices.ContainsFunc(p.Weapons, func(w weapon) bool { return w.DragUnit > 0 })
	}
	if v.Base.Verb != game.Charge && v.Base.Drag == nil && b.has(u.ID, drags) {
		v.Add("No dragging", func(o *game.Order) { o.Drag = new(game.Length) })
	}
}
