package classic

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

var auto = game.Place{Kind: game.AtAuto}

// Candidates appends the orders of the present phase.
func (r *Rules) Candidates(choices []game.Choice, s *rules.State, side game.Side, whose rules.Whose) []game.Choice {
	if side != r.Active {
		return choices
	}
	b := reading(s)
	if r.Step == deployment || r.Step == infiltration {
		if whose.Side() {
			choices = append(choices, game.Choice{Label: "Deploy everything for me", Order: game.Order{Verb: game.Deploy, To: auto}})
		}
		for _, u := range whose.Among(s.Table.UnitsIn(side, game.Undeployed)) {
			choices = b.appendDeployments(choices, u.ID)
		}
		return choices
	}
	for _, u := range whose.Among(s.Table.UnitsIn(side, game.OnTable, game.InReserve, game.Embarked)) {
		choices = b.appendChoices(choices, u)
	}
	if !whose.Side() {
		return choices
	}
	switch r.Step {
	case scouting:
		return append(choices, game.Choice{Label: "End the Scout moves", Order: game.Order{Verb: game.Done}})
	case assault:
		return append(choices, game.Choice{Label: either(len(b.combats()) > 0, "Fight, and end the turn", "End the turn"), Order: game.Order{Verb: game.Done}})
	case shooting:
		choices = append(choices, game.Choice{Label: "All shoot at the nearest enemy", Order: game.Order{Verb: game.Shoot, All: true}})
	}
	return append(choices,
		game.Choice{Label: "End the " + title(r.Step) + " phase", Order: game.Order{Verb: game.Done}},
		game.Choice{Label: "End the turn", Order: game.Order{Verb: game.Done, ThroughTurn: true}})
}

var reserveLabels = [...]struct {
	arrival game.Arrival
	label   string
}{{game.ByEdge, "Hold in reserve"}, {game.ByDeepStrike, "Hold for Deep Strike"}, {game.ByOutflank, "Hold to outflank"}}

func (b battle) appendDeployments(choices []game.Choice, id game.UnitID) []game.Choice {
	units := []game.UnitID{id}
	choices = append(choices, game.Choice{Label: "Deploy", Movable: true, Order: game.Order{Verb: game.Deploy, Units: units, To: auto}})
	for _, way := range reserveLabels {
		choices = append(choices, game.Choice{Label: way.label, Order: game.Order{Verb: game.Deploy, Units: units, Reserve: way.arrival}})
	}
	for _, vehicle := range b.transportsFor(id) {
		choices = append(choices, game.Choice{Label: "Start in " + b.Name(vehicle), Order: game.Order{Verb: game.Deploy, Units: units, Transport: vehicle}})
	}
	return choices
}

func (b battle) transportsFor(id game.UnitID) []game.UnitID {
	var transports []game.UnitID
	for _, sheet := range b.r.Sheets {
		if sheet.Vehicle != nil && sheet.Vehicle.Capacity > 0 && b.side(sheet.Unit) == b.side(id) && b.mayBoard(id, sheet.Unit) == nil {
			transports = append(transports, sheet.Unit)
		}
	}
	return transports
}

func (b battle) transportsInReach(id game.UnitID) (near []game.UnitID) {
	for _, vehicle := range b.transportsFor(id) {
		if b.onTable(vehicle) && b.farthestFrom(id, b.Table.Footprint(vehicle)) <= b.v.Move+b.v.Hatch {
			near = append(near, vehicle)
		}
	}
	return near
}

