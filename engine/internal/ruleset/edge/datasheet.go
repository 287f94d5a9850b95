package edge

import (
	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

func (*ruleset) Role(s *rules.State, m *table.Model) (role game.Role, wounds int) {
	p := reading(s).profile(m.Ref)
	switch {
	case p.Large && p.Inorganic:
		return game.WalkerRole, p.Fortitude
	case p.Large:
		return game.LargeRole, p.Fortitude
	case p.Role == character:
		return game.CharacterRole, p.Fortitude
	case p.Role == boss:
		return game.LeaderRole, p.Fortitude
	default:
		return p.roleByArms(), p.Fortitude
	}
}

// roleByArms counts any gun with an ability as special.
func (p *profile) roleByArms() game.Role {
	role := game.FighterRole
	for i := range p.Weapons {
		switch w := &p.Weapons[i]; {
		case !w.shoots() || w.Pistol || w.Grenade:
		case w.Heavy:
			return game.HeavyRole
		case w.weaponAbilities != weaponAbilities{}:
			role = game.SpecialRole
		case role == game.FighterRole:
			role = game.TrooperRole
		}
	}
	return role
}

func (*ruleset) Profile(s *rules.State, m *table.Model) game.Profile {
	p := reading(s).profile(m.Ref)
	out := game.Profile{
		Name: p.Name, Figures: namedFigures(modelStats, p.writeStats()),
		Abilities: append(p.traits(), writeAbilities(modelAbilityList, &p.modelAbilities)...),
	}
	for _, w := range p.arms {
		out.Weapons = append(out.Weapons, game.Weapon{
			Name: w.Name, Figures: namedFigures(weaponStats, w.writeStats()), Abilities: writeAbilities(weaponAbilityList, &w.weaponAbilities),
		})
	}
	return out
}

func namedFigures(names, values []string) []game.Figure {
	figures := make([]game.Figure, len(names))
	for i, name := range names {
		figures[i] = game.Figure{Name: name, Value: values[i]}
	}
	return figures
}
