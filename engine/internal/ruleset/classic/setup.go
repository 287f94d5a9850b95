package classic

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
)

// Begin rolls off for a Pitched Battle.
func (r *Rules) Begin(p *rules.Play) game.Side {
	winner := p.RollOff("the first turn")
	r.First = winner
	if *p.GoSecond.Of(winner) {
		r.First = winner.Other()
	}
	r.Step, r.Active, r.Lead = deployment, r.First, r.First
	p.Announce(game.ActRollOff, winner, "%s wins the roll-off, and chooses to go %s. %s deploys first.",
		winner.Title(), either(winner == r.First, "first", "second"), r.First.Title())
	p.Mission.On(p, rules.Moment{Kind: rules.SettingUp, Side: r.First})
	return winner
}

func (b battle) settingUp() bool { return b.r.Step == deployment || b.r.Step == infiltration }

// setUp takes an order before the first turn.
func (b battle) setUp(o game.Order) *game.Refusal {
	verb, c := game.Deploy, command{
		title: "Deploying", act: battle.deploy, able: battle.mayDeploy,
		options: []rules.Option{"unit", "to", "face", "formation", "model", "join", "in", "reserve", "flank"},
	}
	if b.r.Step == scouting {
		verb, c = game.Move, command{title: "A Scout move", act: battle.move, able: battle.mayScout, options: walkOptions()}
	}
	if o.Verb != verb {
		return rules.Advise(rules.Refuse("pitched-battle", "The first turn has not begun, and this is the %s step.", b.r.Step), "%s", b.prompt())
	}
	if refusal := rules.OnlyTakes(o, c.title, c.options...); refusal != nil {
		return refusal
	}
	if verb == game.Deploy && (o.All || len(o.Units) == 0) && o.To.Kind == game.AtAuto {
		refusal := rules.OnlyTakes(o, "Deploying everything", "to")
		if refusal == nil {
			b.deployRest()
		}
		return refusal
	}
	return b.each(o, c)
}

// endSetUpStep ends one side's part of a step, and after the second side's the step itself.
func (b battle) endSetUpStep() {
	if b.r.Step != scouting {
		b.deployRest()
	}
	switch {
	case b.Rehearsing():
		return
	case b.r.Active == b.r.Lead:
		b.r.Active = b.r.Active.Other()
		return
	case b.r.Step == deployment:
		b.r.Step = infiltration
		if b.bothHave(b.awaitsDeployment) || b.bothHave(b.scouts) {
			b.r.Lead = b.RollOff("Infiltrators and Scouts")
			b.Announce(game.ActRollOff, b.r.Lead, "%s wins the roll-off for Infiltrators and Scouts.", b.r.Lead.Title())
		}
	case b.r.Step == infiltration:
		b.r.Step = scouting
		// The side that has just infiltrated goes straight on, where the usual order would cost a seventh hand-off.
		if b.r.Lead == b.r.First && b.bothHave(func(id game.UnitID) bool { return b.record(id).Turn.Ordered == infiltration }) {
			b.r.Lead = b.r.Active
		}
	default:
		b.seize()
		for i := range b.r.Records {
			b.r.Records[i].Turn = Deeds{}
		}
		b.r.Lead = game.Nobody
		b.beginTurn(b.r.First)
		return
	}
	b.r.Active = b.r.Lead
}

// bothHave reports whether each side has such a unit, deployed or waiting to be.
func (b battle) bothHave(such func(game.UnitID) bool) bool {
	var has game.PerSide[bool]
	for _, side := range rules.Sides {
		for _, u := range b.Table.UnitsIn(side, game.Undeployed, game.OnTable) {
			*has.Of(side) = *has.Of(side) || such(u.ID)
		}
	}
	return has.Red && has.Blue
}

func (b battle) seize() {
	second := b.r.First.Other()
	if b.Stands(second, neverSeize.kind, 0) == neverSeize.value {
		b.Announce(game.ActPass, second, "%s does not try to seize the initiative.", second.Title())
		return
	}
	face := b.Dice.D6(second, b.v.Seize)
	if face >= b.v.Seize {
		b.r.First = second
	}
	b.Announce(game.ActRoll, second, "Seizing the initiative needs %s: rolled %d.", dice.Needs(b.v.Seize), face)
	b.Announce(game.ActSeize, second, "%s %s the initiative. %s goes first.", second.Title(), either(face >= b.v.Seize, "seizes", "fails to seize"), b.r.First.Title())
	b.Annotate(game.Facts{Outcome: game.OutcomeOf(face >= b.v.Seize)})
}

// scouts reports whether a unit has Scouts, or has it from its passengers.
func (b battle) scouts(id game.UnitID) bool {
	return b.lent(id, func(s *Sheet) bool { return s.Scouts })
}

// lent reports whether a unit has an ability, or carries a unit that has.
func (b battle) lent(id game.UnitID, has func(*Sheet) bool) bool {
	riders := b.passengers(id)
	return b.all(id, has) || riders != 0 && b.all(riders, has)
}

func (b battle) mayScout(id game.UnitID) *game.Refusal {
	if b.Table.Unit(id).Joined != 0 || !b.scouts(id) {
		return b.Refuse("scouts", "%s cannot make a Scout move: it, and any unit or character with it, must have Scouts.", b.Name(id))
	}
	return b.free(id, scouting, "scouts", "scout")
}

// deployRest sets up all that the active side may deploy now, with its scoring units first.
func (b battle) deployRest() {
	b.findCompany()
	ids := b.idle()
	for _, scoring := range []bool{true, false} {
		for _, id := range ids {
			if b.sheet(id).Scoring == scoring && b.Table.Unit(id).Where == game.Undeployed {
				b.deployAutomatically(id, game.Order{})
			}
		}
	}
}

// findCompany joins each lone character to a waiting unit that moves as it does, one to a unit.
func (b battle) findCompany() {
	ids := b.idle()
	for _, id := range ids {
		if !b.sheet(id).Character || len(b.charactersWith(id)) > 0 {
			continue
		}
		i := slices.IndexFunc(ids, func(host game.UnitID) bool {
			own, other := b.sheet(id), b.sheet(host)
			return !other.Character && other.Vehicle == nil && b.v.gait(own) == b.v.gait(other) && own.Monstrous == other.Monstrous && !b.loneMonster(host) &&
				own.Scouts == other.Scouts && len(b.charactersWith(host)) == 0
		})
		if i >= 0 {
			b.attach(id, ids[i])
		}
	}
}