func (b battle) appendChoices(choices []game.Choice, u *table.Unit) []game.Choice {
	add := func(label, detail string, movable bool, o game.Order) {
		if o.Units == nil {
			o.Units = []game.UnitID{u.ID}
		}
		choices = append(choices, game.Choice{Label: label, Detail: detail, Movable: movable, Order: o})
	}
	away := func(other game.UnitID) string {
		return b.Table.Footprint(u.ID).Gap(b.Table.Footprint(other)).String() + " away"
	}
	switch step := b.r.Step; {
	case u.Where == game.InReserve:
		add("Arrive", arrivalWords[b.arrival(u.ID)], true, game.Order{Verb: game.Deploy, To: auto})
	case u.Where == game.Embarked && step == movement:
		add("Disembark", "", true, game.Order{Verb: game.Disembark, To: auto})
	case step == scouting:
		add("Scout", "", true, game.Order{Verb: game.Move, To: stay})
	case step == movement:
		add("Move", "", true, game.Order{Verb: game.Move, To: stay})
		for _, enemy := range b.shockable(u.ID) {
			add("Tank shock "+b.Name(enemy), away(enemy), false, game.Order{Verb: game.Charge, Target: enemy})
		}
		for _, character := range b.charactersWith(u.ID) {
			add("Leave "+b.Name(u.ID), "", true, game.Order{Verb: game.Move, Units: []game.UnitID{character.ID}, To: stay, Alone: true})
		}
		for _, vehicle := range b.transportsInReach(u.ID) {
			add("Embark in "+b.Name(vehicle), away(vehicle), false, game.Order{Verb: game.Embark, Transport: vehicle})
		}
	case step == shooting && b.quietly().hasOrders(u.ID):
		enemies := b.EnemiesByDistance(u.ID)
		choices = slices.Grow(choices, len(enemies)+1)
		for _, enemy := range enemies {
			add("Shoot at "+b.Name(enemy), away(enemy), false, game.Order{Verb: game.Shoot, Target: enemy})
		}
		if u.Where == game.Embarked {
			break
		}
		if b.record(u.ID).FallingBack {
			add("Run for its own edge", "", false, game.Order{Verb: game.Run})
		} else if boost := b.gait(u.ID).boost; boost > 0 {
			add("Turbo-boost", boost.String(), true, game.Order{Verb: game.Run, To: stay})
		} else {
			add("Run", b.v.Run.String()+`"`, true, game.Order{Verb: game.Run, To: stay})
		}
	case step == assault && b.quietly().hasOrders(u.ID):
		for _, enemy := range b.chargeable(u.ID) {
			add("Assault "+b.Name(enemy), away(enemy), false, game.Order{Verb: game.Charge, Target: enemy})
		}
		if b.mayThrust(u.ID) == nil {
			add("Jet move", b.gait(u.ID).thrust.String(), true, game.Order{Verb: game.Run, To: stay})
		}
	}
	return choices
}

// Variations lists orders that differ from this one in one option.
func (r *Rules) Variations(s *rules.State, order game.Order) []game.Choice {
	b, id := reading(s), order.Unit()
	v := rules.Variations{Base: order}
	if order.To.Given() && !b.isVehicle(id) && len(s.Table.Members(id)) > 1 {
		for _, formation := range []game.Formation{game.Block, game.Line, game.Spread} {
			if formation != order.Formation {
				v.Add("In "+string(formation)+" formation", func(o *game.Order) { o.Formation = formation })
			}
		}
	}
	switch order.Verb {
	case game.Deploy, game.Move:
		b.varyCompany(&v, id)
	case game.Charge:
		if !order.Consolidate.Given() {
			v.Add("Then consolidate towards your edge", func(o *game.Order) {
				o.Consolidate = game.Place{Kind: game.AtStep, Bearing: b.Zone(b.side(id)).Home, Distance: most(b.v.Consolidate)}
			})
		}
	}
	if order.Target != 0 && order.Verb != game.Charge {
		b.varyWeapons(&v, s.Table.Host(id).ID)
	}
	return v.Choices
}

func (b battle) varyCompany(v *rules.Variations, id game.UnitID) {
	if b.record(id).Turn.Due && b.record(id).Arrival == game.ByOutflank || v.Base.Reserve == game.ByOutflank {
		for _, flank := range game.Flanks {
			if flank != v.Base.Flank && b.checkFlank(b.side(id), flank) == nil {
				v.Add("By the "+string(flank)+" edge", func(o *game.Order) { o.Flank = flank })
			}
		}
	}
	if v.Base.Verb == game.Move && !v.Base.Alone && (b.sheet(id).Character || len(b.charactersWith(id)) > 0) {
		v.Add(either(b.sheet(id).Character, "Join no unit", "Leave its characters behind"), func(o *game.Order) { o.Alone = true })
	}
	for _, u := range b.Table.UnitsIn(b.side(id), game.Undeployed) {
		if b.sheet(u.ID).Character && u.ID != id && u.ID != v.Base.Join {
			v.Add("With "+b.Name(u.ID), func(o *game.Order) { o.Join = u.ID })
		}
	}
}

func (b battle) varyWeapons(v *rules.Variations, id game.UnitID) {
	usual, refusal := b.aim(id, v.Base.Target, nil)
	if refusal == nil && usual.spoiler != nil && !b.isVehicle(id) && !slices.Contains(v.Base.Weapons, keepAssault) {
		v.Add("Only weapons that allow an assault", func(o *game.Order) { o.Weapons = []string{keepAssault} })
	}
	var spare []string
	for _, m := range b.Table.Members(id) {
		guns := slices.DeleteFunc(slices.Clone(b.group(m).Weapons), func(w Weapon) bool { return w.Type == Melee })
		for _, w := range guns[min(len(guns), 1):] {
			if !slices.Contains(spare, w.Name) && !slices.Contains(v.Base.Weapons, w.Name) {
				spare = append(spare, w.Name)
				v.Add("Prefer the "+w.Name, func(o *game.Order) { o.Weapons = []string{w.Name} })
			}
		}
	}
}
