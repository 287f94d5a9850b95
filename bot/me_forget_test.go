package bot

import (
	"slices"
	"strings"
	"testing"

	"umpire/app/apptest"
	"umpire/app/delivery"
	"umpire/app/games"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/store"
)

// holding lists the keys of the whole store whose key or decoded value has a word in it.
func (c *club) holding(word string) (keys []string) {
	c.must(c.Store.View(func(tx store.Reader) error {
		for key := range tx.Keys("") {
			value, err := apptest.Plain(tx, key)
			if err != nil {
				return err
			}
			if strings.Contains(strings.ToLower(key+string(value)), word) {
				keys = append(keys, key)
			}
		}
		return nil
	}))
	return keys
}

func TestAForgottenPersonIsNowhereInTheStore(t *testing.T) {
	skipIfShort(t)
	c := newClub(t)
	c.sitDown("zebedee", "bob")
	c.script("zebedee: /me settings direct-messages:true", "zebedee: /shoot unit:1 target:11",
		"zebedee: /undo reason:zebedee slipped", "bob: /undo",
		"zebedee: /ruling change:score side:red value:1 reason:zebedee earned it", "bob: /ruling change:score side:red value:1 reason:agreed",
		"zebedee: /game draw", "bob: /game draw",
		"zebedee: /game new opponent:cat", "cat: /game accept", "zebedee: /game substitute player:dan", "cat: /game substitute player:dan side:red")
	c.accepted(c.answer("dan", c.lastPost(), "Agree"))
	c.script("cat: /game substitute player:zebedee")
	invitation := c.lastPost()
	c.accepted(c.answer("zebedee", invitation, "Agree"))

	c.accepted(c.organising(c.request("zebedee: /league create name:Cup rounds:3")))
	c.script("zebedee: /league join", "bob: /league join", "eve: /league join", "fay: /league join")
	c.accepted(c.organising(c.request("zebedee: /league start")))
	c.script("zebedee: /league report result:win", "zebedee: /game new")

	// On another server there is a game in play, with secrets, a draft and posts that cannot be sent.
	c.server = "elsewhere"
	usual := library.Ruleset("").Standing[1]
	c.script("zebedee: /game new opponent:bob", "bob: /game accept", "zebedee: /standing scope:all order:"+string(usual.Kind)+" set:"+usual.Values[1])
	c.faults[c.firstGame().Thread] = &delivery.Fault{Kind: delivery.Forbidden, Why: "locked"}
	c.script("zebedee: /game draw reason:zebedee is tired")
	c.do("zebedee: /prisoner at:auto")
	c.server = "club"
	for kind, file := range map[string]string{
		"force": "name: Zebedee's Lads\nrules: edge\nunits: [{models: [{type: Rabble Trooper, count: 5}]}]",
		"map":   "name: Zebedee's Yard\ntable: [48, 48]\nterrain: []",
	} {
		request := c.request("zebedee: /" + kind + " import")
		request.Files, request.Scripted = map[chat.OptionName]chat.Attachment{"file": withPosition(request, file).Files["position"]}, true
		c.accepted(c.send(request))
	}

	question := c.do("zebedee: /me forget")
	stages := c.holding(`"stage"`)
	if len(c.holding("zebedee")) == 0 {
		t.Fatal("the question alone did it")
	}
	c.accepted(c.send(c.pressing("zebedee", question.Message, "Forget me")))
	if left := c.holding("zebedee"); left != nil {
		t.Errorf("still in %v", left)
	}
	if kept := c.holding(`"stage"`); slices.ContainsFunc(stages, func(key string) bool { return !slices.Contains(kept, key) }) {
		t.Errorf("of the games %v, %v are kept", stages, kept)
	}
	c.reads(c.do("bob: /game log game:1").Text, "Red v bob", "score goes from 0 to 1")
	c.reads(c.do("bob: /league pairings").Text, "Player 1", "reported, not yet confirmed")
	c.refused(c.answer("dan", invitation, "Agree"), "has been answered")
	if c.server = "elsewhere"; c.firstGame().Result.By != games.Forfeited {
		t.Error("the game with no order played was not forfeited")
	}
}
