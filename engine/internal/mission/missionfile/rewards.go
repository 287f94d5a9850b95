package missionfile

import (
	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/internal/lists"
)

// What a side that does well comes by. They set how much a point matters beside an army.
const usualMarkers, usualKills, usualInvaders = 3, 3, 2

// rewards weighs what is left to score, so that every mission offers about as much in all.
func (m *mission) rewards(s *rules.State) rules.Rewards {
	duration := m.duration(s.Size)
	whole, purse := int64(len(rules.Sides)*usualMarkers*duration.Outlook(0).Turns), max(m.purse(duration), 1)
	rewards := rules.Rewards{Markers: make([]rules.MarkerRewards, len(m.Markers))}
	for _, line := range m.file.Scoring {
		weigh := func(times int) int { return int(int64(line.Points*times) * whole / purse) }
		due := payments(line, duration, s.Turn)
		add := func(to *game.PerSide[rules.Reward], side game.Side) {
			to.Of(side).Now += weigh(due.Now)
			to.Of(side).Later += weigh(due.Later)
		}
		for _, side := range rules.Sides {
			switch {
			case !line.Serves(side):
			case line.For == roster.UnitDestroyed:
				*rewards.Kill.Of(side) += weigh(min(due.Now+due.Later/4, rules.Whole))
			case line.For == roster.UnitInEnemyZone:
				add(&rewards.Invasion, side)
			default:
				for i, k := range m.Markers {
					if counted := counts(line, k.ID, k.Carried); counted && line.For == roster.MarkerControlled {
						add(&rewards.Markers[i].Hold, side)
					} else if counted {
						add(&rewards.Markers[i].Home, side)
					}
				}
			}
		}
	}
	for i, k := range m.Markers {
		rewards.Markers[i].Carry = carryLimit - *k.Moved.Of(s.ToAct)
	}
	return rewards
}

func (m *mission) Payments() []rules.Payment {
	return lists.Map(m.file.Scoring, func(line roster.ScoreLine) rules.Payment {
		return rules.Payment{ScoreLine: line, Counts: lists.Map(m.Markers, func(k marker) bool { return counts(line, k.ID, k.Carried) })}
	})
}

// purse is what the two sides might each score in a whole game, added together, in thousandths.
func (m *mission) purse(duration rules.Duration) (purse int64) {
	for _, line := range m.file.Scoring {
		times := payments(line, duration, 0).Later
		switch line.For {
		case roster.UnitDestroyed:
			times = usualKills * rules.Whole
		case roster.UnitInEnemyZone:
			times = usualInvaders * min(times, 2*rules.Whole)
		case roster.MarkerControlled, roster.MarkerInOwnZone:
			times *= m.markersWritten(line)
		}
		for _, side := range rules.Sides {
			if line.Serves(side) {
				purse += int64(times * line.Points)
			}
		}
	}
	return purse
}

// payments is how often a line pays on average, in thousandths: at the end of a turn, and after it.
func payments(line roster.ScoreLine, duration rules.Duration, now int) (due rules.Reward) {
	switch ending := duration.Outlook(now).Ending; {
	case line.For == roster.UnitDestroyed && line.When == roster.AtEnd:
		return rules.Reward{Now: rules.Whole}
	case line.When == roster.AtEnd:
		return rules.Reward{Now: ending, Later: rules.Whole - ending}
	case max(now, 1) >= line.From:
		due.Now = rules.Whole
	}
	played := rules.Whole
	for turn := now + 1; turn <= duration.Most; turn++ {
		if played = played * rules.Thousandths(dice.Chance(duration.Need(turn-1))) / rules.Whole; turn >= line.From {
			due.Later += played
		}
	}
	return due
}
