package e2e

import (
	"slices"
	"testing"

	"umpire/bot/chat"
	"umpire/bot/discordtest"
	"umpire/engine/game"
	"umpire/engine/notation"
)

// walkLabels sends every label offered for a line's last option, and wants the answer that its value gets.
// Undo, if given, is typed after each, for a command that changes something. It gives how many were offered.
func (c *club) walkLabels(who *discordtest.Person, in *discordtest.Channel, line string, undo ...string) int {
	c.t.Helper()
	answer := func(typed string) string {
		reply := c.run(who, in, line+typed).Text()
		for _, line := range undo {
			c.run(who, in, line)
		}
		return reply
	}
	items := c.suggest(who, in, line)
	for _, item := range items {
		if item.Label == item.Value {
			continue
		}
		if want, got := answer(item.Value), answer(item.Label); got != want {
			c.t.Errorf("%s%s was answered:\n%s\nbut the value %q:\n%s", line, item.Label, got, item.Value, want)
		}
	}
	return len(items)
}

func (c *club) walkOffered(who *discordtest.Person, in *discordtest.Channel, line string, undo ...string) {
	c.t.Helper()
	if c.walkLabels(who, in, line, undo...) == 0 {
		c.t.Errorf("nothing is offered for %s", line)
	}
}

// walkOrders walks every option of each kind of order that is open, with the unit given by its label.
func (d duel) walkOrders(walked map[game.Verb]int) {
	acting, _ := d.toAct()
	now := d.now()
	for _, choice := range now.Table.Choices(now.ToAct) {
		verb := choice.Order.Verb
		if _, done := walked[verb]; done || isSecretVerb(verb) {
			continue
		}
		walked[verb] = 0
		at := slices.IndexFunc(d.Bot.Chat.Commands(), func(c chat.Command) bool { return string(c.Name) == string(verb) })
		given := notation.Options(now.Table.View(now.ToAct), choice.Order)
		if given["unit"] != "" {
			given["unit"] = d.suggest(acting, d.thread, "/"+string(verb)+" unit:")[0].Label
		}
		for _, o := range d.Bot.Chat.Commands()[at].Options {
			line := "/" + string(verb)
			for name, value := range given {
				if name != string(o.Name) && value != "" {
					line += " " + name + ":" + value
				}
			}
			if o.Suggested {
				walked[verb] += d.walkLabels(acting, d.thread, line+" "+string(o.Name)+":")
			}
		}
	}
}

// isSecretVerb reports whether an order takes effect with no preview.
func isSecretVerb(verb game.Verb) bool { return verb == game.Vanish || verb == game.SetStanding }

func TestEveryLabelOfAnOrderIsAccepted(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays whole games")
	}
	d := newClub(t).duel("")
	walked := map[game.Verb]int{}
	for d.now().ToAct != game.Nobody && walked[game.Shoot] == 0 {
		d.walkOrders(walked)
		d.playOrder()
	}
	if walked[game.Deploy] == 0 || walked[game.Move] == 0 || walked[game.Shoot] == 0 {
		t.Errorf("labels walked: %v", walked)
	}
}

func TestEveryLabelInAGameIsAccepted(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a whole game")
	}
	d := newClub(t).duel("")
	d.playToTurn(1)
	acting, waiting := d.toAct()
	for _, line := range []string{
		"/help topic:", "/rules topic:", "/rules rules:classic topic:", "/unit unit:", "/board show:reach unit:", "/board focus:",
		"/measure from:A1 to:", "/measure to:A1 from:", "/odds unit:1 target:", "/odds target:1 unit:",
	} {
		d.walkOffered(acting, d.thread, line)
	}
	d.walkOffered(acting, d.thread, "/standing order:")
	d.walkOffered(acting, d.thread, "/standing unit:")
	d.walkOffered(waiting, d.thread, "/queue add order:hold unit:", "/queue clear")
}

func TestEveryLabelOfAForceOrAMapIsAccepted(t *testing.T) {
	skipIfShort(t)
	c := newClub(t)
	ann := c.server.AddPerson("Ann")
	c.walkOffered(ann, c.channel, "/game new force:")
	c.walkOffered(ann, c.channel, "/game new map:")
	c.run(ann, c.channel, "/game new")
	bea := c.server.AddPerson("Bea")
	force := c.suggest(bea, c.channel, "/game accept force:")[0]
	c.run(bea, c.channel, "/game accept force:"+force.Label)
	c.says(c.channel.Threads()[0].Messages()[0], "Bea", force.Value)
}

func TestEveryLabelInALeagueIsAccepted(t *testing.T) {
	skipIfShort(t)
	c := newLeagueClub(t)
	first := c.suggest(c.organiser, c.channel, "/league create name:Winter maps:")[0].Label
	both := c.suggest(c.organiser, c.channel, "/league create name:Winter maps:"+first+";")[0].Label
	c.found("Winter maps:"+both, "Ann", "Bea")
	c.walkOffered(c.member("Ann"), c.channel, "/league join force:")
	c.do(c.organiser, "/league start", "")
	c.walkOffered(c.member("Ann"), c.channel, "/league dispute match:")
}
