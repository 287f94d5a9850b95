package edge

import (
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
)

// The budget for exact odds. A round beyond it is sampled.
const (
	mostBlowKinds = 8
	mostSuppress  = 8
	mostSteps     = 4_000_000
)

// partial is all that matters about a round's dice once some of its volleys are rolled.
type partial struct {
	blows [mostBlowKinds]uint16
	// ignores is what is left of the shield.
	ignores uint8
	// suppressed has a bit for each Suppress value that has landed.
	suppressed uint8
	landed     bool
}

// batch is volleys in a row that differ only in their dice to hit.
type batch struct {
	*volley
	hits dice.Distribution
	// twin is set for a Sniper's volley, whose dice are shared between two parts, and is the later part.
	twin *volley
}

// calculation works out a round's exact odds by merging equal partial results.
type calculation struct {
	*round
	kinds   []blow
	amounts []dice.Amount
	// enough is how many blows of a kind destroy the target, so that more change nothing.
	enough []uint16
	steps  int
}

func (b battle) odds(r *round, shaken float64) *game.Odds {
	odds, exact := b.exactOdds(r)
	if !exact {
		odds = b.sampledOdds(r)
	}
	odds.Summary = rules.Summarise(odds) + unstableNote(r) + shakenNote(shaken)
	return odds
}

func (b battle) exactOdds(r *round) (*game.Odds, bool) {
	c := &calculation{round: r}
	batches := c.prepare()
	if len(c.kinds) > mostBlowKinds || len(c.amounts) > mostSuppress {
		return nil, false
	}
	var states dice.Weights[partial]
	states.Add(partial{ignores: uint8(r.shield.stops)}, 1)
	for _, next := range batches {
		if states = c.roll(states, next); c.steps > mostSteps {
			return nil, false
		}
	}
	type ending struct {
		harm
		suppressed uint8
		landed     bool
	}
	var endings dice.Weights[ending]
	for state, chance := range states.All() {
		var h harm
		for kind, hit := range c.kinds {
			for range state.blows[kind] {
				h = r.strike(h, hit)
			}
		}
		endings.Add(ending{h, state.suppressed, state.landed}, chance)
	}
	var casualties, suppression dice.Distribution
	for end, chance := range endings.All() {
		if casualties.Add(end.fallen(), chance); end.fallen() == len(r.victims) {
			suppression.Add(0, chance)
			continue
		}
		amount, fixed := b.baseSuppression(r, end.landed, end.harm)
		bonus := dice.Certain(0)
		for i, value := range c.amounts {
			if end.suppressed&(1<<i) != 0 {
				bonus = bonus.Higher(value.Odds())
			}
		}
		suppression.Mix(amount.Odds().Plus(bonus).Plus(dice.Certain(fixed)), chance)
	}
	return &game.Odds{Casualties: casualties.Trimmed(), Suppression: suppression.Trimmed()}, true
}

// prepare finds the kinds of blow and Suppress value, and batches the volleys in the order that hits are ignored.
func (c *calculation) prepare() []batch {
	var batches []batch
	for _, v := range c.ignoreOrder() {
		for face := game.Face(1); face <= dice.Sides; face++ {
			if hit := v.blow(face); hit.dam > 0 && !slices.Contains(c.kinds, hit) {
				c.kinds = append(c.kinds, hit)
			}
		}
		if amount, has := c.suppresses(v); has && !slices.Contains(c.amounts, amount) {
			c.amounts = append(c.amounts, amount)
		}
		hits, last := v.hitsPerDie(1, dice.Sides).Times(v.shots), len(batches)-1
		switch {
		case last >= 0 && batches[last].sniper > 0 && batches[last].twin == nil:
			batches[last].twin = v
		case last >= 0 && v.sniper == 0 && batches[last].sniper == 0 && *batches[last].weapon == *v.weapon && batches[last].pierce == v.pierce && batches[last].dam == v.dam:
			batches[last].hits = batches[last].hits.Plus(hits)
		default:
			batches = append(batches, batch{volley: v, hits: hits})
		}
	}
	slices.SortFunc(c.kinds, heavierFirst)
	for _, hit := range c.kinds {
		enough := 0
		for _, v := range c.victims {
			enough += (v.perInjury*v.spare + hit.dam - 1) / hit.dam
		}
		c.enough = append(c.enough, uint16(min(enough, 1<<15)))
	}
	return batches
}

// hitsPerDie gives the hits of one die that is known to show a face in a range.
func (v *volley) hitsPerDie(least, most game.Face) (hits dice.Distribution) {
	for face := least; face <= most; face++ {
		hits.Add(v.hits(face), 1/float64(most-least+1))
	}
	return hits
}

