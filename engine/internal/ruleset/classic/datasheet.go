package classic

import (
	"cmp"
	"strconv"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// The rules know neither large models nor special weapons. These say which are shown as such.
const (
	largeRadius     = 950 // Just under half a 50 mm base.
	largeToughness  = 6
	specialStrength = 6
)

// Role says what a model is, and how many injuries make it a casualty.
func (r *Rules) Role(s *rules.State, m *table.Model) (role game.Role, wounds int) {
	sheet := reading(s).sheet(m.Unit)
	group := sheet.group(m.Index)
	switch wounds = group.Profile.W; {
	case sheet.Vehicle != nil:
		return game.VehicleRole, wounds
	case sheet.Character:
		return game.CharacterRole, wounds
	case sheet.Monstrous || m.Radius >= largeRadius || group.Profile.T >= largeToughness:
		return game.LargeRole, wounds
	case sheet.ledBy(group):
		return game.LeaderRole, wounds
	default:
		return group.roleByArms(), wounds
	}
}

// ledBy reports whether a group is one model with a better Ld or A than others of its unit.
func (s *Sheet) ledBy(g *Group) bool {
	better := false
	for i := range s.Groups {
		other := &s.Groups[i].Profile
		if other.Ld > g.Profile.Ld {
			return false
		}
		better = better || g.Profile.Ld > other.Ld || g.Profile.A > other.A
	}
	return better && g.Count == 1
}

func (g *Group) roleByArms() game.Role {
	role := game.FighterRole
	for i := range g.Weapons {
		switch w := &g.Weapons[i]; {
		case w.Type == Melee || w.Type == Pistol:
		case w.Type == Heavy:
			return game.HeavyRole
		case w.WeaponRules != WeaponRules{} || w.S >= specialStrength:
			role = game.SpecialRole
		case role == game.FighterRole:
			role = game.TrooperRole
		}
	}
	return role
}

// Profile gives a model's figures, weapons and abilities.
func (r *Rules) Profile(s *rules.State, m *table.Model) game.Profile {
	b := reading(s)
	sheet, group := b.sheet(m.Unit), b.group(m)
	figures := group.Profile.written(sheet.Vehicle != nil)
	if v := sheet.Vehicle; v != nil {
		figures = append(figures, figure{"Front", strconv.Itoa(v.Front)}, figure{"Side", strconv.Itoa(v.Side)}, figure{"Rear", strconv.Itoa(v.Rear)})
		if v.Capacity > 0 {
			figures = append(figures, figure{"Holds", strconv.Itoa(v.Capacity)})
		}
	}
	out := game.Profile{Name: cmp.Or(group.Name, s.Table.Unit(m.Unit).Name), Figures: publicFigures(figures), Abilities: append(sheet.list(), sheet.ownTraits(group)...)}
	for i, w := range group.Weapons {
		written := w.shown()
		kind := len(written) - 1
		out.Weapons = append(out.Weapons, game.Weapon{
			Name: w.Name, Figures: publicFigures(written[:kind]), Destroyed: !b.usable(m, i),
			Abilities: append([]string{written[kind].text}, w.list()...),
		})
	}
	return out
}

func publicFigures(list []figure) []game.Figure {
	figures := make([]game.Figure, len(list))
	for i, f := range list {
		figures[i] = game.Figure{Name: f.name, Value: f.text}
	}
	return figures
}
