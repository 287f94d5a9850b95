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

// rolledInches writes a distance that dice gave, as in 8" (2D6: 5 3).
func rolledInches(throw dice.Throw) string {
	if len(throw.Faces) == 0 {
		return inches(throw.Total).String()
	}
	return fmt.Sprintf("%v (%v: %v)", inches(throw.Total), throw.Amount, throw.Faces)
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
func (b battle) report(id game.UnitID, heading string, t tally) {
	if len(t.clauses) > 0 {
		b.Tell(game.Detailed, id, "%s: %s.", heading, strings.Join(t.clauses, "; "))
	}
}

// Prompt tells the side to act what is wanted.
func (r *Rules) Prompt(s *rules.State) string { return reading(s).prompt() }

func (b battle) prompt() string {
	idle := b.names(b.idle())
	if len(b.idle()) == 0 && b.r.Step != assault {
		return fmt.Sprintf("%s phase: no unit has anything to do, so say /done.", title(b.r.Step))
	}
	switch b.r.Step {
	case deployment:
		return fmt.Sprintf("/deploy within %v of your edge, or in reserve: %s. /deploy at:auto does it for you.", b.Mission.Terms().Zone, idle)
	case infiltration:
		return fmt.Sprintf("/deploy your Infiltrators over %v from the enemy, or over %v out of sight: %s.", b.v.InfiltrateSeen, b.v.InfiltrateHidden, idle)
	case scouting:
		return fmt.Sprintf("/move your Scouts, staying over %v from the enemy, or say /done: %s.", b.v.ScoutGap, idle)
	case movement:
		if due := b.able(commands[game.Deploy]); len(due) > 0 {
			return fmt.Sprintf("Movement phase: /deploy brings on %s. /move the rest, or say /done.", b.names(due))
		}
		return "Movement phase: /move your units, or say /done. Still to move: " + idle + "."
	case shooting:
		return "Shooting phase: /shoot or /run, or say /done. Still to act: " + idle + "."
	}
	if len(b.idle()) == 0 {
		return "Assault phase: /done resolves any fights and ends your turn."
	}
	return "Assault phase: /charge, then /done resolves the fights and ends your turn. In range: " + idle + "."
}
