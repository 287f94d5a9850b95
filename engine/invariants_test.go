package engine_test

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/engine/internal/table"
)

const prisonerMargin = 12 * game.Inch

// checkGame holds what must be true of a game after any order.
func checkGame(g engine.Game) error {
	view := g.View(game.Nobody)
	return errors.Join(checkModels(view), checkPrisoners(view), checkTurn(view), checkReopens(g))
}

func bodiesOf(u game.Unit) table.Footprint {
	var bodies table.Footprint
	for _, m := range u.Models {
		if u.Where == game.OnTable {
			bodies = append(bodies, table.Body{At: m.At, Radius: m.Radius, Hull: m.Hull, Heading: u.Facing})
		}
	}
	return bodies
}

func checkModels(view game.View) error {
	ground := table.Table{Map: view.Map}
	var placed table.Footprint
	for _, u := range view.Units {
		if (len(u.Models) == 0) != (u.Where == game.Destroyed) || u.Suppression < 0 {
			return fmt.Errorf("unit %d is %s with %d models and %d STs", u.ID, u.Where, len(u.Models), u.Suppression)
		}
		for _, body := range bodiesOf(u) {
			if !ground.Holds(body) {
				return fmt.Errorf("unit %d has a model off the table or in impassable terrain at %v", u.ID, body.At)
			}
			for _, other := range placed {
				if !body.Clear(other, 0) {
					return fmt.Errorf("unit %d's model at %v overlaps the one at %v", u.ID, body.At, other.At)
				}
				if ground.Sees(body.At, other.At) != ground.Sees(other.At, body.At) {
					return fmt.Errorf("sight between %v and %v is not mutual", body.At, other.At)
				}
			}
			placed = append(placed, body)
		}
	}
	return nil
}

func checkPrisoners(view game.View) error {
	ground := table.Table{Map: view.Map}
	for _, o := range view.Objectives {
		if o.Owner != game.Nobody && (o.At.Y < prisonerMargin || o.At.Y > view.Map.Depth-prisonerMargin || !ground.Holds(table.Body{At: o.At})) {
			return fmt.Errorf("prisoner %s is out of bounds at %v", o.ID, o.At)
		}
	}
	return nil
}

func checkTurn(view game.View) error {
	if view.Over != (view.ToAct == game.Nobody) || view.Over != (view.Winner != "") || view.Over != (view.Prompt == nil) {
		return fmt.Errorf("over is %v, with %q to act, winner %q and prompt %q", view.Over, view.ToAct, view.Winner, view.Prompt)
	}
	return nil
}

func checkReopens(g engine.Game) error {
	saved, err := g.Save()
	if err != nil {
		return err
	}
	reopened, err := engine.Open(saved)
	if err != nil {
		return err
	}
	again, err := reopened.Save()
	if err != nil || !bytes.Equal(saved, again) {
		return errors.Join(err, errors.New("the game saves differently after reopening"))
	}
	if !reflect.DeepEqual(g.View(game.Red), reopened.View(game.Red)) {
		return errors.New("the game looks different after reopening")
	}
	return nil
}

func facesOf(events []game.Event) []game.Face {
	var faces []game.Face
	for _, event := range events {
		for _, roll := range event.Rolls {
			faces = append(faces, roll.Faces...)
		}
	}
	return faces
}
