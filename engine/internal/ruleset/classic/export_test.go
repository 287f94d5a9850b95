package classic

import (
	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

// Obey runs an accepted order with nothing kept from its rehearsal.
func Obey(p *rules.Play, o game.Order) { _ = playing(p).obey(o) }
