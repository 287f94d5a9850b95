package edge

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

	"umpire/engine/internal/roster"
	"umpire/internal/lists"
	"umpire/internal/names"
)

//go:embed data/catalogue.yaml
var catalogueFile []byte

// figure is a catalogue's text, in which $name stands for a house figure.
type figure string

type houseFigures map[string]int

var figureName = regexp.MustCompile(`\$[a-z-]+`)

func (h houseFigures) word(f figure) roster.Word {
	if !strings.Contains(string(f), "$") {
		return roster.Word{Text: string(f)}
	}
	return roster.Word{Text: figureName.ReplaceAllStringFunc(string(f), func(name string) string { return strconv.Itoa(h[name[1:]]) })}
}

// number gives 0 for a figure that is missing, such as the price of something free.
func (h houseFigures) number(f figure) int {
	n, _ := strconv.Atoi(h.word(f).Text)
	return n
}

type catalogueData struct {
	Weapons []entry           `yaml:"weapons"`
	Gear    []gearEntry       `yaml:"gear"`
	Prices  map[string]figure `yaml:"prices"`
	Models  []modelEntry      `yaml:"models"`
	Units   []unitEntry       `yaml:"units"`
}

// entry is a profile as a file would write it.
type entry struct {
	Name      string            `yaml:"name"`
	Stats     map[string]figure `yaml:"stats"`
	Abilities []figure          `yaml:"abilities"`
}

type gearEntry struct {
	Name    string   `yaml:"name"`
	Weapons []string `yaml:"weapons"`
}

type modelEntry struct {
	Entry     entry    `yaml:",inline"`
	Also      []string `yaml:"also"`
	Role      role     `yaml:"role"`
	Large     bool     `yaml:"large"`
	Inorganic bool     `yaml:"inorganic"`
	// Gear is carried unless the file lists other weapons. Keeps is carried whatever it lists.
	Gear  []string `yaml:"gear"`
	Keeps []string `yaml:"keeps"`
}

type unitEntry struct {
	Name   string `yaml:"name"`
	Points figure `yaml:"points"`
	Core   bool   `yaml:"core"`
	Ranks  []rank `yaml:"ranks"`
}

// rank is the models of one kind in a unit. Extra is the price of each beyond the least.
type rank struct {
	Model    string    `yaml:"model"`
	Least    int       `yaml:"least"`
	Most     int       `yaml:"most"`
	Extra    int       `yaml:"extra"`
	Options  []string  `yaml:"options"`
	Loadouts []loadout `yaml:"loadouts"`
}

type loadout struct {
	Take      int      `yaml:"take"`
	From      []string `yaml:"from"`
	Once      []string `yaml:"once"`
	Most      int      `yaml:"most"`
	Different bool     `yaml:"different"`
	Free      bool     `yaml:"free"`
}

var catalogue = sync.OnceValue(func() *catalogueData {
	var data catalogueData
	if err := yaml.UnmarshalWithOptions(catalogueFile, &data, yaml.Strict()); err != nil {
		panic(fmt.Sprintf("the edge catalogue: %v", err))
	}
	return &data
})

// spell writes an entry's stats and abilities as a file's words.
func (h houseFigures) spell(e entry) (roster.Stats, []roster.Word) {
	stats := make(roster.Stats, len(e.Stats))
	for name, value := range e.Stats {
		stats[name] = h.word(value)
	}
	abilities := make([]roster.Word, len(e.Abilities))
	for i, ability := range e.Abilities {
		abilities[i] = h.word(ability)
	}
	return stats, abilities
}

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

func (c *catalogueData) findModel(word roster.Word) (*modelEntry, error) {
	var known []string
	var entries []*modelEntry
	for i := range c.Models {
		for _, name := range append([]string{c.Models[i].Entry.Name}, c.Models[i].Also...) {
			known, entries = append(known, name), append(entries, &c.Models[i])
		}
	}
	i, err := lookUp("model type", word, known)
	return entries[i], err
}

func (c *catalogueData) findUnit(word roster.Word) (*unitEntry, error) {
	known := make([]string, len(c.Units))
	for i, u := range c.Units {
		known[i] = u.Name
	}
	i, err := lookUp("unit type", word, known)
	if err != nil {
		return nil, err
	}
	return &c.Units[i], nil
}

// findGear gives a weapon or piece of gear by its proper name, with the weapons that it stands for.
func (c *catalogueData) findGear(word roster.Word) (string, []entry, error) {
	all := slices.Clone(c.Gear)
	for _, w := range c.Weapons {
		all = append(all, gearEntry{w.Name, []string{w.Name}})
	}
	known := make([]string, len(all))
	for i, g := range all {
		known[i] = g.Name
	}
	i, err := lookUp("weapon", word, known)
	if err != nil {
		return "", nil, err
	}
	return all[i].Name, lists.Filter(c.Weapons, func(w entry) bool { return slices.Contains(all[i].Weapons, w.Name) }), nil
}
