// Package referee runs one ruleset with one mission.
package referee

import (
	"cmp"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

// Game is a game at one moment. Nothing changes it once it is made.
type Game struct {
	*gameConfig
	state *rules.State
}

// gameConfig is what was agreed at the start.
type gameConfig struct {
	ruleset rules.RulesetDefinition
	mission rules.MissionDefinition
	forces  game.PerSide[string]
	tuned   []game.Tunable
	// laid counts the pieces of terrain that the game began with.
	laid int
	// symmetric says, while a game is being started, that its map is the same from both long edges.
	symmetric bool
}

// SeenBy gives the game without the secrets of anyone but the viewer.
func (g Game) SeenBy(viewer game.Side) Game { return Game{g.gameConfig, g.state.SeenBy(viewer)} }

// Apply plays an order, and every step after it that needs no choice.
func (g Game) Apply(side game.Side, order game.Order, entropy game.Entropy) (Game, []game.Event, error) {
	plan, refusal := g.plan(side, order)
	if refusal != nil && g.state.Unread {
		// A quiet game's refusal has no words.
		_, _, err := g.unread(false).Apply(side, order, entropy)
		return g, nil, err
	}
	if refusal != nil {
		return g, nil, g.teach(side, refusal)
	}
	next, events := g.run(plan, entropy)
	return next, events, nil
}

// settle takes the steps that need no choice, until someone must act or the game is over.
func (g Game) settle(p *rules.Play) {
	p.Mission.On(p, rules.Moment{Kind: rules.Settled})
	p.Mission.Advance(p)
	if p.Mission.Prompt(p.State) == nil && !p.Decided() {
		p.Ruleset.Advance(p)
		p.Mission.On(p, rules.Moment{Kind: rules.Settled})
	}
	if !p.Over() && p.Decided() {
		p.Finish()
	}
	lapse(p, g.ruleset.Standing)
}

// Preview plays an order as far as it goes without dice, knowing none of the other side's secrets.
func (g Game) Preview(side game.Side, order game.Order) (game.Preview, error) {
	seen := g.SeenBy(side)
	plan, refusal := seen.plan(side, order)
	if refusal != nil {
		return game.Preview{}, seen.teach(side, refusal)
	}
	if len(seen.state.Table.UnitsIn(side, game.Undeployed)) > 0 && (order.Verb == game.Deploy || order.Verb == game.Done) {
		warnOfUnguarded(plan.Rehearsal, side)
	}
	preview := seen.preview(side, plan)
	preview.Travel = plan.Rehearsal.Travel
	if len(order.Units) == 1 && !slices.Contains([]game.Verb{game.Charge, game.Vanish}, order.Verb) {
		preview.Footing = footingOf(plan.Rehearsal.State, order.Unit())
	}
	return preview, nil
}

// warnOfUnguarded names the captives that a side has no unit left to deploy beside.
func warnOfUnguarded(p *rules.Play, side game.Side) {
	var loose []game.ObjectiveID
	for _, o := range p.Mission.Objectives(p.State) {
		if o.Owner == side.Other() && o.State == game.Untended {
			loose = append(loose, o.ID)
		}
	}
	if loose != nil && len(p.Table.UnitsIn(side, game.Undeployed)) == 0 {
		p.Warn("This ends your deployment with no guard on %s. An untended captive runs for home.", rules.And(loose))
	}
}

func (g Game) preview(viewer game.Side, plan rules.Plan) game.Preview {
	preview := game.Preview{Events: plan.Rehearsal.Events, View: Game{g.gameConfig, plan.Rehearsal.State}.View(viewer), Offers: plan.Offers}
	preview.Odds, preview.FailChance = oddsOf(plan), plan.FailChance
	return preview
}

// plan is the one path by which every order is judged. A refusal is about the order's own
// unit, target and place unless it names others.
func (g Game) plan(side game.Side, order game.Order) (rules.Plan, *game.Refusal) {
	plan, refusal := g.dispatch(side, order)
	if refusal != nil {
		if len(order.Units) == 1 {
			refusal.Unit = cmp.Or(refusal.Unit, order.Unit())
		}
		refusal.Target, refusal.Place = cmp.Or(refusal.Target, order.Target), cmp.Or(refusal.Place, order.To)
	}
	return plan, refusal
}

func (g Game) dispatch(side game.Side, order game.Order) (rules.Plan, *game.Refusal) {
	s := g.state
	switch {
	case s.Over():
		return rules.Plan{}, rules.Refuse("whose-turn", "The game is over.")
	case order.Verb == game.MakeRuling:
		return planRuling(s, order.Ruling, g.scoring())
	case !slices.Contains(rules.Sides[:], side):
		return rules.Plan{}, rules.Refuse("whose-turn", "Only the two players can give orders.")
	case order.Verb == game.SetStanding:
		return planStanding(s, side, order.Standing, g.ruleset.Standing)
	case order.Verb == game.PlacePrisoners:
		return s.Mission.Plan(s, side, order)
	case order.Verb == game.Vanish:
	case side != s.ToAct:
		return rules.Plan{}, rules.Advise(rules.Refuse("whose-turn", "It is %s's turn to act.", s.ToAct), "You will be told when it is yours.")
	case s.Mission.Prompt(s) != nil:
		return rules.Plan{}, rules.Advise(rules.Refuse("whose-turn", "It is too early for that."), "%s", s.Mission.Prompt(s))
	}
	return s.Ruleset.Plan(s, side, order)
}

// teach keeps a refusal's other order only if that would be accepted. Where that
// order's own refusal offers a third, the third will do.
func (g Game) teach(side game.Side, refusal *game.Refusal) error {
	if refusal.Instead == nil {
		return refusal
	}
	if _, again := g.plan(side, refusal.Instead.Order); again != nil {
		label := refusal.Instead.Label
		if refusal.Instead = again.Instead; again.Instead == nil {
			return refusal
		}
		refusal.Instead.Label = label + "; " + strings.ToLower(again.Instead.Label)
		if _, still := g.plan(side, refusal.Instead.Order); still != nil {
			refusal.Instead = nil
		}
	}
	return refusal
}
