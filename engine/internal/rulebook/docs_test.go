package rulebook

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"umpire/engine/game"
)

var update = flag.Bool("update", false, "write the pages under docs/rules")

const (
	docsDir    = "../../../docs/rules"
	regenerate = "go test ./engine/internal/rulebook -update"
	generated  = "<!-- Generated from engine/internal/rulebook/pages by: " + regenerate + " -->\n\n"
)

var standings = []struct {
	basis   game.Basis
	meaning string
}{
	{game.FromSheet, "Follows from the Broken's summary sheet of abilities and weapons."},
	{game.FromScenario, "Follows from the text of the Jailbreak scenario."},
	{game.Published, "Confirmed by a public source, such as the publisher's pages or a community catalogue."},
	{game.Recalled, "Reconstructed and believed right, but not confirmed."},
	{game.HouseRule, "Umpire's own decision, in whole or in part, where the sources are silent or a bot needs more."},
}

func TestDocsMatchTheReference(t *testing.T) {
	want := map[string]string{"README.md": indexPage()}
	for _, p := range pages() {
		want[p.name+".md"] = markdown(p)
	}
	for name, text := range want {
		file := filepath.Join(docsDir, name)
		if *update {
			if err := os.WriteFile(file, []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := os.ReadFile(file); err != nil || string(got) != text {
			t.Errorf("docs/rules/%s differs from the reference; run: %s", name, regenerate)
		}
	}
}

func indexPage() string {
	var b strings.Builder
	b.WriteString(generated + `# Rules reference

These are the rules that Umpire enforces. ` + "`/rules`" + ` shows the same text in Discord, and every refusal names one of them.

Umpire is unofficial. No publisher has made or endorsed it, and these pages are not a copy of any rulebook or a substitute for one. Much is reconstructed or decided here, so expect differences from the game on your table.

| Page | Ruleset | Covers |
| --- | --- | --- |
`)
	for _, p := range pages() {
		serves := "all"
		if len(p.Rulesets) > 0 {
			serves = strings.Trim(fmt.Sprint(p.Rulesets), "[]")
		}
		summary, _, _ := strings.Cut(p.About, ". ")
		fmt.Fprintf(&b, "| [%s](%s.md) | %s | %s. |\n", p.Title, p.name, serves, strings.TrimSuffix(summary, "."))
	}
	b.WriteString(`
Where two rulesets have a rule of the same name, a game uses its own ruleset's. How a roster or a map from another program is played is also a house ruling: [Importing](../importing.md) has each one.

## Standings

A rule's standing says where it comes from. A rule of mixed origin carries the weakest.

| Standing | Meaning | Rules |
| --- | --- | --- |
`)
	count := map[game.Basis]int{}
	for _, p := range pages() {
		for _, r := range p.Rules {
			count[r.Basis]++
		}
	}
	for _, s := range standings {
		fmt.Fprintf(&b, "| %s | %s | %d |\n", s.basis, s.meaning, count[s.basis])
	}
	return b.String()
}

var listItem = regexp.MustCompile(`^(- |\d+\. )`)

func markdown(p page) string {
	var b strings.Builder
	fmt.Fprintf(&b, "%s# %s\n\n%s\n\nUmpire is unofficial. [The index](README.md) explains each rule's standing.\n", generated, p.Title, p.About)
	for _, r := range p.Rules {
		fmt.Fprintf(&b, "\n<a id=%q></a>\n\n## %s\n\n`%s` · %s\n", r.Slug, r.Title, r.Slug, r.Basis)
		inList := false
		for line := range strings.SplitSeq(r.Text, "\n") {
			item := listItem.MatchString(line)
			if !item || !inList {
				b.WriteString("\n")
			}
			inList = item
			b.WriteString(linked(p, strings.ReplaceAll(line, "*", `\*`)) + "\n")
		}
	}
	return b.String()
}

// linked makes a link of each slug that has one meaning for readers of the page.
func linked(from page, line string) string {
	return reference.ReplaceAllStringFunc(line, func(quoted string) string {
		slug := game.Slug(strings.Trim(quoted, "`"))
		homes := pagesDefining(slug, from)
		if len(homes) != 1 {
			return quoted
		}
		return fmt.Sprintf("[%s](%s.md#%s)", quoted, homes[0], slug)
	})
}

// pagesDefining names the pages that hold a slug and share a ruleset with from.
func pagesDefining(slug game.Slug, from page) []string {
	var names []string
	for _, p := range pages() {
		shares := len(from.Rulesets) == 0 || slices.ContainsFunc(from.Rulesets, p.serves)
		if shares && slices.ContainsFunc(p.Rules, func(r game.Rule) bool { return r.Slug == slug }) {
			names = append(names, p.name)
		}
	}
	return names
}
