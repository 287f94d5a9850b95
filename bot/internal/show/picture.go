package show

import (
	"fmt"
	"log/slog"
	"slices"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/panics"
	"umpire/render"
)

// Pictures gives what draw does, as files. If that fails it gives none, because the words are still worth sending.
func Pictures(log *slog.Logger, name string, draw func() ([]render.Picture, error)) []chat.File {
	pictures, err := panics.Catch(draw)
	if err != nil {
		log.Error("cannot draw a "+name, "error", err)
		return nil
	}
	files := make([]chat.File, len(pictures))
	for i, picture := range pictures {
		if files[i] = (chat.File{Name: name + ".png", Alt: picture.Alt, Data: picture.Data}); len(pictures) > 1 {
			files[i].Name = fmt.Sprintf("%s-%d.png", name, i+1)
		}
	}
	return files
}

// Board gives a scene's picture.
func Board(log *slog.Logger, scene render.Scene) []chat.File {
	return Pictures(log, "board", func() ([]render.Picture, error) {
		picture, err := render.Board(scene)
		return []render.Picture{picture}, err
	})
}

// SceneAfter shows the table with what the public events did to it.
func SceneAfter(view game.View, events []game.Event) render.Scene {
	events = games.Public(events)
	return render.Scene{View: view, Marks: MarksOf(events), Caption: caption(events)}
}

func caption(events []game.Event) string {
	told := lists.Filter(events, func(e game.Event) bool { return e.Kind != game.Detailed })
	if len(told) == 0 {
		return ""
	}
	outcomes := lists.Filter(told[1:], func(e game.Event) bool { return e.Kind == game.Harmed || e.Kind == game.Rescued })
	if len(outcomes) == 0 {
		return told[0].Text
	}
	// A blast may miss its target and fall on others, so every loss is told.
	text := told[0].Text + " " + outcomes[0].Text
	for _, e := range outcomes[1:] {
		if told[0].Act == game.ActShoot && e.Casualties > 0 {
			text += " " + e.Text
		}
	}
	return text
}

// MarksOf gathers what events draw.
func MarksOf(events []game.Event) []game.Mark {
	var marks []game.Mark
	for _, event := range events {
		marks = append(marks, event.Marks...)
	}
	return marks
}

// MarkedPoints gives the points that marks touch.
func MarkedPoints(marks []game.Mark) []game.Point {
	var points []game.Point
	for _, mark := range marks {
		points = append(points, mark.Points...)
	}
	return points
}

// UnitPoints gives where a unit's models stand, if it is on the table.
func UnitPoints(view game.View, id game.UnitID) []game.Point {
	unit, _ := view.Unit(id)
	return unit.Spots()
}

// PlacePoints gives the points of the table that a place stands for.
func PlacePoints(view game.View, place game.Place) []game.Point {
	switch place.Kind {
	case game.AtPoint, game.AtSquare:
		return []game.Point{place.Point}
	case game.AtUnit:
		return UnitPoints(view, place.Unit)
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

// Forecast words a preview and draws it: what happens, then the odds, then what it gives up.
func Forecast(log *slog.Logger, preview game.Preview, focus []game.Point) chat.Reply {
	warned := func(e game.Event) bool { return e.Kind == game.Warned }
	var odds, footing chat.Text
	if preview.Footing != nil {
		footing = chat.Plain(preview.Footing.Summary)
	}
	if preview.Odds != nil {
		odds = chat.Bold(preview.Odds.Summary)
	}
	reply := chat.Say(Narrate(slices.DeleteFunc(slices.Clone(preview.Events), warned)), odds, footing, Narrate(lists.Filter(preview.Events, warned)))
	reply.Odds = preview.Odds
	reply.Files = Board(log, render.Scene{
		View: preview.View, Marks: MarksOf(preview.Events), Caption: "Preview: nothing has happened yet",
		Focus: focus, Odds: preview.Odds,
	})
	return reply
}

// CloseUp gives the points that matter to an order: its units before and after, its target and its marks.
func CloseUp(before game.View, preview game.Preview, order game.Order) []game.Point {
	points := MarkedPoints(MarksOf(preview.Events))
	for _, id := range append(slices.Clone(order.Units), order.Target) {
		points = slices.Concat(points, UnitPoints(before, id), UnitPoints(preview.View, id))
	}
	return points
}
