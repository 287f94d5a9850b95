package projection

import (
	"testing"

	"umpire/engine/game"
	"umpire/engine/internal/referee"
)

func TestARaidLeavesFewGuards(t *testing.T) {
	g, _, err := referee.NewStarter(game.Setup{Position: []byte(`
rules: classic
mission: jailbreak
table: [72, 48]
turn: 1
to_act: red
prisoners: [{id: A, at: [36, 36]}, {id: X, at: [24, 12]}, {id: Y, at: [36, 12]}, {id: Z, at: [48, 12]}]
units:
  - {id: 1, side: red, models: [{type: Raider, weapons: [Rifle], at: [[24, 10]]}]}
  - {id: 2, side: red, models: [{type: Raider, weapons: [Rifle], at: [[32, 10]]}]}
  - {id: 3, side: red, models: [{type: Raider, weapons: [Rifle], at: [[40, 10]]}]}
  - {id: 4, side: red, models: [{type: Raider, weapons: [Rifle], at: [[48, 10]]}]}
  - {id: 11, side: blue, models: [{type: Raider, weapons: [Rifle], at: [[36, 38]]}]}
`)}).New(game.Entropy{})
	if err != nil {
		t.Fatal(err)
	}
	p := New(g.State()).Reduce(g.State())
	mostGuards := func(plans []Plan) (most int) {
		for _, plan := range plans {
			guards := 0
			for _, errand := range plan {
				if errand.Goals&p.captives[seatOf(game.Red)] != 0 {
					guards++
				}
			}
			most = max(most, guards)
		}
		return most
	}
	if raids, all := mostGuards(p.Raids(game.Red)), mostGuards(p.Plans(game.Red)); raids != 2 || all != 4 {
		t.Errorf("of four units, raids keep up to %d as guards, and all plans up to %d", raids, all)
	}
}
