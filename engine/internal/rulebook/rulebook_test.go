package rulebook

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"umpire/engine/game"
)

var reference = regexp.MustCompile("`([^`]*)`")

func TestEachRulesetGetsItsOwnPages(t *testing.T) {
	for ruleset, c := range map[game.RulesetID]struct{ has, lacks []game.Slug }{
		"edge":    {[]game.Slug{"measuring", "versus-roll", "beam", "escort", "contested-ground"}, []game.Slug{"to-wound"}},
		"classic": {[]game.Slug{"measuring", "to-wound", "escort", "contested-ground"}, []game.Slug{"versus-roll", "beam"}},
	} {
		seen := map[game.Slug]bool{}
		for _, r := range For(ruleset) {
			if seen[r.Slug] {
				t.Errorf("%s has two rules called %s", ruleset, r.Slug)
			}
			seen[r.Slug] = true
		}
		for _, slug := range slices.Concat(c.has, c.lacks) {
			if want := slices.Contains(c.has, slug); seen[slug] != want {
				t.Errorf("%s has %s: %v, want %v", ruleset, slug, seen[slug], want)
			}
		}
	}
}

func TestEveryRuleIsCompleteAndFitsAMessage(t *testing.T) {
	const longest = 1200
	known := map[game.Basis]bool{}
	for _, s := range standings {
		known[s.basis] = true
	}
	for _, p := range pages() {
		for _, r := range p.Rules {
			if r.Slug == "" || r.Title == "" || r.Text == "" || !known[r.Basis] {
				t.Errorf("%s: incomplete rule %+v", p.name, r)
			}
			if len(r.Text) > longest {
				t.Errorf("%s: %s has %d characters, over %d", p.name, r.Slug, len(r.Text), longest)
			}
		}
	}
}

func TestEveryReferenceLeadsToARule(t *testing.T) {
	for _, p := range pages() {
		for _, r := range p.Rules {
			for _, m := range reference.FindAllStringSubmatch(r.Text, -1) {
				if len(pagesDefining(game.Slug(m[1]), p)) == 0 {
					t.Errorf("%s: %s refers to %s, which its readers cannot look up", p.name, r.Slug, m[0])
				}
			}
		}
	}
}

// sources reads the texts that the reference was written from, by base name.
func sources(t *testing.T, pattern string) map[string]string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join("../../../../shared", pattern))
	if len(paths) == 0 {
		t.Skip("the source texts are absent")
	}
	texts := map[string]string{}
	for _, file := range paths {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		texts[strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))] = string(data)
	}
	return texts
}

func TestNoSourceRuleIsMissing(t *testing.T) {
	heading := regexp.MustCompile("(?m)^### `(.+)` \\[(.+)\\]")
	have := map[string]game.Basis{}
	for _, p := range pages() {
		for _, r := range p.Rules {
			have[p.name+"/"+string(r.Slug)] = r.Basis
		}
	}
	for name, text := range sources(t, "rules/*.md") {
		for _, m := range heading.FindAllStringSubmatch(text, -1) {
			if got := have[name+"/"+m[1]]; got != game.Basis(m[2]) {
				t.Errorf("%s/%s has standing %q, want %q", name, m[1], got, m[2])
			}
		}
	}
}

func TestNoLongRunOfWordsIsCopied(t *testing.T) {
	const run = 9
	word := regexp.MustCompile(`[a-z']+`)
	runs := func(text string) []string {
		words := word.FindAllString(strings.ToLower(text), -1)
		var all []string
		for i := run; i <= len(words); i++ {
			all = append(all, strings.Join(words[i-run:i], " "))
		}
		return all
	}
	theirs := map[string]bool{}
	for _, pattern := range []string{"rules/*.md", "source/*.txt", "*.md"} {
		for _, text := range sources(t, pattern) {
			for _, r := range runs(text) {
				theirs[r] = true
			}
		}
	}
	for _, p := range pages() {
		for _, r := range p.Rules {
			for line := range strings.SplitSeq(r.Text, "\n") {
				ours := runs(line)
				if i := slices.IndexFunc(ours, func(s string) bool { return theirs[s] }); i >= 0 {
					t.Errorf("%s: %s copies %q", p.name, r.Slug, ours[i])
				}
			}
		}
	}
}
