package services_test

import (
	"testing"

	"umpire/app"
	"umpire/app/apptest"
	"umpire/app/games"
)

func TestALessonIsOnePersonsAndEndsWithItsLastStep(t *testing.T) {
	h := apptest.New(t)
	for range 2 {
		h.Must(h.Tutorial.Start(h.From(ann), apptest.Channel, ""))
	}
	equal(t, "the earlier lesson", h.Open(ann, 1).Stage, games.Finished)
	m := apptest.Match{Harness: h, Number: 2}
	play := func(r app.Request) error { return errOf(h.Games.Play(r, m.Seen(ann), apptest.EndTurn())) }
	useCases{"Play": play}.refuse(t, h, cat, olga, apptest.Abroad(ann))
	for range 12 {
		g := m.Seen(ann)
		progress, err := h.Tutorial.Progress(g.Game)
		h.Must(err)
		if len(progress.Left) == 0 {
			equal(t, "stage", g.Stage, games.Finished)
			return
		}
		order, found := progress.Left[0].Example(g)
		if !found {
			order = apptest.EndTurn()
		}
		m.Play(ann, order)
	}
	t.Error("the lesson's own examples do not finish it")
}
