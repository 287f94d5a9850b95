package commands

import (
	"cmp"

	"umpire/bot/internal/chat"
	"umpire/engine/game"
	"umpire/render"
)

// draw gives a scene's picture. If that fails it gives none, because the words are still worth sending.
func (s *Service) draw(scene render.Scene) []chat.File {
	picture, err := guarded(func() (render.Picture, error) { return render.Board(scene) })
	if err != nil {
		s.Log.Error("cannot draw a board", "error", err)
		return nil
	}
	return []chat.File{{Name: "board.png", Alt: picture.Alt, Data: picture.Data}}
}

// sceneAfter shows the table with what the public events did to it.
func sceneAfter(view game.View, events []game.Event) render.Scene {
	events = public(events)
	return render.Scene{View: view, Marks: marksOf(events), Caption: caption(events)}
}

// caption says what just happened: the first thing done, and the first harm or rescue that came of it.
func caption(events []game.Event) string {
	told := filter(events, func(e game.Event) bool { return e.Kind != game.Detailed })
	if len(told) == 0 {
		return ""
	}
	for _, e := range told[1:] {
		if e.Kind == game.Harmed || e.Kind == game.Rescued {
			return told[0].Text + " " + e.Text
		}
	}
	return told[0].Text
}

// highlights gives the events that change the table or the score. Harm is led by the attack that did it.
func highlights(events []game.Event) []game.Event {
	var told []game.Event
	attack := ""
	for _, e := range public(events) {
		switch e.Kind {
		case game.Attacked:
			attack = cmp.Or(attack, e.Text+" ")
		case game.Harmed:
			e.Text, attack = attack+e.Text, ""
			told = append(told, e)
		case game.Deployed, game.Moved, game.Escorted, game.FellBack, game.Rescued, game.Scored:
			told = append(told, e)
		default:
		}
	}
	return told
}

func marksOf(events []game.Event) []game.Mark {
	var marks []game.Mark
	for _, event := range events {
		marks = append(marks, event.Marks...)
	}
	return marks
}

func markedPoints(marks []game.Mark) []game.Point {
	var points []game.Point
	for _, mark := range marks {
		points = append(points, mark.Points...)
	}
	return points
}

// unitPoints gives where a unit's models stand, if it is on the table.
func unitPoints(view game.View, id game.UnitID) []game.Point {
	unit, _ := view.Unit(id)
	return spots(unit)
}

// placePoints gives the points that a place covers: none for one that is not on the table.
func placePoints(view game.View, place game.Place) []game.Point {
	switch place.Kind {
	case game.AtPoint, game.AtSquare:
		return []game.Point{place.Point}
	case game.AtUnit:
		return unitPoints(view, place.Unit)
	case game.AtObjective:
		for _, objective := range view.Objectives {
			if objective.ID == place.Objective {
				return []game.Point{objective.At}
			}
		}
	case game.AtTerrain:
		for _, terrain := range view.Map.Terrain {
			if terrain.Name == place.Terrain {
				return terrain.Polygon
			}
		}
	}
	return nil
}
