package edge

import (
	"fmt"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
	"umpire/internal/lists"
)

// outcome is what the dice of a round came to.
type outcome struct {
	*round
	harm
	landed     bool
	suppressed []dice.Amount
	unstable   int
	dragged    game.Length
	// The parties are kept from before any casualty, to find who is left.
	firers, targets []*table.Unit
}

// fire announces a round and, unless this is a rehearsal, resolves it.
func (b battle) fire(r *round, verb string) {
	side := b.Table.Unit(r.firer).Side
	gap, how := b.Table.Footprint(r.firer).Gap(b.Table.Footprint(r.target)), ""
	if !b.Quiet {
		how = rules.ShotRange(gap, lists.Map(r.volleys, func(v volley) game.Length { return v.weapon.Range })) + " away" + r.circumstances()
	}
	b.Tell(game.ActShoot, r.firer, "%s %s %s, %s.", b.Name(r.firer), verb, b.Name(r.target), how)
	b.Annotate(game.Facts{Target: r.target, Distance: gap})
	b.DrawAttack(game.ShotMark, side, r.target, r.volleys[0].model.At, r.volleys[0].aimedAt)
	for _, v := range r.volleys {
		if v.template != nil {
			b.Show(v.template.Mark(side))
		}
	}
	if b.Rehearsing() {
		b.foretell(r)
		return
	}
	b.suffer(b.roll(r))
}

func (b battle) foretell(r *round) {
	if !b.Quiet {
		b.Tell(game.ActForecast, r.firer, "%s", r.forecast())
		b.Annotate(game.Facts{Target: r.target})
	}
}

func (r *round) circumstances() string {
	text := ""
	if r.rear {
		text += ", from the rear"
	}
	if r.shield.stops > 0 {
		text += fmt.Sprintf(", %s %s that stops %s", shieldWords[r.shield.by].where, r.shield.by, rules.Count(r.shield.stops, "hit", "hits"))
	}
	return text
}

// roll throws a round's dice to hit and to penetrate. It changes nothing on the table.
func (b battle) roll(r *round) outcome {
	side := b.Table.Unit(r.firer).Side
	o := outcome{round: r, firers: b.Table.Party(r.firer), targets: b.Table.Party(r.target)}
	hits := make(map[*volley]int, len(r.volleys))
	var toHit, toPierce tally
	for i := range r.volleys {
		v := &r.volleys[i]
		faces, scored := b.Dice.Roll(side, v.hit, v.shots), 0
		for _, face := range faces {
			for _, part := range v.parts() {
				hits[part], scored = hits[part]+part.hits(face), scored+part.hits(face)
			}
			if face == 1 && v.weapon.Unstable {
				o.unstable += v.dam
			}
		}
		if !v.long {
			o.dragged += v.weapon.DragUnit * game.Length(scored)
		}
		toHit.add(v, v.hit, faces, scored)
	}
	budget := r.shield.stops
	for _, v := range r.ignoreOrder() {
		if stopped := min(budget, hits[v]); r.ignorable(v) {
			hits[v], budget = hits[v]-stopped, budget-stopped
		}
	}
	b.Tell(game.ActHit, r.firer, "To hit: %v.%s%s", toHit, r.stopped(r.shield.stops-budget), r.snipers(hits))
	b.Annotate(game.Facts{Target: r.target})

	var blows []blow
	for _, v := range r.sorted {
		if hits[v] == 0 {
			continue
		}
		o.landed = true
		if amount, has := r.suppresses(v); has && !slices.Contains(o.suppressed, amount) {
			o.suppressed = append(o.suppressed, amount)
		}
		faces, before := b.Dice.Roll(side, v.pierce, hits[v]), len(blows)
		for _, face := range faces {
			if hit := v.blow(face); hit.dam > 0 {
				blows = append(blows, hit)
			}
		}
		toPierce.add(v, v.pierce, faces, len(blows)-before)
	}
	if o.landed {
		b.Tell(game.ActPenetrate, r.firer, "To penetrate: %v.", toPierce)
		b.Annotate(game.Facts{Target: r.target})
	}
	slices.SortFunc(blows, heavierFirst)
	for _, hit := range blows {
		o.harm = r.strike(o.harm, hit)
	}
	return o
}

func (r *round) stopped(hits int) string {
	if hits == 0 {
		return ""
	}
	return fmt.Sprintf(" %s stops %d.", shieldWords[r.shield.by].subject, hits)
}

// snipers tells of the hits that pick their victim.
func (r *round) snipers(hits map[*volley]int) string {
	picked := 0
	for _, v := range r.sorted {
		if v.picked {
			picked += hits[v]
		}
	}
	if picked == 0 {
		return ""
	}
	return " Sniper: " + rules.Count(picked, "hit picks its", "hits pick their") + " victim."
}

// suffer applies rounds that happen at the same moment: all damage, then suppression, then dragging.
func (b battle) suffer(outcomes ...outcome) {
	fallen := make([][]game.Point, len(outcomes))
	for i, o := range outcomes {
		for _, v := range o.casualties(o.harm) {
			fallen[i] = append(fallen[i], b.Table.Model(v.Ref).At)
			b.Table.Remove(v.Ref)
		}
		for _, w := range o.wounds(o.harm) {
			if w.injuries > 0 {
				b.Table.Model(w.Ref).Injuries += w.injuries
			}
		}
	}
	for i, o := range outcomes {
		b.suppress(o)
		if len(fallen[i]) > 0 {
			b.Draw(game.CasualtyMark, b.Table.Unit(o.target).Side, fallen[i]...)
		}
	}
	for _, o := range outcomes {
		firer, target := b.Table.Unit(survivorOf(o.firers)), survivorOf(o.targets)
		if o.unstable > 0 && firer.Where != game.Destroyed {
			firer.Suppression += o.unstable
			b.Tell(game.ActOverheat, firer.ID, "Unstable: %s %s.", b.Name(firer.ID), gains(o.unstable, firer.Suppression))
			b.Annotate(game.Facts{Target: firer.ID, Suppression: o.unstable})
		}
		if o.dragged > 0 && firer.Where != game.Destroyed && !b.destroyed(target) {
			b.dragToward(target, firer.ID, o)
		}
	}
}

