package games_test

import (
	"testing"

	"umpire/app/apptest"
	"umpire/engine/game"
	"umpire/store"
)

// strayCaptive has A off Blue's line, which makes the expert set a standing order before it moves.
const strayCaptive = `{rules: edge, mission: jailbreak, table: [48, 48], turn: 5, to_act: blue, prisoners: [{id: A, at: [24, 28]}], units: [
  {id: 1, side: red, models: [{type: Rabble Trooper, at: [[40, 4]]}]},
  {id: 11, side: blue, models: [{type: Rabble Trooper, at: [[24, 30]]}]}]}`

func TestTheComputerPlaysOnAfterItsSecretOrder(t *testing.T) {
	if testing.Short() {
		t.Skip("the expert searches")
	}
	h := apptest.New(t)
	h.Must(errOf(h.Games.PlayComputer(h.From(ann), apptest.Channel, game.Setup{Position: []byte(strayCaptive)}, game.Expert)))
	g := h.Open(ann, 1)
	if g.ToAct != game.Red {
		t.Errorf("the game waits for %s", g.ToAct)
	}
	h.Must(h.Store.View(func(tx store.Reader) error {
		stored, err := apptest.Read(tx, g.ID)
		if err == nil && stored.Table.View(game.Blue).Standing == nil {
			t.Error("the computer gave no secret order")
		}
		return err
	}))
}
