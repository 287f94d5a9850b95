package battlescribe

import (
	"regexp"
	"slices"
	"strings"

	"umpire/internal/names"
)

const walker, tank = "Walker", "Tank"

// unitTypes are classic's types, by what a profile may call them.
var unitTypes = []struct {
	name    string
	pattern *regexp.Regexp
}{
	{jump, regexp.MustCompile(`\bjump(?: ?packs?)?\b`)},
	{"Jet Pack", regexp.MustCompile(`\bjet ?packs?\b`)},
	{"Jetbikes", regexp.MustCompile(`\bjet ?bikes?\b`)},
	{"Bikes", regexp.MustCompile(`\bbike(?:r?s?)\b`)},
	{"Beasts", regexp.MustCompile(`\b(?:beasts?|cavalry)\b`)},
	{"Monstrous Creature", regexp.MustCompile(`\bmonstrous(?: creatures?)?\b|\bcreatures?\b`)},
	{tank, regexp.MustCompile(`\btanks?\b`)},
	{walker, regexp.MustCompile(`\bwalkers?\b`)},
	{"Fast", regexp.MustCompile(`\bfast\b`)},
	{"Skimmer", regexp.MustCompile(`\bskimmers?\b`)},
	{"Open-topped", regexp.MustCompile(`\bopen ?top(?:ped)?\b`)},
}

var commonType = regexp.MustCompile(`\b(?:infantry|vehicle|transport|character)\b`)

// readUnitType gives a model the types that its profile names, and notes the parts that classic lacks.
func (c *converter) readUnitType(m *model) {
	for _, part := range strings.FieldsFunc(m.profile.figures["TYPE"], func(r rune) bool { return strings.ContainsRune("(),;/", r) }) {
		rest := commonType.ReplaceAllString(names.Fold(part), "")
		var played []string
		for _, t := range unitTypes {
			if t.pattern.MatchString(rest) {
				rest, played = t.pattern.ReplaceAllString(rest, ""), append(played, t.name)
				grant(t.name, []*model{m})
			}
		}
		switch {
		case blank(rest):
		case played != nil:
			c.note(text(brief(part)), "it is played only as %s", strings.Join(played, " "))
		default:
			c.note(text(brief(part)), "this type has no effect")
		}
	}
}

func isUnitType(ability string) bool {
	for _, t := range unitTypes {
		if t.name == ability {
			return true
		}
	}
	return false
}

// fights reports whether a vehicle's profile is a walker's.
func (p *profile) fights() bool {
	return !slices.ContainsFunc([]figure{"WS", "S", "I", "A"}, func(f figure) bool { return blank(p.figures[f]) })
}
