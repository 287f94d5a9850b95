package season

import (
	"math"
	"slices"

	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/names"
)

// TerritoryID numbers a territory of a campaign's map, from 1.
type TerritoryID int

// startingLand is how many territories each player starts with.
const startingLand = 3

// Territory is one hexagon of a campaign's map.
type Territory struct {
	ID   TerritoryID `json:"id"`
	Name string      `json:"name"`
	// X and Y are its centre. It has a corner at the top, 1 away, and Y grows downwards.
	X          float64       `json:"x"`
	Y          float64       `json:"y"`
	Neighbours []TerritoryID `json:"neighbours"`
	// Holder is Nobody if whoever held it has left.
	Holder   Player   `json:"holder,omitempty"`
	Scenario Scenario `json:"scenario,omitzero"`
	// Battle is the unfinished match in which it is attacked.
	Battle MatchID `json:"battle,omitempty"`
}

// Stored campaigns and exported files rely on these names, and on the grid, staying as they are.
// The lists' lengths share no factor, so every pair of words is used before one comes again.
var (
	firstWords = []string{
		"Ash", "Cinder", "Frost", "Iron", "Salt", "Thorn", "Amber", "Dusk", "Gale", "Raven", "Copper", "Mist", "Flint", "Ember",
		"Storm", "Bone", "Glass", "Rust", "Shadow", "Cobalt", "Ochre", "Wolf", "Slate", "Comet", "Briar", "Tin", "Echo", "Onyx",
		"Sulphur", "Viper", "Pale", "Lantern", "Quartz", "Drift", "Hawk", "Jade", "Nettle", "Umber", "Zinc", "Kestrel", "Winter",
	}
	lastWords = []string{
		"Ridge", "Flats", "Gate", "Marsh", "Spire", "Docks", "Hollow", "Mine", "Reach", "Ford", "Basin", "Yard", "Heights", "Wood",
		"Relay", "Gorge", "Fields", "Keep", "Wells", "Pass", "Crater", "Mill", "Shore", "Dunes", "Depot", "Moor", "Bridge", "Falls",
		"Point", "Quarry", "Vale", "Works", "Bluff", "Cross", "Delta", "Forge", "Haven", "Steppe",
	}
)

// TerritoryName is empty for 0.
func (l *League) TerritoryName(id TerritoryID) string {
	if id < 1 {
		return ""
	}
	return firstWords[int(id-1)%len(firstWords)] + " " + lastWords[int(id-1)%len(lastWords)]
}

func (l *League) territoryNames(count int) []string {
	all := make([]string, count)
	for i := range all {
		all[i] = l.TerritoryName(TerritoryID(i + 1))
	}
	return all
}

// FindTerritory gives the one that a number, a name or the start of one means.
func (l *League) FindTerritory(typed string) (TerritoryID, error) {
	if l.grid().size == 0 {
		return 0, refuse("Only a campaign that has started has territories.")
	}
	if id, is := wholeNumber(scoreCell, Tidy(typed), l.grid().size); is && id > 0 {
		return TerritoryID(id), nil
	}
	known := l.territoryNames(l.grid().size)
	if i, found := names.Find(typed, known); found {
		return TerritoryID(i + 1), nil
	}
	return 0, refuse("The map has no one territory called %s.%s", names.Quote(typed), names.DidYouMean(typed, known))
}

// grid lays territories out in rows that run to and fro, so that each borders the next. Odd rows are half a step to the right.
type grid struct{ size, width int }

func (l *League) grid() grid {
	if l.Format != Campaign {
		return grid{}
	}
	size := startingLand * len(l.seeds)
	width := int(math.Ceil(math.Sqrt(float64(size))))
	// A club's map grows downwards, so that it can be read on a phone.
	switch {
	case size <= 48:
		width = min(width, 6)
	case size <= 192:
		width = 8
	}
	return grid{size, width}
}

func (g grid) turn(column, row int) int {
	if row%2 == 1 {
		return g.width - 1 - column
	}
	return column
}

