package bot

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"umpire/app/apptest"
	"umpire/app/delivery"
	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/store"
)

func TestAPreviewChangesNothingAndSurvivesARestart(t *testing.T) {
	c := newClub(t)
	c.sitDown("ann", "bob")
	preview := c.do("ann: /shoot unit:1 target:11")
	if preview.Odds == nil || len(preview.Files) != 1 || !strings.Contains(preview.Text.String(), preview.Odds.Summary) {
		t.Errorf("the preview %q lacks its odds or its picture", preview.Text)
	}
	c.news(0)
	c.restart()
	c.refused(c.send(c.pressing("eve", preview.Message, "Confirm")), "Only ann and bob")
	c.refused(c.send(c.pressing("bob", preview.Message, "Confirm")), "did nothing")
	c.accepted(c.send(c.pressing("ann", preview.Message, "Confirm")))
	if post := c.news(1)[0]; len(post.Files) != 1 || post.in != "thread-1" {
		t.Errorf("the result has %d pictures, in %s", len(post.Files), post.in)
	}
}

func TestNothingIsDoneTwice(t *testing.T) {
	c := newClub(t)
	c.sitDown("ann", "bob")
	older := c.do("ann: /dig-in unit:2")
	preview := c.do("ann: /dig-in unit:1")
	var clicks sync.WaitGroup
	for range 8 {
		click := c.pressing("ann", preview.Message, "Confirm")
		clicks.Go(func() { c.Handle(t.Context(), click) })
	}
	clicks.Wait()
	c.refused(c.send(c.pressing("ann", older.Message, "Confirm")), "did nothing")
	c.news(1)

	for _, line := range []string{"bob: /dig-in unit:11 preview:false", "bob: /game new"} {
		request := c.request(line)
		c.send(request)
		c.posts = nil
		c.restart()
		if again := c.accepted(c.send(request)); !strings.Contains(again.Text.String(), "already done") {
			t.Errorf("%s again gave %q", line, again.Text)
		}
		c.news(0)
	}
}

func TestOnlyAHandOffPings(t *testing.T) {
	c := newClub(t)
	c.do("ann: /game new opponent:bob")
	c.pinged(c.news(1)[0], "bob")
	c.do("bob: /game accept")
	c.pinged(c.news(1)[0], "ann", "bob")

	c = newClub(t)
	c.sitDown("ann", "bob")
	c.do("ann: /dig-in unit:1 preview:false")
	c.pinged(c.news(1)[0], "bob")
	c.do("bob: /move unit:12 to:2 north preview:false")
	c.pinged(c.news(1)[0])
	c.do("bob: /dig-in unit:13 preview:false")
	handOff := c.news(1)[0]
	c.pinged(handOff, "ann")
	if _, missed, _ := strings.Cut(handOff.Text.String(), "since you last acted"); !strings.Contains(missed, "Unit 12 advances") {
		t.Errorf("%q does not say what ann missed", handOff.Text)
	}
}

func TestALastOrderOffersToVanishFirst(t *testing.T) {
	c := newClub(t)
	c.sitDownAt(`{rules: edge, mission: none, table: [48, 48], turn: 2,
terrain: [{polygon: [[20, 2], [28, 2], [28, 8], [20, 8]], traits: [cover]}],
units: [{id: 1, side: red, models: [{type: Rabble, at: [[24, 5]]}]}, {id: 11, side: blue, models: [{type: Rabble, at: [[24, 44]]}]}]}`, "ann", "bob")
	const player = "ann"
	preview := c.do(player + ": /done through:turn")
	c.accepted(c.send(c.pressing(player, preview.Message, "Shadow Strike")))
	again := c.accepted(c.send(c.pressing(player, preview.Message, "Shadow Strike")))
	c.news(0)
	if m, err := c.load(games.ID{Server: c.server, Number: 1}); err != nil || m.Head.Aside != 1 {
		t.Errorf("a double click left the log at %v (%v), want one secret entry", m.Head, err)
	}
	c.accepted(c.send(c.pressing(player, again.Message, "Confirm")))
	c.news(1)
}

func TestASecretOrderLeavesNoTrace(t *testing.T) {
	seenByAnn := func(secret bool) (seen []chat.Message) {
		c := newClub(t)
		c.sitDown("ann", "bob")
		preview := c.do("ann: /shoot unit:1 target:11")
		if request := c.request("bob: /vanish unit:none preview:false"); secret {
			c.accepted(c.send(request))
		}
		c.news(0)
		seen = append(seen, c.do("ann: /board").Message, c.do("ann: /game list").Message, c.do("ann: /dig-in unit:2").Message)
		seen = append(seen, c.accepted(c.send(c.pressing("ann", preview.Message, "Confirm"))).Message)
		return append(seen, c.news(1)[0].Message)
	}
	if diff := cmp.Diff(seenByAnn(false), seenByAnn(true)); diff != "" {
		t.Error(diff)
	}
}

