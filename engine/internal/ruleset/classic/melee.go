package classic

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// fighter is an engaged model, and the enemy units that it may strike, in the order that it prefers them.
type fighter struct {
	model  *table.Model
	foes   []game.UnitID
	struck bool
}

// strike is the like attacks of one unit on another.
type strike struct {
	from, at game.UnitID
	need     game.Face
	rerolls  int
	hits
}

// joins reports whether two models' attacks are rolled together. A re-roll is its bearer's alone.
func (s strike) joins(o strike) bool {
	return o.from == s.from && o.at == s.at && o.need == s.need && o.blow == s.blow && o.rerolls+s.rerolls == 0
}

// meleeToHit is the roll that an attack needs.
func meleeToHit(own, enemy int) game.Face {
	switch {
	case own > enemy:
		return 3
	case 2*own < enemy:
		return 5
	}
	return 4
}

// engaged lists a combat's models that may strike. A character is a unit apart.
func (b battle) engaged(combat []game.UnitID) []fighter {
	var fighters []fighter
	for _, id := range slices.Concat(b.ofSide(combat, b.r.Active), b.ofSide(combat, b.r.Active.Other())) {
		if b.drives(id) {
			continue
		}
		members := b.Table.Members(id)
		touched := make([][]game.UnitID, len(members))
		for i, m := range members {
			touched[i] = b.unitsTouched(b.side(id), m.Body)
		}
		for i, m := range members {
			foes := slices.Clone(touched[i])
			for j, comrade := range members {
				if touched[i] == nil && touched[j] != nil && comrade.Unit == m.Unit && b.linked(m.Body, comrade.Body) {
					foes = append(foes, touched[j]...)
				}
			}
			if len(foes) > 0 {
				fighters = append(fighters, fighter{model: m, foes: b.byPreference(id, foes)})
			}
		}
	}
	return fighters
}

// byPreference puts squads before characters, unless the unit is told otherwise, and vehicles last.
func (b battle) byPreference(id game.UnitID, foes []game.UnitID) []game.UnitID {
	hunting := b.told(id, charactersFirst)
	slices.SortFunc(foes, func(u, v game.UnitID) int {
		return cmp.Or(rules.TrueFirst(b.drives(v), b.drives(u)), rules.TrueFirst(b.isVehicle(v), b.isVehicle(u)),
			rules.TrueFirst(b.sheet(u).Character == hunting, b.sheet(v).Character == hunting), cmp.Compare(u, v))
	})
	return slices.Compact(foes)
}

// strikeBlows has the engaged models strike, from the highest initiative down, and gives the wounds that each side caused.
func (b battle) strikeBlows(combat []game.UnitID) (score game.Score) {
	fighters := b.engaged(combat)
	for step := greatest; step >= 1; step-- {
		strikes := b.strikesAt(step, fighters)
		// Every blow of a step is struck before any model falls.
		var victims []struck
		for _, s := range strikes {
			i := slices.IndexFunc(victims, func(v struck) bool { return v.id == s.at })
			if i < 0 {
				i, victims = len(victims), append(victims, struck{casualty: casualty{id: s.at}, by: s.from})
			}
			b.rollStrike(step, s, &victims[i])
		}
		for _, victim := range victims {
			switch {
			case !b.onTable(victim.id):
			case !b.isVehicle(victim.id):
				*score.Of(b.side(victim.by)) += b.suffer(victim.id, b.survivors(victim.id), victim.wounds, 0, victim.attackers, true).wounds
			case len(victim.hits) == 0:
			case b.sheet(victim.id).Walker:
				*score.Of(b.side(victim.by)) += b.batter(victim.by, victim.casualty)
			default:
				b.batter(victim.by, victim.casualty)
			}
		}
	}
	return score
}

// struck is what a unit takes in one step of a fight.
type struck struct {
	casualty
	by        game.UnitID
	attackers table.Footprint
	wounds    []wound
}

func weaponSkill(p *Profile) int { return p.WS }

// strikesAt gathers the attacks of the models whose turn has come.
func (b battle) strikesAt(step int, fighters []fighter) []strike {
	var strikes []strike
	for i := range fighters {
		f := &fighters[i]
		profile, foe := &b.group(f.model).Profile, slices.IndexFunc(f.foes, b.onTable)
		if f.struck || f.model.Fell != 0 || foe < 0 || profile.I+1 < step {
			continue
		}
		a := b.choose(f.model, f.foes[foe], b.record(f.model.Unit).Turn.Assaulted != 0)
		if f.struck = a.initiative >= step; !f.struck || a.count == 0 || profile.WS == 0 {
			continue
		}
		s := strike{from: f.model.Unit, at: f.foes[foe], need: b.needToStrike(f.model, a, f.foes[foe]), rerolls: a.rerolls, hits: a.hits}
		if j := slices.IndexFunc(strikes, s.joins); j >= 0 {
			strikes[j].count += s.count
		} else {
			strikes = append(strikes, s)
		}
	}
	return strikes
}

func (b battle) rollStrike(step int, s strike, victim *struck) {
	side, scored, working := b.side(s.from), s.hits, "all hit"
	if s.need > automatic {
		var faces dice.Faces
		faces, working = b.rollAgain(side, s.need, s.count, s.rerolls)
		scored.count = faces.AtLeast(s.need)
		working = "to hit " + working + " → " + rules.Count(scored.count, "hit", "hits")
	}
	victim.attackers = append(victim.attackers, bodiesOf(b.survivors(s.from))...)
	if b.isVehicle(s.at) {
		scored.name = title(cmp.Or(scored.name, fmt.Sprintf("S%d", s.S)))
		victim.hits = addHits(victim.hits, scored.blow, scored.count)
	} else if scored.count > 0 {
		wounds, more := b.wounding(side, scored, b.majority(b.survivors(s.at), toughness))
		victim.wounds, working = append(victim.wounds, wounds...), working+"; to wound "+more
	}
	if !b.Quiet {
		b.Tell(game.ActStrike, s.from, "At I%d, %s makes %s%s on %s: %s.", step, b.Name(s.from), rules.Count(s.count, "attack", "attacks"),
			either(s.name == "", "", " with "+s.name), b.Name(s.at), working)
		b.Annotate(game.Facts{Target: s.at})
	}
}
