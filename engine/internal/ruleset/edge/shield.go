package edge

import "slices"

// shieldKind is what cancels hits on a unit. The word is how a reply names it.
type shieldKind string

const (
	byCover shieldKind = "cover"
	byField shieldKind = "field"
	byDodge shieldKind = "dodge"
)

var shieldWords = map[shieldKind]struct{ where, subject string }{
	byCover: {"in", "Cover"}, byField: {"behind a", "The field"}, byDodge: {"with a", "Dodge"},
}

// shield is the one protection that a unit uses in a round, and how many hits it cancels.
type shield struct {
	by    shieldKind
	stops int
}

// bestShield takes the highest. On a tie a field comes first, and then Dodge, since they stop more kinds of hit.
func (r *round) bestShield(cover int) shield {
	best := shield{byField, r.field}
	if !r.fighting && r.dodge > best.stops {
		best = shield{byDodge, r.dodge}
	}
	if cover > best.stops || best.stops == 0 {
		best = shield{byCover, cover}
	}
	return best
}

// ignorable reports whether the target's shield can stop this volley's hits.
func (r *round) ignorable(v *volley) bool {
	switch r.shield.by {
	case byField:
		return v.weapon.EMP == 0 && !v.weapon.Phase
	case byDodge:
		return true
	default:
		return !v.weapon.ignoresCover() && !v.picked
	}
}

// ignoreOrder lists the volleys from the end at which the target ignores hits.
func (r *round) ignoreOrder() []*volley {
	if r.shield.by != byField {
		return r.sorted
	}
	reversed := slices.Clone(r.sorted)
	slices.Reverse(reversed)
	return reversed
}