func TestARefusalOffersItsRuleAndTheNearestOrder(t *testing.T) {
	c := newClub(t)
	c.sitDown("ann", "bob")
	refusal := c.refused(c.try("ann: /move unit:2 to:45,3"), `"`)
	if rule := c.accepted(c.send(c.pressing("ann", refusal.Message, "Rule: "))); !strings.Contains(rule.Text.String(), "Standing:") {
		t.Errorf("the rule reads %q", rule.Text)
	}
	preview := c.accepted(c.send(c.pressing("ann", refusal.Message, "")))
	c.news(0)
	c.accepted(c.send(c.pressing("ann", preview.Message, "Confirm")))
	c.news(1)
}

func TestEverySuggestionIsAccepted(t *testing.T) {
	skipIfShort(t)
	c := newClub(t)
	c.sitDown("ann", "bob")
	for _, test := range []struct {
		line    string
		focused chat.OptionName
	}{
		{"ann: /dig-in", "unit"},
		{"ann: /move unit:1", "to"},
		{"ann: /run unit:2", "to"},
		{"ann: /shoot unit:1", "target"},
		{"ann: /move unit:1 to:2 north", "shoot"},
		{"ann: /measure from:1", "to"},
		{"ann: /board", "focus"},
		{"ann: /unit", "unit"},
		{"ann: /rules", "topic"},
		{"ann: /help", "topic"},
		{"ann: /game new", "map"},
		{"ann: /game new size:standard", "force"},
	} {
		request := c.request(test.line)
		request.Focused = test.focused
		suggestions := c.Suggest(t.Context(), request)
		if len(suggestions) == 0 {
			t.Errorf("%s has no suggestion for %s", test.line, test.focused)
		}
		for _, s := range suggestions {
			c.do(test.line + " " + string(test.focused) + ":" + s.Value)
		}
	}
	outOfTurn := c.request("bob: /move")
	outOfTurn.Focused = "unit"
	if got := c.Suggest(t.Context(), outOfTurn); len(got) > 0 {
		t.Errorf("out of turn, bob is offered %v", got)
	}
}

func TestTheLastPostRevealsTheCommittedSecret(t *testing.T) {
	c := newClub(t)
	hexes := regexp.MustCompile(`[0-9a-f]{64}`)
	commitment := hexes.FindString(c.sitDown("ann", "bob").Text.String())
	asked := c.do("bob: /game resign")
	c.news(0)
	c.accepted(c.send(c.pressing("bob", asked.Message, "Resign")))
	last := c.news(1)[0]
	c.pinged(last, "ann")
	secret, err := hex.DecodeString(hexes.FindString(last.Text.String()))
	c.must(err)
	if sum := sha256.Sum256(secret); hex.EncodeToString(sum[:]) != commitment || !strings.Contains(last.Text.String(), "ann (Red) beats bob") {
		t.Errorf("%q does not settle the commitment %s", last.Text, commitment)
	}
	c.refused(c.send(c.pressing("bob", asked.Message, "Resign")), "is over")
}

func TestPeopleAreKeptApartFromGames(t *testing.T) {
	c := newClub(t)
	c.sitDown("annabel", "roberto")
	c.faults["thread-1"] = &delivery.Fault{Kind: delivery.Passing}
	c.do("annabel: /dig-in unit:1 preview:false")
	personal := []string{"person", "seats", "played", "current", "person-usage"}
	c.must(c.Store.View(func(tx store.Reader) error {
		for key := range tx.Keys("") {
			value, err := apptest.Plain(tx, key)
			c.must(err)
			table, _, _ := strings.Cut(key, "/")
			if regexp.MustCompile("annabel|roberto").MatchString(key+string(value)) && !slices.Contains(personal, table) {
				t.Errorf("%s names a person", key)
			}
		}
		return nil
	}))
}

func TestADamagedGameHarmsNoOther(t *testing.T) {
	c := newClub(t)
	c.sitDown("ann", "bob")
	c.sitDown("cat", "dan")
	c.must(c.Store.Update(store.Everything, func(tx store.Tx) error {
		return apptest.PutState(tx, games.ID{Server: c.server, Number: 1}, games.Step{}, []byte("{"))
	}))
	c.refused(c.try("ann: /dig-in unit:1"), "no fault of yours")
	c.do("cat: /dig-in unit:1 preview:false")
	c.news(1)
}