func (b battle) suppress(o outcome) {
	target := b.Table.Unit(survivorOf(o.targets))
	if target.Where == game.Destroyed {
		b.Tell(game.ActHarm, o.firer, "%s is destroyed.", b.Name(o.target))
		b.Annotate(game.Facts{Target: o.target, Casualties: o.fallen(), Destroyed: true})
		return
	}
	amount, gained := b.baseSuppression(o.round, o.landed, o.harm)
	base := b.Dice.Throw(amount)
	working := []string{base.String()}
	if gained > 0 {
		working = append(working, fmt.Sprintf("%d for %s", gained, o.fixedCause()))
	}
	gained += base.Total
	var highest dice.Throw
	for _, bonus := range o.suppressed {
		if throw := b.Dice.Throw(bonus); throw.Total > highest.Total {
			highest = throw
		}
	}
	if gained += highest.Total; highest.Total > 0 {
		working = append(working, highest.String()+" for Suppress")
	}
	target.Suppression += gained
	if len(base.Faces) > 0 || len(working) > 1 || len(o.suppressed) > 0 {
		b.TellRoll(o.firer, "Suppression: %s.", strings.Join(working, ", plus "))
	}
	b.Tell(game.ActHarm, o.firer, "%s %s %s.%s", b.Name(o.target), o.losses(b, target.ID), gains(gained, target.Suppression), b.shockNote(target.ID))
	b.Annotate(game.Facts{
		Target: o.target, Casualties: o.fallen(), Injuries: o.injuriesSurvived(o.harm), Suppression: gained,
		Destroyed: b.destroyed(o.target),
	})
}

func (o outcome) fixedCause() string {
	switch injured := o.injuriesSurvived(o.harm) > 0; {
	case injured && o.rear:
		return "injury and the rear"
	case injured:
		return "injury"
	default:
		return "the rear"
	}
}

func (o outcome) losses(b battle, survivor game.UnitID) string {
	var parts []string
	if o.fallen() > 0 {
		left := fmt.Sprintf("%d left", len(o.victims)-o.fallen())
		if survivor != o.target {
			left = "only " + b.Name(survivor) + " is left"
		}
		parts = append(parts, fmt.Sprintf("loses %s (%s)", rules.Count(o.fallen(), "model", "models"), left))
	}
	if injuries := o.injuriesSurvived(o.harm); injuries > 0 {
		parts = append(parts, "takes "+rules.Count(injuries, "injury", "injuries"))
	}
	if len(parts) == 0 {
		return "is unhurt, but"
	}
	return strings.Join(parts, ", ") + " and"
}

func (b battle) shockNote(id game.UnitID) string {
	if b.shellShocked(id) {
		return " It is shell-shocked."
	}
	return ""
}

// gains tells of new STs, and of the total if there were some already.
func gains(gained, total int) string {
	if gained == total {
		return "gains " + tokens(gained)
	}
	return fmt.Sprintf("gains %s (now %d)", tokens(gained), total)
}

func (b battle) dragToward(target, firer game.UnitID, o outcome) {
	distance := o.dragged
	if o.drag != nil {
		distance = min(distance, max(*o.drag, 0))
	}
	if b.large(target) || b.pace(target) == 0 || distance == 0 {
		return
	}
	path, _ := b.force(target, b.leader(firer).At.Sub(b.leader(target).At), distance)
	if path.Length() > 0 {
		b.faceUnit(target, firer)
		b.Tell(game.ActForcedMove, target, "%s is dragged %v to %s.", b.Name(target), path.Length(), b.Whereabouts(target))
		b.Annotate(game.Facts{Distance: path.Length()})
		b.Draw(game.PathMark, b.Table.Unit(target).Side, path...)
	}
}

func (*ruleset) Fire(s *rules.State, unit, target game.UnitID, moved bool) (rules.Plan, *game.Refusal) {
	enemy, refusal := s.Enemy(s.Table.Unit(unit).Side, target)
	if refusal != nil {
		return rules.Plan{}, refusal
	}
	b := during(s.Rehearse())
	b.mark(unit, func(c *condition) { c.OnTheMove, c.DugIn = false, false })
	b.faceUnit(unit, enemy.ID)
	how, verb := stance{skill: b.Values.HoldSkill}, "would hold and fire at"
	if b.mobile(unit) {
		how, verb = stance{}, "would fire at"
	}
	if moved {
		how, verb = stance{moved: true}, "would advance to "+b.Whereabouts(unit)+" and fire at"
	}
	r, refusal := b.aim(unit, enemy.ID, how)
	if refusal != nil {
		return rules.Plan{}, refusal
	}
	b.fire(r, verb)
	return rules.Plan{Rehearsal: b.Play, Odds: func() *game.Odds { return b.odds(r, b.shakenChance(unit)) }}, nil
}
