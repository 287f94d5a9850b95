package classic

import (
	"fmt"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
)

func title[S ~string](word S) string { return strings.ToUpper(string(word[:1])) + string(word[1:]) }

func (b battle) names(ids []game.UnitID) string {
	words := make([]string, len(ids))
	for i, id := range ids {
		words[i] = b.Name(id)
	}
	return rules.And(words)
}

// rollInches rolls a distance for a unit, and tells the dice.
func (b battle) rollInches(id game.UnitID, purpose string, amount dice.Amount) dice.Throw {
	throw := b.Dice.Throw(amount)
	if len(throw.Faces) > 0 {
		b.TellRoll(id, "Inches to %s: %v.", purpose, throw)
	}
	return throw
}

// tally gathers the clauses of one line about dice.
type tally struct {
	quiet   bool
	clauses []string
}

func (t *tally) add(format string, args ...any) {
	if t.quiet {
		format, args = "", nil
	}
	t.clauses = append(t.clauses, fmt.Sprintf(format, args...))
}

// report tells a tally, unless it is empty.
func (b battle) report(act game.Act, id game.UnitID, heading string, t tally) {
	if len(t.clauses) > 0 {
		b.Tell(act, id, "%s: %s.", heading, strings.Join(t.clauses, "; "))
	}
}

// Prompt tells the side to act what is wanted.
func (r *Rules) Prompt(s *rules.State) game.Phrase { return reading(s).prompt() }

func (b battle) prompt() game.Phrase {
	waiting := b.idle()
	idle := b.names(waiting)
	if len(waiting) == 0 && b.r.Step != assault {
		return rules.Phrasef("%s phase: no unit has anything to do, so say %s.", title(b.r.Step), game.Done)
	}
	switch b.r.Step {
	case deployment:
		return rules.Phrasef("%s %s, or in reserve: %s. %s does it for you.",
			game.Deploy, b.Zone(b.ToAct).Words(), idle, game.Action{Verb: game.Deploy, Option: "at", Value: "auto"})
	case infiltration:
		return rules.Phrasef("%s your Infiltrators over %v from the enemy, or over %v out of sight: %s.", game.Deploy, b.v.InfiltrateSeen, b.v.InfiltrateHidden, idle)
	case scouting:
		return rules.Phrasef("%s your Scouts, staying over %v from the enemy, or say %s: %s.", game.Move, b.v.ScoutGap, game.Done, idle)
	case movement:
		if due := b.able(commands[game.Deploy]); len(due) > 0 {
			return rules.Phrasef("Movement phase: %s brings on %s. %s the rest, or say %s.", game.Deploy, b.names(due), game.Move, game.Done)
		}
		return rules.Phrasef("Movement phase: %s your units, or say %s. Still to move: %s.", game.Move, game.Done, idle)
	case shooting:
		return rules.Phrasef("Shooting phase: %s or %s, or say %s. Still to act: %s.", game.Shoot, game.Run, game.Done, idle)
	}
	if len(waiting) == 0 {
		return rules.Phrasef("Assault phase: %s resolves any fights and ends your turn.", game.Done)
	}
	if jets := b.able(jetMove); len(jets) > 0 {
		return rules.Phrasef("Assault phase: %s, or %s the jet packs of %s. Then %s resolves the fights and ends your turn. Still to act: %s.",
			game.Charge, game.Move, b.names(jets), game.Done, idle)
	}
	return rules.Phrasef("Assault phase: %s, then %s resolves the fights and ends your turn. In range: %s.", game.Charge, game.Done, idle)
}
