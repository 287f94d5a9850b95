package battlescribe

import "slices"

// retype mends the types under a selection: catalogues call models upgrades, and weapons models.
// The holder is the nearest selection that has models' profiles, which are the held ones.
func (c *converter) retype(s, holder *selection, held []*profile) {
	if own := s.profiles(infantry, vehicle); s.Type.is("model") {
		holder, held = s, own
	} else if len(own) > 0 {
		// However deep the roster, a name is tried against a bounded number of profiles.
		holder, held = s, append(own, held...)[:min(len(own)+len(held), maxProfiles)]
	}
	if len(held) > 0 {
		c.findUpgradeModels(s, holder, held)
	}
	findModelWeapons(s, held)
	for _, child := range s.Selections {
		c.retype(child, holder, held)
	}
}

// findUpgradeModels makes models of the upgrades that are named after a profile of their unit.
func (c *converter) findUpgradeModels(s, holder *selection, held []*profile) {
	var singles []*selection
	crowd := 0
	for _, child := range s.Selections {
		named := child.calledAs(held) != nil
		if named || child.Type.is("model") {
			crowd += child.count
		}
		if named && child.count == 1 && len(singles) < maxProfiles {
			singles = append(singles, child)
		}
	}
	isRenamed := holder.renamer(crowd)
	for _, child := range s.Selections {
		p := child.calledAs(held)
		if p == nil || child.holdsModels() || child.Type.is("unit") && child.count == 1 {
			continue
		}
		isRank := p.isA("character") && child.count == 1 && slices.ContainsFunc(singles, child.promotes)
		if !isRank && !isRenamed(child, p) {
			child.Type, child.standsFor = "model", p
			c.guess(child.Name, "the roster does not call it a model, and each is played as one with the profile %s", p.Name)
		}
	}
}

// renamer tells an upgrade that is the selection over again from one of its models, of which a crowd may lie under it.
func (s *selection) renamer(crowd int) func(upgrade *selection, p *profile) bool {
	own, isBearer := s.ownProfile(), s.isBearer()
	return func(upgrade *selection, p *profile) bool {
		return crowd <= s.count && (isBearer && likeness(p.Name, own.Name) > 0 || slices.Equal(upgrade.noun, s.noun))
	}
}

// promotes reports whether a selection is another's rank, as "Veteran Sergeant" is for "Sergeant".
func (s *selection) promotes(other *selection) bool {
	return s.noun.matches(other.noun) && len(s.noun) > len(other.noun)
}

// findModelWeapons makes upgrades of the weapons that are typed as models, where others are there to carry them.
func findModelWeapons(s *selection, held []*profile) {
	var weapons []*selection
	others, counts := 0, map[int]bool{}
	for _, child := range s.Selections {
		if child.Type.is("model") && child.isOnlyAWeapon() && child.calledAs(held) == nil {
			weapons = append(weapons, child)
		} else if p := child.ownProfile(); child.Type.is("model") && p == nil || p != nil && p.kind() == infantry {
			others, counts[child.count] = others+child.count, child.count > 1
		}
	}
	carries := len(weapons) > 0 && s.isBearer() && (others == 0 || s.standsApartFrom(s.Selections))
	for _, w := range weapons {
		switch {
		case carries, others > 0 && w.count == others, counts[w.count]:
			w.Type = "upgrade"
		default:
			w.namedForWeapon = true
		}
	}
}

func (s *selection) isOnlyAWeapon() bool {
	if s.ownProfile() != nil || slices.ContainsFunc(s.Selections, (*selection).holdsModels) {
		return false
	}
	if len(s.Profiles) == 0 {
		return slices.ContainsFunc(meleeNames, func(name string) bool { return mentions(s.Name, name) && s.noun.matches(nounOf(text(name))) })
	}
	return s.calledAs(s.profiles(weapon)) != nil
}

// isBearer reports whether a selection is a model in its own right, and no mere heading that holds its squad's profile.
func (s *selection) isBearer() bool {
	p := s.ownProfile()
	return s.Type.is("model") || p != nil && (s.count > 1 || p.kind() == vehicle || p.isA("character") || p.isA("monstrous") || s.isIndependent())
}

// holdsModels reports whether anything in a subtree is typed or profiled as a model.
func (s *selection) holdsModels() bool {
	return s.Type.is("model") || len(s.profiles(infantry, vehicle)) > 0 || slices.ContainsFunc(s.Selections, (*selection).holdsModels)
}

// ownProfile is the profile of the model that a selection would be, or nil.
func (s *selection) ownProfile() *profile {
	if own := s.profiles(infantry, vehicle); len(own) > 0 {
		return likest(s.Name, own)
	}
	return s.standsFor
}
