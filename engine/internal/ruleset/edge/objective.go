package edge

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
	"umpire/internal/names"
)

const (
	nowYouSeeMe  = "Now You See Me"
	objectiveCap = 3
)

var rallyAmount = dice.Amount{Count: 3, Halved: true}

// takeObjective gives a side the faction objective if it is allowed and was not declined.
func (b battle) takeObjective(side game.Side, asked roster.Word) error {
	allowed := b.fields(side, isForsaken)
	switch {
	case names.Same(asked.Text, "none"):
		return nil
	case asked.Text != "" && !names.Same(asked.Text, nowYouSeeMe):
		return asked.Problemf("the faction objective is %s or none, not %s", nowYouSeeMe, names.Quote(asked.Text))
	case asked.Text != "" && !allowed:
		return asked.Problemf("%s needs a Forsaken model in the force", nowYouSeeMe)
	}
	a := b.Armies.Of(side)
	a.NowYouSeeMe = allowed && b.Mission.Terms().VictoryPoints
	a.NowYouDont = a.NowYouSeeMe
	return nil
}

// scoreObjective gives up to the points asked for, within the cap.
func (b battle) scoreObjective(side game.Side, points int, because string) {
	a := b.Armies.Of(side)
	if points = min(points, objectiveCap-a.ObjectivePoints); !a.NowYouSeeMe || points == 0 {
		return
	}
	a.ObjectivePoints += points
	*b.Points.Of(side) += points
	b.Announce(game.ActScore, side, "%s: %s, so %s scores %s, making %d.", nowYouSeeMe, because, side, rules.Count(points, "VP", "VPs"), *b.Points.Of(side))
	b.Annotate(game.Facts{Points: points})
}

func (*ruleset) ScoreAtEnd(p *rules.Play) { during(p).completeObjectives() }

func (b battle) completeObjectives() {
	for _, side := range rules.Sides {
		if slices.ContainsFunc(b.Table.Fielded(side), func(u *table.Unit) bool { return b.has(u.ID, isForsaken) }) {
			b.scoreObjective(side, objectiveCap, "a Forsaken model is on the table at the end")
		}
	}
}

func (b battle) mayRecover(side game.Side) bool {
	a := b.Armies.Of(side)
	return a.NowYouDont && a.ObjectivePoints < objectiveCap
}

// recover applies Now You Don't to a unit that has just withdrawn, and reports whether that did anything.
func (b battle) recover(w withdrawal) bool {
	u := b.Table.Unit(w.unit)
	wanted := slices.MaxFunc(u.Models, func(x, y table.Model) int { return x.Fell - y.Fell })
	listed := rules.Numbers[int](b.told(u.ID, returnStanding))
	if i := slices.IndexFunc(listed, func(number int) bool { return u.Models[number-1].Fell > 0 }); i >= 0 {
		wanted = u.Models[listed[i]-1]
	}
	switch {
	case !b.mayRecover(u.Side):
		return false
	case w.then == game.RecoverRally && u.Suppression > 0:
		removed := b.rollUpTo(u.ID, []dice.Amount{rallyAmount})
		u.Suppression -= removed
		b.Tell(game.ActRally, u.ID, "Now You Don't: %s loses %s, leaving %d.", b.Name(u.ID), tokens(removed), u.Suppression)
		b.Annotate(game.Facts{Target: u.ID, Suppression: -removed})
		return true
	case w.then == game.RecoverReturn && wanted.Fell > 0:
		returned := b.Table.Model(wanted.Ref)
		returned.Fell, returned.Injuries = 0, 0
		b.Tell(game.ActRestoreModel, u.ID, "Now You Don't: model %d returns to %s.", wanted.Index+1, b.Name(u.ID))
		return true
	default:
		return false
	}
}
