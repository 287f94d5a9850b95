// Package rulebook holds the rules reference. The pages under docs/rules are
// generated from it: go test ./engine/internal/rulebook -update.
package rulebook

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

	"umpire/engine/game"
)

//go:embed pages/*.yaml
var files embed.FS

// page is one file of the reference. In a rule's text, backquotes mark the slug of another.
type page struct {
	name  string
	Title string `yaml:"title"`
	Order int    `yaml:"order"`
	About string `yaml:"about"`
	// Rulesets are those that the page serves; none means all.
	Rulesets []game.RulesetID `yaml:"rulesets"`
	Rules    []game.Rule      `yaml:"rules"`
	// Words are those on cards that are neither a rule's slug nor in a catalogue.
	Words []game.Term `yaml:"words"`
}

func (p page) serves(ruleset game.RulesetID) bool {
	return len(p.Rulesets) == 0 || slices.Contains(p.Rulesets, ruleset)
}

// For gives the table's rules, the ruleset's own and every mission's, in reading order.
func For(ruleset game.RulesetID) []game.Rule {
	var rules []game.Rule
	for _, p := range pages() {
		if p.serves(ruleset) {
			rules = append(rules, p.Rules...)
		}
	}
	return rules
}

var pages = sync.OnceValue(func() []page {
	all, err := readPages()
	if err != nil {
		panic(fmt.Sprintf("the embedded rules reference is broken: %v", err))
	}
	return all
})

func readPages() ([]page, error) {
	paths, err := fs.Glob(files, "pages/*.yaml")
	if err != nil {
		return nil, err
	}
	var all []page
	for _, file := range paths {
		data, err := files.ReadFile(file)
		if err != nil {
			return nil, err
		}
		p := page{name: strings.TrimSuffix(path.Base(file), ".yaml")}
		if err := yaml.UnmarshalWithOptions(data, &p, yaml.Strict()); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
		all = append(all, p)
	}
	slices.SortFunc(all, func(a, b page) int { return cmp.Compare(a.Order, b.Order) })
	return all, nil
}
