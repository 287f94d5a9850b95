package classic

import (
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// oddsOfOrder gives the odds of the fire that an order has just been rehearsed for.
func (b battle) oddsOfOrder(before battle, o game.Order) *game.Odds {
	var volleys []*volley
	for _, u := range b.Table.UnitsIn(b.r.Active, game.OnTable, game.Embarked) {
		deeds := b.record(u.ID).Turn
		named := slices.ContainsFunc(o.Units, func(id game.UnitID) bool { return b.Table.Host(id) == u })
		if deeds.Target == 0 || !named && (!o.All || before.record(u.ID).Turn.Target != 0) {
			continue
		}
		if v, refusal := b.aim(u.ID, deeds.Target, deeds.Weapons); refusal == nil && (o.Verb == game.Shoot || b.mayShoot(u.ID) == nil) {
			volleys = append(volleys, v)
		}
	}
	if len(volleys) == 0 {
		return nil
	}
	if slices.ContainsFunc(volleys, func(v *volley) bool { return v.target != volleys[0].target }) {
		return b.spreadOdds(volleys)
	}
	return b.volleyOdds(volleys)
}

// spreadOdds gives the odds of volleys at several targets. Its casualties are those of all of them.
func (b battle) spreadOdds(volleys []*volley) *game.Odds {
	var targets []game.UnitID
	for _, v := range volleys {
		targets = append(targets, v.target)
	}
	slices.Sort(targets)
	targets = slices.Compact(targets)
	var lost dice.Distribution
	each := make([]int, len(targets))
	tries := triesFor(volleys)
	b.sampleFire(volleys, func(after *rules.Play) {
		total := 0
		for i, target := range targets {
			count := fallen(after, b.Table.Members(target))
			each[i], total = each[i]+count, total+count
		}
		lost.Add(total, 1/float64(tries))
	})
	shares := make([]string, len(targets))
	for i, target := range targets {
		shares[i] = fmt.Sprintf("%.1f in %s", float64(each[i])/float64(tries), b.Name(target))
	}
	return &game.Odds{
		Casualties: lost.Trimmed(), Suppression: dice.Certain(0), Sampled: true, Tries: tries,
		Summary: fmt.Sprintf("Expect about %.1f casualties: %s (sampled from %d tries).", lost.Mean(), rules.And(shares), tries),
	}
}

// triesFor is how often volleys are sampled.
func triesFor(volleys []*volley) int {
	// Work is counted in shots.
	const perMarker, perVolley = 10, 5
	work := 0
	for _, v := range volleys {
		work += perVolley + perMarker*len(v.markers)
		for _, shots := range v.batches {
			work += len(shots.firers)
		}
	}
	return rules.Tries(work)
}

func (b battle) sampleFire(volleys []*volley, look func(after *rules.Play)) {
	for _, v := range volleys {
		v.covers = map[survivors]game.Face{}
	}
	rules.Sample(b.State, triesFor(volleys), func(p *rules.Play) {
		for _, v := range volleys {
			if after := playing(p); after.onTable(v.target) && after.Table.Unit(v.unit).Where != game.Destroyed {
				after.Announce(game.ActShoot, game.Nobody, "")
				after.fire(v)
			}
		}
	}, look)
}

// volleyOdds gives the odds of volleys at one target.
func (b battle) volleyOdds(volleys []*volley) *game.Odds {
	target := volleys[0].target
	cover, models := b.coverSave(volleys[0], target), b.Table.Members(target)
	if b.record(target).Grounded > 0 || b.willGoToGround(target) {
		cover = improved(cover)
	}
	var lost dice.Distribution
	if tries, direct := b.attempts(volleys[0]); len(volleys) == 1 && direct && b.isVehicle(target) {
		lost = b.exactDamage(target, tries, cover)
	} else if len(volleys) == 1 && direct {
		lost = b.exactCasualties(models, tries, cover)
	}
	odds := &game.Odds{Suppression: dice.Certain(0), Sampled: lost == nil}
	if odds.Sampled {
		odds.Tries = triesFor(volleys)
		b.sampleFire(volleys, func(after *rules.Play) { lost.Add(fallen(after, models), 1/float64(odds.Tries)) })
	}
	odds.Casualties, odds.Summary = lost.Trimmed(), b.summary(target, lost, odds.Tries)
	if cover != 0 {
		odds.Summary += fmt.Sprintf(" It has a %s cover save.", dice.Needs(cover))
	}
	return odds
}

// fallen counts the models that are casualties in a later state.
func fallen(after *rules.Play, models []*table.Model) int {
	count := 0
	for _, m := range models {
		if after.Table.Model(m.Ref).Fell != 0 {
			count++
		}
	}
	return count
}

// summary words the odds, which are exact if they took no tries.
func (b battle) summary(target game.UnitID, lost dice.Distribution, tries int) string {
	sampled := tries > 0
	about, models := either(sampled, "about ", ""), len(b.Table.Members(target))
	method := either(sampled, fmt.Sprintf(" (sampled from %d tries)", tries), "")
	if models == 1 {
		return title(fmt.Sprintf("%s%s to destroy %s%s.", about, dice.Percent(lost.AtLeast(1)), b.Name(target), method))
	}
	all := either(lost.AtLeast(models) > 0, fmt.Sprintf(", and %s for all %d", dice.Percent(lost.AtLeast(models)), models), "")
	return fmt.Sprintf("Expect %s%.1f casualties: %s%s for at least one%s%s.", about, lost.Mean(), about, dice.Percent(lost.AtLeast(1)), all, method)
}
