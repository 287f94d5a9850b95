package edge

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/internal/names"
	"umpire/internal/yamlfile"
)

// Limits on a file's figures.
const (
	mostStat  = 20
	mostMove  = 48
	mostRange = 240
)

const closeQuarters = "CQ"

var (
	modelStats  = []string{"MV", "EVS", "SKL", "AV", "MAS", "FOR", "WP"}
	weaponStats = []string{"RNG", "SHO", "PEN", "DAM"}
)

// statReader collects the problems with one profile.
type statReader struct {
	stats    roster.Stats
	problems []error
}

func newStatReader(stats roster.Stats, at yamlfile.Source, known []string) *statReader {
	r := &statReader{stats: stats}
	for _, name := range slices.Sorted(maps.Keys(stats)) {
		if !slices.Contains(known, name) {
			r.problems = append(r.problems, stats[name].Problemf("this profile has %s, not %s.%s", rules.And(known), name, names.DidYouMean(name, known)))
		}
	}
	missing := slices.DeleteFunc(slices.Clone(known), func(name string) bool { return stats[name].Text != "" })
	if len(missing) > 0 {
		r.problems = append(r.problems, at.Problemf("the profile lacks %s", rules.And(missing)))
	}
	return r
}

func (r *statReader) note(name string, err error) {
	if word := r.stats[name]; err != nil && word.Text != "" {
		r.problems = append(r.problems, word.Problemf("%s: %v", name, err))
	}
}

func (r *statReader) number(name, text string, least int) int {
	n, err := whole(text, least, mostStat)
	r.note(name, err)
	return n
}

func (r *statReader) plain(name string) int { return r.number(name, r.stats[name].Text, 1) }

func (r *statReader) length(name string, most float64) game.Length {
	length, err := inches(r.stats[name].Text, most)
	r.note(name, err)
	return length
}

func (p *profile) readStats(stats roster.Stats, at yamlfile.Source) error {
	r := newStatReader(stats, at, modelStats)
	front, rear, _ := strings.Cut(stats["AV"].Text, "/")
	willpower, starred := strings.CutSuffix(stats["WP"].Text, "*")
	p.Move = r.length("MV", mostMove)
	p.Evasion, p.Skill, p.Mass, p.Fortitude = r.plain("EVS"), r.plain("SKL"), r.plain("MAS"), r.plain("FOR")
	p.Armour = r.number("AV", front, 1)
	p.Rear = r.number("AV", cmp.Or(rear, strconv.Itoa(p.Armour)), 1)
	p.Willpower, p.MobMentality = r.number("WP", willpower, 1), starred
	return errors.Join(r.problems...)
}

func (p *profile) writeStats() []string {
	armour := strconv.Itoa(p.Armour)
	if p.Rear != p.Armour {
		armour += "/" + strconv.Itoa(p.Rear)
	}
	return []string{
		bareInches(p.Move), strconv.Itoa(p.Evasion), strconv.Itoa(p.Skill), armour,
		strconv.Itoa(p.Mass), strconv.Itoa(p.Fortitude), strconv.Itoa(p.Willpower),
	}
}

// readWeapon takes a profile as the sheet prints it: RNG CQ, SHO 1+SB or -, PEN 2* or +1.
func readWeapon(name roster.Word, stats roster.Stats, abilities []roster.Word) (weapon, error) {
	w := weapon{Name: name.Text}
	abilitiesErr := readAbilities(weaponAbilityList, abilities, &w.weaponAbilities)
	if w.Melee || w.CQExplosive || names.Same(stats["RNG"].Text, closeQuarters) {
		w.Melee = !w.CQExplosive
		given := stats
		stats = roster.Stats{"RNG": {Text: closeQuarters}, "SHO": {Text: "-"}, "PEN": {Text: "+0"}}
		maps.Copy(stats, given)
	}
	r := newStatReader(stats, name.Source, weaponStats)
	isDash := func(text string) bool { return strings.Trim(text, "-–—") == "" && !w.shoots() }
	if !w.Melee && !w.CQExplosive {
		w.Range = max(r.length("RNG", mostRange), 1)
	}
	shots, template, hasTemplate := strings.Cut(stats["SHO"].Text, "+")
	if hasTemplate {
		r.note("SHO", readAoE(&w.weaponAbilities, strings.TrimSpace(template)))
	}
	if !isDash(shots) {
		w.Shots = r.number("SHO", shots, 1)
	}
	pen, starred := strings.CutSuffix(stats["PEN"].Text, "*")
	w.Capture = w.Capture || starred
	fixedOnly := w.FixedPen > 0 && strings.Trim(pen, "-–—") == ""
	if w.ByMass = !fixedOnly && (strings.HasPrefix(pen, "+") || isDash(pen)); !fixedOnly && !isDash(pen) {
		w.Pen = r.number("PEN", pen, 0)
	}
	w.Dam = r.plain("DAM")
	return w, errors.Join(append(r.problems, abilitiesErr)...)
}

func (w *weapon) writeStats() []string {
	stats := []string{closeQuarters, "-", strconv.Itoa(w.Pen), strconv.Itoa(w.Dam)}
	if w.Range > 0 {
		stats[0] = bareInches(w.Range)
	}
	if w.Shots > 0 {
		stats[1] = strconv.Itoa(w.Shots)
	}
	if w.ByMass {
		stats[2] = "+" + stats[2]
	} else if w.FixedPen > 0 && w.Pen == 0 {
		stats[2] = "-"
	}
	return stats
}

func bareInches(l game.Length) string { return strconv.FormatFloat(l.Inches(), 'f', -1, 64) }
