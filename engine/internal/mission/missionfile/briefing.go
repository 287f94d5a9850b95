package missionfile

import (
	"fmt"
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/internal/names"
)

// Brief gives the length of a game of each size if the state has none.
func (m *mission) Brief(s *rules.State) []string {
	lines := []string{m.deploymentWords(s) + " " + m.lengthWords(s.Size)}
	for i, line := range m.file.Scoring {
		lines = append(lines, lineWords(line, isBonus(m.file.Scoring, i)))
	}
	var carried []game.ObjectiveID
	for _, k := range m.Markers {
		if k.Carried {
			carried = append(carried, k.ID)
		}
	}
	if len(m.Markers) > 0 {
		lines = append(lines, fmt.Sprintf("You control a marker with a scoring unit within %v of it, and no enemy that near.", m.file.ControlRange))
	}
	if carried != nil {
		lines = append(lines, fmt.Sprintf("A unit that controls %s carries it along as it moves, up to %v in a turn.", names.Or(carried), carryLimit))
	}
	return append(lines, "Most VPs wins. A side with no units left loses at once.")
}

func (m *mission) deploymentWords(s *rules.State) string {
	d, red, blue := m.file.Deployment, m.Zone(s, game.Red), m.Zone(s, game.Blue)
	switch d.Layout {
	case roster.Quarters:
		return fmt.Sprintf("Red deploys in the south-west quarter and Blue in the north-east, %v or more from the centre.", d.Depth)
	case roster.LongEdges, roster.ShortEdges:
		return fmt.Sprintf("Red deploys within %v of the %v edge, and Blue of the %v.", d.Depth, red.Home, blue.Home)
	}
	return fmt.Sprintf("Each side deploys in its zone, as drawn. Red's edge is the %v, and Blue's the %v.", red.Home, blue.Home)
}

func (m *mission) lengthWords(size game.Size) string {
	if quick, standard := m.duration(game.Quick), m.duration(game.Standard); size == "" && quick != standard {
		return fmt.Sprintf("A quick game lasts %s. A standard one lasts %s.", durationWords(quick), durationWords(standard))
	}
	return fmt.Sprintf("The game lasts %s.", durationWords(m.duration(size)))
}

func durationWords(d rules.Duration) string {
	if d.Least == d.Most {
		return rules.Count(d.Most, "turn", "turns")
	}
	words := fmt.Sprintf("%d to %d turns: it goes on after turn %d on a %s", d.Least, d.Most, d.Least, dice.Needs(d.Need(d.Least)))
	if later := d.Need(d.Least + 1); later != 0 {
		words += ", and then on a " + dice.Needs(later)
	}
	return words
}

// isBonus reports whether a line only ever pays on top of another. Of two that are alike, the later does.
func isBonus(lines []roster.ScoreLine, i int) bool {
	for j, other := range lines {
		if covers(other, lines[i]) && (j < i || !covers(lines[i], other)) {
			return true
		}
	}
	return false
}

// covers reports whether a pays whenever b does.
func covers(a, b roster.ScoreLine) bool {
	markers := a.Markers == nil || b.Markers != nil && !slices.ContainsFunc(b.Markers, func(id game.ObjectiveID) bool { return !slices.Contains(a.Markers, id) })
	return markers && a.For == b.For && a.When == b.When && max(a.From, 1) <= max(b.From, 1) && (a.Side == game.Nobody || a.Side == b.Side)
}

func lineWords(line roster.ScoreLine, bonus bool) string {
	words := []string{rules.Count(line.Points, "VP", "VPs")}
	if bonus {
		words = []string{rules.Count(line.Points, "more VP", "more VPs")}
	}
	if line.Side != game.Nobody {
		words = []string{line.Side.Title() + " alone:", words[0]}
	}
	markers := "each marker that"
	if len(line.Markers) == 1 {
		markers = "marker " + string(line.Markers[0]) + " if"
	} else if line.Markers != nil {
		markers = "each of " + rules.And(line.Markers) + " that"
	}
	it := ""
	if len(line.Markers) == 1 {
		it = " it"
	}
	switch line.For {
	case roster.MarkerControlled:
		words = append(words, "for", markers, "you control"+it+",")
	case roster.MarkerInOwnZone:
		words = append(words, "for", markers, "you have carried"+it+" into your zone,")
	case roster.UnitDestroyed:
		words = append(words, "for each enemy unit destroyed,")
	case roster.UnitInEnemyZone:
		words = append(words, "for each scoring unit wholly in the enemy's zone,")
	}
	switch {
	case line.When == roster.AtEnd:
		words = append(words, "at the end of the game")
	case line.For == roster.UnitDestroyed:
		words = append(words, "as it happens")
	default:
		words = append(words, "at the end of each turn")
	}
	if line.From > 1 {
		words = append(words, fmt.Sprint("from turn ", line.From))
	}
	return strings.Join(words, " ") + "."
}
