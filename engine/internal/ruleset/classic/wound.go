package classic

import (
	"cmp"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// impossible is the need of a roll that cannot succeed, and is not made.
const impossible game.Face = dice.Sides + 1

// rendingAP is the AP of a rending wound.
const rendingAP = 2

type hits struct {
	blow
	count int
}

func addHits(list []hits, strike blow, count int) []hits {
	if i := slices.IndexFunc(list, func(h hits) bool { return h.blow == strike }); i >= 0 {
		list[i].count += count
	} else if count > 0 {
		list = append(list, hits{strike, count})
	}
	return list
}

func toughness(p *Profile) int { return p.T }

// toWound is the roll that a blow needs against a toughness.
func (h blow) toWound(toughness int) game.Face {
	const even, worstDeficit = 4, 3
	if toughness-h.S > worstDeficit && !h.rending {
		return cmp.Or(h.woundsOn, impossible)
	}
	return min(game.Face(min(max(even+toughness-h.S, 2), dice.Sides)), cmp.Or(h.woundsOn, impossible))
}

// woundOn is the wound that a successful roll makes.
func (h blow) woundOn(face game.Face) wound {
	w := h.wound
	if h.rending && face == dice.Sides && w.rank() > rendingAP {
		w.AP = rendingAP
	}
	return w
}

// rank orders wounds by how much armour they deny, the most first.
func (w wound) rank() int {
	if w.noArmour {
		return 0
	}
	return cmp.Or(w.AP, int(impossible))
}

// dealtBefore orders wounds for allocation.
func dealtBefore(a, b wound) int {
	return cmp.Or(cmp.Compare(a.rank(), b.rank()), cmp.Compare(b.S, a.S), rules.TrueFirst(a.noCover, b.noCover), rules.TrueFirst(a.pinning, b.pinning),
		rules.TrueFirst(a.instant, b.instant))
}

func (b battle) rollToWound(attacker game.UnitID, scored []hits, toughness int) []wound {
	var wounds []wound
	line := tally{quiet: b.Quiet}
	for _, h := range scored {
		made, working := b.wounding(b.side(attacker), h, toughness)
		wounds = append(wounds, made...)
		line.add("%s %s", h.name, working)
	}
	b.report(game.ActWound, attacker, "To wound", line)
	return wounds
}

// wounding rolls one kind of hit, and gives the working.
func (b battle) wounding(side game.Side, h hits, toughness int) (wounds []wound, working string) {
	need := h.toWound(toughness)
	if need == impossible {
		return nil, "is too weak to wound"
	}
	faces, working := b.rollAgain(side, need, h.count, allIf(h.again, h.count))
	rends := 0
	for _, face := range faces {
		if face >= need {
			wounds = append(wounds, h.woundOn(face))
			if wounds[len(wounds)-1] != h.wound {
				rends++
			}
		}
	}
	working += " → " + rules.Count(len(wounds), "wound", "wounds")
	if rends > 0 {
		working += ", " + rules.Count(rends, "rending", "rending")
	}
	return wounds, working
}

// dealt is a wound that a model must save against.
type dealt struct {
	model *table.Model
	wound
}

// takes gives the model that takes the nth wound: the highest numbered first, and characters last.
func takes(models []*table.Model, nth int) *table.Model {
	return models[len(models)-1-nth%len(models)]
}
