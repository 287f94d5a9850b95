package edge

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"sync"

	"umpire/engine/internal/roster"
	"umpire/engine/internal/tuning"
	"umpire/internal/lists"
	"umpire/internal/names"
)

//go:embed data/factions
var factionFiles embed.FS

// houseFigures are what a $name stands for in a built-in faction's file.
type houseFigures map[string]int

var figureName = regexp.MustCompile(`\$[a-z]+(-[a-z]+)+`)

var usualFigures = sync.OnceValue(func() houseFigures {
	figures, _ := tuning.Set[houseFigures](tuning.MustLoad("edge", houseFile), nil) // Each default is within its bounds.
	return figures
})

var usualFactions = sync.OnceValue(func() catalogue { return readFactions(usualFigures(), nil) })

// builtIn gives Umpire's own factions under some house figures, the Broken first.
func builtIn(house houseFigures) catalogue {
	if maps.Equal(house, usualFigures()) {
		return usualFactions()
	}
	return readFactions(house, usualFactions())
}

// readFactions takes from usual those that no figure can change.
func readFactions(house houseFigures, usual catalogue) catalogue {
	paths, _ := fs.Glob(factionFiles, "data/factions/*.yaml") // The pattern is sound.
	all := make(catalogue, len(paths))
	for i, path := range paths {
		file, _ := factionFiles.ReadFile(path) // It was just listed.
		if usual != nil && !figureName.Match(file) {
			all[i] = usual[i]
			continue
		}
		f, err := roster.ReadFaction(figureName.ReplaceAllFunc(file, func(name []byte) []byte { return []byte(strconv.Itoa(house[string(name[1:])])) }))
		if err != nil {
			panic(fmt.Sprintf("%s: %v", path, err))
		}
		all[i] = f.Called(f.Name)
	}
	return all
}

// catalogue is the factions in which a name is looked for, in order.
type catalogue []*roster.Faction

// lookUp finds what a file named among the known names.
func lookUp(what string, word roster.Word, known []string) (int, error) {
	if i := slices.Index(known, word.Text); i >= 0 {
		return i, nil
	}
	if i, found := names.Find(word.Text, known); found {
		return i, nil
	}
	return 0, word.Problemf("there is no %s called %s.%s", what, names.Quote(word.Text), names.DidYouMean(word.Text, known))
}

// search takes the first faction's entry that a word fits. Entries gives a faction's, each beside a name.
func search[T any](c catalogue, what string, word roster.Word, entries func(*roster.Faction) ([]string, []T)) (none T, err error) {
	var all []string
	for _, f := range c {
		known, found := entries(f)
		if i, err := lookUp(what, word, known); err == nil {
			return found[i], nil
		}
		all = append(all, known...)
	}
	return none, word.Problemf("there is no %s called %s.%s", what, names.Quote(word.Text), names.DidYouMean(word.Text, all))
}

func (c catalogue) findModel(word roster.Word) (*roster.ModelType, error) {
	return search(c, "model type", word, func(f *roster.Faction) (known []string, models []*roster.ModelType) {
		for i := range f.Models {
			for _, name := range append([]roster.Word{f.Models[i].Name}, f.Models[i].Also...) {
				known, models = append(known, name.Text), append(models, &f.Models[i])
			}
		}
		return known, models
	})
}

func (c catalogue) findUnit(word roster.Word) (*roster.UnitType, error) {
	return search(c, "unit type", word, func(f *roster.Faction) (known []string, units []*roster.UnitType) {
		for i := range f.Units {
			known, units = append(known, f.Units[i].Name.Text), append(units, &f.Units[i])
		}
		return known, units
	})
}

// item is a weapon or piece of gear, with the faction that lists it.
type item struct {
	roster.Gear
	faction *roster.Faction
}

func (c catalogue) findItem(word roster.Word) (item, error) {
	return search(c, "weapon", word, func(f *roster.Faction) (known []string, items []item) {
		for _, gear := range f.Gear {
			known, items = append(known, gear.Name.Text), append(items, item{gear, f})
		}
		for _, w := range f.Weapons {
			known, items = append(known, w.Name.Text), append(items, item{roster.Gear{Name: w.Name, Weapons: []roster.Word{w.Name}, Points: w.Points}, f})
		}
		return known, items
	})
}

// profiles gives the weapons that an item stands for.
func (it item) profiles() []roster.ListedWeapon {
	return lists.Filter(it.faction.Weapons, func(w roster.ListedWeapon) bool { return slices.Contains(roster.Texts(it.Weapons), w.Name.Text) })
}

// price adds up some of a faction's items.
func price(f *roster.Faction, gear ...string) (sum int) {
	for _, name := range gear {
		if it, err := (catalogue{f}).findItem(roster.Word{Text: name}); err == nil {
			sum += it.Points
		}
	}
	return sum
}