// roll is apply for any batch. A Sniper's two parts are independent once it is known how many dice each has.
func (c *calculation) roll(states dice.Weights[partial], next batch) dice.Weights[partial] {
	if next.twin == nil {
		return c.apply(states, next)
	}
	var after dice.Weights[partial]
	high := dice.Chance(next.sniper)
	for picked, likelihood := range (dice.Distribution{1 - high, high}).Times(next.shots) {
		rolled := states
		for _, part := range []*volley{next.volley, next.twin} {
			hits := part.hitsPerDie(1, next.sniper-1).Times(next.shots - picked)
			if part.picked {
				hits = part.hitsPerDie(next.sniper, dice.Sides).Times(picked)
			}
			rolled = c.apply(rolled, batch{volley: part, hits: hits})
		}
		for state, chance := range rolled.All() {
			after.Add(state, dice.Both(chance, likelihood))
		}
	}
	return after
}

// apply rolls one batch from every state.
func (c *calculation) apply(states dice.Weights[partial], next batch) dice.Weights[partial] {
	var after dice.Weights[partial]
	effects := make([]*dice.Weights[partial], c.shield.stops+1)
	for state, chance := range states.All() {
		if effects[state.ignores] == nil {
			effects[state.ignores] = c.effects(next, int(state.ignores))
		}
		if c.steps += effects[state.ignores].Len(); c.steps > mostSteps {
			break
		}
		for effect, likelihood := range effects[state.ignores].All() {
			for kind, enough := range c.enough {
				effect.blows[kind] = min(effect.blows[kind]+state.blows[kind], enough)
			}
			effect.suppressed |= state.suppressed
			effect.landed = effect.landed || state.landed
			after.Add(effect, dice.Both(chance, likelihood))
		}
	}
	return after
}

// effects gives what a batch can do by itself, when the target can still ignore so many hits.
func (c *calculation) effects(next batch, ignores int) *dice.Weights[partial] {
	var effects, pierced dice.Weights[partial]
	pierced.Add(partial{}, 1)
	var bit uint8
	if amount, has := c.suppresses(next.volley); has {
		bit = 1 << slices.Index(c.amounts, amount)
	}
	for hits, chance := range next.hits {
		stopped := 0
		if c.ignorable(next.volley) {
			stopped = min(hits, ignores)
		}
		if hits > stopped {
			pierced = c.pierceOnce(pierced, next.volley, bit)
		}
		for effect, likelihood := range pierced.All() {
			effect.ignores = uint8(ignores - stopped)
			effects.Add(effect, dice.Both(chance, likelihood))
		}
		if c.steps += pierced.Len() * dice.Sides; c.steps > mostSteps {
			break
		}
	}
	return &effects
}

// pierceOnce lands one more hit.
func (c *calculation) pierceOnce(before dice.Weights[partial], v *volley, suppressBit uint8) dice.Weights[partial] {
	var perDie dice.Distribution
	for face := game.Face(1); face <= dice.Sides; face++ {
		perDie.Add(slices.Index(c.kinds, v.blow(face))+1, 1.0/dice.Sides)
	}
	var after dice.Weights[partial]
	for state, chance := range before.All() {
		state.landed, state.suppressed = true, suppressBit
		after.Add(state, dice.Both(chance, perDie[0]))
		for kind, likelihood := range perDie[1:] {
			struck := state
			struck.blows[kind] = min(struck.blows[kind]+1, c.enough[kind])
			after.Add(struck, dice.Both(chance, likelihood))
		}
	}
	return after
}

func (b battle) sampledOdds(r *round) *game.Odds {
	shots := 0
	for i := range r.volleys {
		shots += 1 + r.volleys[i].shots
	}
	return b.sample(r.target, rules.Tries(shots), func(p *rules.Play) { after := during(p); after.suffer(after.roll(r)) }, func(battle) {})
}

// sample estimates what an attack costs its target, and shows each outcome to look.
func (b battle) sample(target game.UnitID, tries int, attack func(*rules.Play), look func(battle)) *game.Odds {
	var casualties, suppression dice.Distribution
	party, models, tokens := b.Table.Party(target), len(b.Table.Members(target)), b.Table.Unit(target).Suppression
	rules.Sample(b.State, tries, attack, func(p *rules.Play) {
		left, gained := 0, 0
		for _, was := range party {
			if u := p.Table.Unit(was.ID); u.Where != game.Destroyed && u.Joined == 0 {
				left, gained = len(p.Table.Members(u.ID)), u.Suppression-tokens
			}
		}
		casualties.Add(models-left, 1/float64(tries))
		suppression.Add(gained, 1/float64(tries))
		look(during(p))
	})
	return &game.Odds{Casualties: casualties, Suppression: suppression, Sampled: true, Tries: tries}
}

func unstableNote(r *round) string {
	steady := 1.0
	for _, v := range r.volleys {
		for range v.shots {
			if v.weapon.Unstable {
				steady = dice.Both(steady, dice.Chance(2))
			}
		}
	}
	if steady == 1 {
		return ""
	}
	return fmt.Sprintf(" Unstable: %s to suppress itself.", dice.Percent(1-steady))
}

func shakenNote(chance float64) string {
	if chance == 0 {
		return ""
	}
	return " All this needs a passed check: " + dice.Percent(chance) + " to be Shaken first."
}
