package bot

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/internal/text"
)

var update = flag.Bool("update", false, "rewrite the table in the command reference")

func TestTheTableFitsDiscord(t *testing.T) {
	name := regexp.MustCompile(`^[a-z-]{1,32}( [a-z-]{1,32})?$`)
	described := func(about string) bool { return about != "" && text.Clip(about, controls.ItemLength) == about }
	for _, cmd := range newClub(t).parts.Commands {
		if !name.MatchString(string(cmd.Name)) || !described(cmd.About) || len(cmd.Options) > controls.ListLength {
			t.Errorf("/%s has a bad name or description, or too many options", cmd.Name)
		}
		for i, o := range cmd.Options {
			if !name.MatchString(string(o.Name)) || !described(o.About) || len(o.Values) > controls.ListLength {
				t.Errorf("option %d of /%s (%s) has a bad name or description, or too many values", i, cmd.Name, o.Name)
			}
			if o.Suggested && (o.Values != nil || cmd.Suggest == nil) {
				t.Errorf("/%s cannot suggest %s", cmd.Name, o.Name)
			}
			if o.Required && i > 0 && !cmd.Options[i-1].Required {
				t.Errorf("/%s requires %s after an option that it does not", cmd.Name, o.Name)
			}
		}
	}
}

func TestTheReferenceListsTheTable(t *testing.T) {
	const path, heading = "../docs/commands.md", "## Every command\n"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	prose, _, _ := strings.Cut(string(page), heading)
	want := prose + heading + reference(t)
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if diff := cmp.Diff(want, string(page)); diff != "" {
		t.Errorf("run go test ./bot -run Reference -update\n%s", diff)
	}
}

// reference gives each command its options. Orders share most of theirs, so they share one table.
func reference(t *testing.T) string {
	var page, orders strings.Builder
	var shared []chat.Option
	for _, cmd := range newClub(t).parts.Commands {
		if !slices.ContainsFunc(cmd.Options, func(o chat.Option) bool { return o.Name == "preview" }) || cmd.Name == "me settings" {
			fmt.Fprintf(&page, "\n### /%s\n\n%s.\n%s", cmd.Name, cmd.About, optionTable(cmd.Options))
			continue
		}
		var names []string
		for _, o := range cmd.Options {
			names = append(names, "`"+string(o.Name)+"`")
			if !slices.ContainsFunc(shared, func(s chat.Option) bool { return s.Name == o.Name && s.About == o.About }) {
				shared = append(shared, o)
			}
		}
		fmt.Fprintf(&orders, "| `/%s` | %s. | %s |\n", cmd.Name, cmd.About, strings.Join(names, " "))
	}
	slices.SortStableFunc(shared, func(a, b chat.Option) int { return strings.Compare(string(a.Name), string(b.Name)) })
	return "\n### Orders\n\n| command | does | options |\n| --- | --- | --- |\n" + orders.String() + optionTable(shared) + page.String()
}

func optionTable(options []chat.Option) string {
	if len(options) == 0 {
		return ""
	}
	rows := "\n| option | means |\n| --- | --- |\n"
	for _, o := range options {
		needed := ""
		if o.Required {
			needed = " Required."
		}
		rows += fmt.Sprintf("| `%s` | %s%s |\n", o.Name, o.Describe(), needed)
	}
	return rows
}
