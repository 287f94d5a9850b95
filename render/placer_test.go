package render

import (
	"image"
	"slices"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
)

// checkLabels holds that no label covers another, a model or a pin, and that
// every unit, objective and spot on show has one.
func checkLabels(t *testing.T, s Scene) {
	t.Helper()
	b := laidOut(t, s)
	var solid []image.Rectangle
	for _, p := range b.pieces {
		solid = append(solid, p.box())
	}
	var names []string
	for _, l := range b.labels {
		if names = append(names, l.name); l.pin != nil {
			solid = append(solid, l.anchors[0])
		}
	}
	for _, l := range b.labels {
		if !l.box.In(b.view.table) || l.box.Size() != l.measure() || slices.ContainsFunc(solid, l.box.Overlaps) {
			t.Errorf("label %q at %v covers something or leaves the table", l.name, l.box)
		}
		solid = append(solid, l.box)
	}
	var wanted []string
	for _, p := range b.pieces {
		wanted = append(wanted, number(p.group))
	}
	for _, o := range s.View.Objectives {
		if b.view.shows(o.At) {
			wanted = append(wanted, string(o.ID))
		}
	}
	for _, m := range s.Marks {
		if m.Kind == game.SpotMark && b.view.shows(m.Points[0]) {
			wanted = append(wanted, m.Label)
		}
	}
	for _, name := range wanted {
		if !slices.Contains(names, name) {
			t.Errorf("%s has no label", name)
		}
	}
}

func TestLabelsCoverNothingOnCrowdedBoards(t *testing.T) {
	tables := [][2]float64{{36, 48}, {48, 48}, {72, 48}, {240, 240}}
	for seed := range uint64(120) {
		table := tables[seed%4]
		s := crowd(seed, table[0], table[1], 4+int(seed)%27)
		switch seed % 3 {
		case 1:
			s.Focus = []game.Point{s.View.Objectives[0].At, s.View.Objectives[3].At}
		case 2:
			s = skirmish(s.View)
		}
		if checkLabels(t, s); t.Failed() {
			t.Fatalf("seed %d", seed)
		}
	}
	checkLabels(t, battle())
	checkLabels(t, choosing())
}

func TestAPrisonerSitsOnItsPointUnlessThatHidesSomething(t *testing.T) {
	b := laidOut(t, battle())
	for i, pinned := range []bool{false, true} {
		o := b.View.Objectives[i]
		l, spot := b.labels[slices.IndexFunc(b.labels, func(l label) bool { return l.name == string(o.ID) })], b.view.pixel(o.At)
		if (l.pin != nil) != pinned || spot.In(l.box) == pinned {
			t.Errorf("prisoner %s at %v has its label at %v and pin %v", l.name, spot, l.box, l.pin)
		}
	}
}

func TestALabelWithNoRoomIsReported(t *testing.T) {
	s := Scene{View: game.View{Map: game.Map{Width: inches(36), Depth: inches(36)}}}
	giant := squad(9, game.Red, 18, 18, 1, 0)
	giant.Models[0].Radius = inches(18)
	s.View.Units = []game.Unit{giant}
	if lines := laidOut(t, s).footer.notes; len(lines) == 0 || lines[0][0].head[0].text != "No room to label 9" {
		t.Errorf("the footer has %v", lines)
	}
}

func TestNoTerrainLabelSitsOnANeighbour(t *testing.T) {
	for _, m := range engine.Catalogue().Maps {
		for _, s := range play(t, game.Setup{Map: m.Name, Size: m.Size}, game.Random, 1) {
			b := laidOut(t, s)
			for _, l := range b.labels {
				for _, other := range b.terrainLabels() {
					if own, piece := l.anchors[0], other.anchors[0]; l.terrain && !own.In(piece) && centre(l.box).In(piece) && !centre(l.box).In(own) {
						t.Errorf("on %s, the label of the piece at %v is on the piece at %v", m.Name, own, piece)
					}
				}
			}
		}
	}
}