func (g grid) cell(id TerritoryID) (column, row int) {
	row = int(id-1) / g.width
	return g.turn(int(id-1)%g.width, row), row
}

func (g grid) neighbours(id TerritoryID) (all []TerritoryID) {
	column, row := g.cell(id)
	left := column - 1 + row%2
	for _, at := range [][2]int{{left, row - 1}, {left + 1, row - 1}, {column - 1, row}, {column + 1, row}, {left, row + 1}, {left + 1, row + 1}} {
		if place := at[1]*g.width + g.turn(at[0], at[1]); at[0] >= 0 && at[0] < g.width && at[1] >= 0 && place < g.size {
			all = append(all, TerritoryID(place+1))
		}
	}
	slices.Sort(all)
	return all
}

// scenarioAt takes the next mission and the next map. It skips a map whenever the two lists come round together, so that every pair is used.
func (l *League) scenarioAt(id TerritoryID) Scenario {
	turn, missions, maps := int(id-1), max(len(l.Missions), 1), max(len(l.Maps), 1)
	together := missions
	for together%maps != 0 {
		together += missions
	}
	return Scenario{inTurn(l.Missions, turn), inTurn(l.Maps, turn+turn/together)}
}

// holdings is who holds each territory, by its number. Number 0 is nobody's.
type holdings struct {
	grid
	holder []Player
}

// holdings gives each territory to whoever last won a battle in which it was at stake.
func (l *League) holdings() holdings {
	h := holdings{l.grid(), make([]Player, l.grid().size+1)}
	for id := 1; id <= h.size; id++ {
		h.holder[id] = l.seeds[(id-1)/startingLand]
	}
	for i := range l.Matches {
		if m := &l.Matches[i]; m.Result.Winner == game.RedWins || m.Result.Winner == game.BlueWins {
			winner := *m.Players.Of(game.Side(m.Result.Winner))
			h.holder[m.Territory], h.holder[m.From] = winner, winner
		}
	}
	for id, p := range h.holder {
		if id == 0 || !l.active(p) {
			h.holder[id] = Nobody
		}
	}
	return h
}

func (h holdings) land(p Player) (land []TerritoryID) {
	for id := 1; id <= h.size; id++ {
		if h.holder[id] == p {
			land = append(land, TerritoryID(id))
		}
	}
	return land
}

// targets lists what a player may attack: what borders their land or, if they have none, anything.
func (h holdings) targets(p Player) (targets []TerritoryID) {
	land := h.land(p)
	for _, id := range land {
		targets = append(targets, h.neighbours(id)...)
	}
	for id := 1; land == nil && id <= h.size; id++ {
		targets = append(targets, TerritoryID(id))
	}
	slices.Sort(targets)
	return slices.DeleteFunc(slices.Compact(targets), func(id TerritoryID) bool { return h.holder[id] == p })
}

// Map gives a campaign's territories, in the order of their numbers. It is empty until the start.
func (l *League) Map() (all []Territory) {
	h, halfWidth := l.holdings(), math.Sqrt(3)/2
	for id := TerritoryID(1); int(id) <= h.size; id++ {
		column, row := h.cell(id)
		all = append(all, Territory{
			ID: id, Name: l.TerritoryName(id), X: halfWidth * float64(1+2*column+row%2), Y: 1 + 1.5*float64(row),
			Neighbours: h.neighbours(id), Holder: h.holder[id], Scenario: l.scenarioAt(id),
		})
	}
	for _, m := range l.Unfinished() {
		if m.Territory != 0 && l.Stage == Running {
			all[m.Territory-1].Battle, all[m.Territory-1].Scenario = m.ID, m.Scenario
		}
	}
	return all
}

// Targets lists what a player may attack, as the map stands.
func (l *League) Targets(p Player) []Territory {
	all := l.Map()
	return lists.Map(l.holdings().targets(p), func(id TerritoryID) Territory { return all[id-1] })
}
