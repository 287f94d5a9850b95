package battlescribe

import (
	"cmp"
	"maps"
	"slices"
)

// body is a selection that stands for models, as against one that wraps or equips them.
type body struct {
	*selection
	// profile is nil where the roster gives none.
	profile *profile
	// borrowed marks a profile that its unit holds under another name.
	borrowed bool
}

func (b *body) isVehicle() bool { return b.profile != nil && b.profile.kind() == vehicle }

// findBodies gives the models of a subtree, in the file's order.
func findBodies(s *selection) []*body {
	var inner []*body
	for _, child := range s.Selections {
		inner = append(inner, findBodies(child)...)
	}
	own := s.profiles(infantry, vehicle)
	if len(own) == 0 && !s.Type.is("model") {
		return inner
	}
	self := &body{selection: s, profile: s.ownProfile()}
	if i := slices.IndexFunc(inner, self.isReplacedBy); i >= 0 && (len(own) > 0 || len(inner) == 1) {
		self.profile = inner[i].profile
		return append([]*body{self}, slices.Delete(inner, i, i+1)...)
	}
	if !slices.ContainsFunc(inner, self.wraps) || self.leads(inner) {
		return append([]*body{self}, inner...)
	}
	for _, b := range inner {
		if b.profile == nil && len(own) > 0 {
			b.profile = cmp.Or(b.calledAs(own), b.likestOf(own))
			b.borrowed = !b.noun.matches(b.profile.noun) && !b.namedForWeapon
		}
	}
	return inner
}

// isReplacedBy reports whether an upgrade is the same model with better figures, and not a companion such as a drone.
func (b *body) isReplacedBy(upgrade *body) bool {
	if !upgrade.Type.is("upgrade") || upgrade.count != b.count || upgrade.profile == nil {
		return false
	}
	if b.profile == nil {
		return !upgrade.isVehicle()
	}
	single := b.Type.is("model") || b.profile.isA("character")
	return single && !b.isVehicle() && !upgrade.isVehicle() && (upgrade.profile.isA("character") || likeness(b.profile.Name, upgrade.profile.Name) > 0)
}

// leads reports whether the selection is a model with companions, though it may hold their profiles as a heading does.
func (b *body) leads(inner []*body) bool {
	if b.profile == nil || !b.noun.matches(b.profile.noun) {
		return false
	}
	return !slices.ContainsFunc(inner, func(other *body) bool {
		if other.standsFor != nil {
			return other.standsFor == b.profile
		}
		return !b.profile.isA("character") || likeness(other.Name, b.profile.Name) > 0 || other.profile != nil && maps.Equal(other.profile.figures, b.profile.figures)
	})
}

// title is what one of its models is called.
func (b *body) title() text {
	if b.namedForWeapon && b.profile != nil {
		return b.profile.Name
	}
	return b.Name
}

// wraps reports whether the selection is only a heading over the inner one.
func (b *body) wraps(inner *body) bool {
	switch {
	case b.profile == nil || inner.profile == nil:
		return true
	case b.isVehicle() != inner.isVehicle():
		return false
	case slices.ContainsFunc(b.Profiles, func(p profile) bool { return maps.Equal(p.figures, inner.profile.figures) }):
		return true
	case inner.Type.is("model") && inner.noun.matches(b.profile.noun) && likeness(b.Name, b.profile.Name) == 0:
		return true // A squad may hold just its leader's profile.
	}
	return b.Type.is("unit") && inner.Type.is("model") && !b.profile.isA("character") && !inner.isTransport()
}

func (b *body) isTransport() bool {
	return b.isVehicle() && (b.profile.isA("transport") || b.capacity() != "")
}

func (b *body) capacity() string { return b.ofHold("CAPACITY") }

// ofHold is what the roster says of a vehicle's hold, in its own profiles or an upgrade's.
func (b *body) ofHold(f figure) string {
	profiles := b.profiles(hold, vehicle)
	for _, child := range b.Selections {
		if len(child.profiles(vehicle)) == 0 {
			profiles = append(profiles, child.profiles(hold)...)
		}
	}
	for _, p := range profiles {
		if !blank(p.figures[f]) {
			return p.figures[f]
		}
	}
	return ""
}
