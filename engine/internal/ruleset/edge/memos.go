package edge

import (
	"fmt"

	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

// mostCounted is far above any count of points, orders or traps.
const mostCounted = 999

// turnMemos are what a position must say of a turn that is under way.
func (b battle) turnMemos() []rules.Memo {
	memos := []rules.Memo{
		rules.WordMemo("priority", &b.Priority, game.Red, game.Blue),
		rules.CountMemo("activations_left", &b.Activations, activationsEach),
		rules.FlagMemo("activated_one", &b.Begun, false),
		rules.FlagMemo("holding", &b.Holding, false),
	}
	for _, side := range rules.Sides {
		a := b.Armies.Of(side)
		memos = append(memos,
			rules.CountMemo(string(side)+"_pool", &a.Pool, mostCounted),
			rules.CountMemo(string(side)+"_objective_points", &a.ObjectivePoints, objectiveCap),
			rules.FlagMemo(string(side)+"_shadow_strike", &a.ShadowStrike, true),
		)
	}
	return memos
}

// unitMemos hold what a unit's status and command_points leave out.
func (b battle) unitMemos(id game.UnitID) []rules.Memo {
	memos := []rules.Memo{rules.CountMemo("defences", &b.condition(id).Defences, mostCounted)}
	for i := range b.Commanders {
		if c := &b.Commanders[i]; c.Unit == id {
			model := fmt.Sprintf("model_%d_", c.Index+1)
			memos = append(memos, rules.CountMemo(model+"orders", &c.Orders, mostCounted), rules.CountMemo(model+"traps", &c.Traps, mostCounted))
			// The unit's command_points are its first commander's.
			if c != b.firstCommander(id) {
				memos = append(memos, rules.CountMemo(model+"points", &c.Points, mostCounted))
			}
		}
	}
	return memos
}

// firstCommander gives nil for a unit that has none.
func (b battle) firstCommander(id game.UnitID) *commander {
	for i := range b.Commanders {
		if b.Commanders[i].Unit == id {
			return &b.Commanders[i]
		}
	}
	return nil
}
