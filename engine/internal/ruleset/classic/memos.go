package classic

import (
	"fmt"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
)

const (
	// longestSpell is the most ends of its own turns that a unit stays grounded, shaken or stunned for.
	longestSpell = 2
	longestDrive = 1000 * game.Inch
)

// turnMemos are what a position must say of a turn that is under way.
func (r *Rules) turnMemos() []rules.Memo { return []rules.Memo{rules.FlagMemo("held", &r.Held, false)} }

// unitMemos hold what a unit's status leaves out.
func (b battle) unitMemos(id game.UnitID) []rules.Memo {
	i := b.r.index(id)
	record, own := &b.r.Records[i], b.side(id)
	deeds := &record.Turn
	return []rules.Memo{
		rules.CountMemo("grounded_for", &record.Grounded, longestSpell),
		rules.CountMemo("shaken_for", &record.Damage.Shaken, longestSpell),
		rules.CountMemo("stunned_for", &record.Damage.Stunned, longestSpell),
		rules.CountMemo("lost_in_melee", &record.Losses.InMelee, roster.MaxModels),
		rules.CountMemo("lost_otherwise", &record.Losses.Otherwise, roster.MaxModels),
		rules.CountMemo("thousandths_driven", &record.Driven, longestDrive),
		rules.FlagMemo("braced", &record.Braced, false),
		rules.FlagMemo("overdue", &record.Overdue, false),
		{Key: "weapons_destroyed", Write: func() string { return rules.Listed(record.Damage.Disarmed) }, Read: func(text string) bool {
			record.Damage.Disarmed = rules.Numbers[int](text)
			return record.Damage.Disarmed != nil
		}},

		rules.FlagMemo("smoke_used", &record.SmokeUsed, false),
		roundsMemo(&record.Fired),
		rules.FlagMemo("opened", &deeds.Opened, false),
		rules.FlagMemo("launched", &deeds.Launched, false),
		rules.WordMemo("ordered_in", &deeds.Ordered, scouting, movement, shooting, assault),
		rules.FlagMemo("due", &deeds.Due, false),
		rules.WordMemo("due_on_flank", &deeds.Flank, game.Flanks...),
		rules.FlagMemo("escorted", &deeds.Escorted, false),
		rules.FlagMemo("regrouped", &deeds.Regrouped, false),
		rules.FlagMemo("disembarked", &deeds.Disembarked, false),
		rules.FlagMemo("alone", &deeds.Alone, false),
		rules.FlagMemo("slowed", &deeds.Slowed, false),
		rules.WordMemo("spent", &deeds.Spent, ran, deepStruck, leftMovingVehicle, assaultBar(RapidFire), assaultBar(Heavy)),
		b.UnitMemo("joins", &deeds.Joins, game.Nobody),
		b.UnitMemo("target", &deeds.Target, own.Other()),
		b.UnitMemo("unhorsed", &deeds.Unhorsed, own.Other()),
		b.UnitMemo("assaulted", &deeds.Assaulted, own.Other()),
		{Key: "weapons", Write: func() string { return strings.Join(deeds.Weapons, ";") }, Read: func(text string) bool {
			deeds.Weapons = strings.Split(text, ";")
			return true
		}},
	}
}

// roundsMemo writes each One Shot weapon that is used as its model's number, a colon and its own.
func roundsMemo(fired *[]Round) rules.Memo {
	const format = "%d:%d"
	write := func() string {
		words := make([]string, len(*fired))
		for i, round := range *fired {
			words[i] = fmt.Sprintf(format, round.Model+1, round.Weapon+1)
		}
		return strings.Join(words, ";")
	}
	return rules.Memo{Key: "shots_used", Write: write, Read: func(text string) bool {
		for word := range strings.SplitSeq(text, ";") {
			var model, weapon int
			if _, err := fmt.Sscanf(word, format, &model, &weapon); err != nil || min(model, weapon) < 1 {
				return false
			}
			*fired = append(slices.Clip(*fired), Round{model - 1, weapon - 1})
		}
		return true
	}}
}
