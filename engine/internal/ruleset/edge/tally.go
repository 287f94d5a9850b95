package edge

import (
	"fmt"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/rules"
)

// tally gathers a round's dice by weapon, so that they read as one line.
type tally []tallyLine

type tallyLine struct {
	weapon    string
	need      game.Face
	faces     dice.Faces
	successes int
}

func (t *tally) add(v *volley, need game.Face, faces dice.Faces, successes int) {
	i := slices.IndexFunc(*t, func(l tallyLine) bool { return l.weapon == v.weapon.family() && l.need == need })
	if i < 0 {
		i, *t = len(*t), append(*t, tallyLine{weapon: v.weapon.family(), need: need})
	}
	line := &(*t)[i]
	line.faces, line.successes = append(line.faces, faces...), line.successes+successes
}

// String shows each weapon's dice in rising order, which is easier to count.
func (t tally) String() string {
	parts := make([]string, len(t))
	for i, l := range t {
		parts[i] = fmt.Sprintf("%s on %s [%v] → %d", l.weapon, dice.Needs(l.need), dice.Faces(slices.Sorted(slices.Values(l.faces))), l.successes)
	}
	return strings.Join(parts, "; ")
}

// forecast lists the dice that a round will throw, and what they need.
func (r *round) forecast() string {
	var parts []string
	shots := map[string]int{}
	for _, v := range r.volleys {
		wild := ""
		if v.wild {
			wild = "wild, "
		}
		part := fmt.Sprintf("%s (%shit %s, penetrate %s)", v.weapon.family(), wild, dice.Needs(v.hit), dice.Needs(v.pierce))
		if shots[part] == 0 {
			parts = append(parts, part)
		}
		shots[part] += v.shots
	}
	for i, part := range parts {
		parts[i] = fmt.Sprintf("%d %s", shots[part], part)
	}
	if r.fighting {
		return "Blows: " + rules.And(parts) + "."
	}
	return "Shots: " + rules.And(parts) + "."
}
