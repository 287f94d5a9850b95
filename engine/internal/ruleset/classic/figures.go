package classic

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/roster"
	"umpire/internal/names"
	"umpire/internal/yamlfile"
)

// figures reads a profile's figures, and gathers what is wrong with them.
type figures struct {
	stats    roster.Stats
	at       yamlfile.Source
	problems []error
}

func (f *figures) note(err error) {
	if err != nil {
		f.problems = append(f.problems, err)
	}
}

// only finds fault with any figure but the known ones.
func (f *figures) only(what string, known ...string) {
	for _, name := range slices.Sorted(maps.Keys(f.stats)) {
		_, err := pick(roster.Word{Text: name, Source: f.stats[name].Source}, known, what)
		f.note(err)
	}
}

func (f *figures) word(name string) (roster.Word, bool) {
	word, given := f.stats[strings.ToUpper(name)]
	if !given {
		f.note(f.at.Problemf("this profile has no %s", name))
	}
	return word, given
}

// blank reports whether a figure is left out, or is a dash.
func (f *figures) blank(name string) bool {
	return strings.Trim(f.stats[strings.ToUpper(name)].Text, "-–—") == ""
}

func (f *figures) number(name string, least, limit int) int {
	word, given := f.word(name)
	if !given || least == 0 && f.blank(name) {
		return least
	}
	n, err := strconv.Atoi(strings.TrimRight(word.Text, "+ "))
	if err != nil || n < least || n > limit {
		f.note(word.Problemf("%s is %s, and must be a whole number from %d to %d", name, names.Quote(word.Text), least, limit))
		return least
	}
	return n
}

// face reads a save or an AP, either of which a profile may lack.
func (f *figures) face(name string, least int) game.Face {
	if f.blank(name) {
		return 0
	}
	return game.Face(f.number(name, least, dice.Sides))
}

func readProfile(f *figures) Profile {
	f.only("a figure of a model", "WS", "BS", "S", "T", "W", "I", "A", "Ld", "Sv", "Inv")
	if save, _ := f.word("Sv"); strings.Contains(save.Text, "/") {
		f.note(save.Problemf("give an invulnerable save as Inv, as in Sv: 3+, Inv: 4+"))
		delete(f.stats, "SV")
	}
	return Profile{
		WS: f.number("WS", 0, greatest), BS: f.number("BS", 0, greatest),
		S: f.number("S", 1, greatest), T: f.number("T", 1, greatest), W: f.number("W", 1, greatest),
		I: f.number("I", 1, greatest), A: f.number("A", 0, greatest), Ld: f.number("Ld", 2, greatest),
		Sv: f.face("Sv", 2), Inv: f.face("Inv", 2),
	}
}

func readVehicleProfile(f *figures, armed bool) Profile {
	f.only("a figure of a vehicle", "BS")
	if !armed && f.blank("BS") {
		return Profile{W: 1}
	}
	return Profile{BS: f.number("BS", 0, greatest), W: 1}
}

func readWalkerProfile(f *figures) Profile {
	f.only("a figure of a walker", "WS", "BS", "S", "I", "A")
	return Profile{
		WS: f.number("WS", 0, greatest), BS: f.number("BS", 0, greatest), S: f.number("S", 1, greatest),
		W: 1, I: f.number("I", 1, greatest), A: f.number("A", 0, greatest),
	}
}

// figure is a named figure as people write it.
type figure struct{ name, text string }

func (p Profile) written(vehicle bool) []figure {
	n := strconv.Itoa
	if walker := vehicle && p.I > 0; walker {
		return []figure{{"WS", n(p.WS)}, {"BS", n(p.BS)}, {"S", n(p.S)}, {"I", n(p.I)}, {"A", n(p.A)}}
	}
	if vehicle {
		return []figure{{"BS", n(p.BS)}}
	}
	list := []figure{
		{"WS", n(p.WS)}, {"BS", n(p.BS)}, {"S", n(p.S)}, {"T", n(p.T)}, {"W", n(p.W)},
		{"I", n(p.I)}, {"A", n(p.A)}, {"Ld", n(p.Ld)}, {"Sv", "-"},
	}
	if p.Sv != 0 {
		list[len(list)-1].text = n(int(p.Sv)) + "+"
	}
	if p.Inv != 0 {
		list = append(list, figure{"Inv", n(int(p.Inv)) + "+"})
	}
	return list
}

func statsOf(list []figure) roster.Stats {
	stats := roster.Stats{}
	for _, f := range list {
		stats[strings.ToUpper(f.name)] = roster.Word{Text: f.text}
	}
	return stats
}
