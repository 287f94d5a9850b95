package jailbreak

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

// memos are what a position must say of a prisoner in a turn that is under way.
func (m *mission) memos(s *rules.State, p *prisoner) []rules.Memo {
	return []rules.Memo{
		// Saved positions may say this, and no rule turns on it.
		rules.FlagMemo("fell_back", new(bool), false),
		s.UnitMemo("red_escort", &p.Escorts.Red, game.Red),
		s.UnitMemo("blue_escort", &p.Escorts.Blue, game.Blue),
		{
			Key: "may_escort",
			Write: func() string {
				var units []game.UnitID
				for _, r := range m.Rights {
					if r.Prisoner == p.ID {
						units = append(units, r.Unit)
					}
				}
				return rules.Listed(units)
			},
			Read: func(text string) bool {
				units := rules.Numbers[game.UnitID](text)
				for _, id := range units {
					m.Rights = append(m.Rights, escortRight{id, p.ID})
				}
				return units != nil && !slices.ContainsFunc(units, func(id game.UnitID) bool { return s.Table.Unit(id) == nil })
			},
		},
	}
}
