package classic

import (
	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

// Anticipate opens the side's deployment or else its next turn, in which every reserve is taken to be due.
func (r *Rules) Anticipate(p *rules.Play, side game.Side, order game.Order, following bool) {
	b := playing(p)
	settingUp := order.Verb == "" || order.Verb == game.Deploy || order.Verb == game.Done
	switch {
	case b.Turn == 0 && settingUp && len(b.Table.UnitsIn(side, game.Undeployed)) > 0:
		r.Active, b.ToAct, b.Phase = side, side, r.Step
		return
	case b.Turn > 0 && following:
		return
	case b.Turn == 0 || side == r.Active || side == r.First:
		b.Turn++
	}
	for i := range r.Records {
		u, record := &b.Table.Units[i], &r.Records[i]
		record.Turn = Deeds{Due: u.Where == game.InReserve && b.Turn > 1}
		if u.Side == r.Active {
			record.Grounded = max(record.Grounded-1, 0)
			record.Damage.recover()
		}
	}
	r.Active = side
	b.enter(movement)
	b.checkEscorts(side)
}
