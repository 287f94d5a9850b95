package bot

import (
	"fmt"
	"strings"
	"testing"

	"umpire/app/leagues"
	"umpire/app/library"
	"umpire/app/records"
	"umpire/bot/chat"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/store"
)

func (c *club) offers(line string, focused chat.OptionName) chat.Text {
	request := c.request(line)
	request.Focused = focused
	var values []string
	for _, s := range c.Suggest(c.t.Context(), request) {
		values = append(values, s.Value)
	}
	return chat.Plain(strings.Join(values, "|"))
}

func forceNames(size game.Size) (list []string) {
	for _, force := range library.ReadyMadeForces(game.Setup{Size: size}) {
		list = append(list, force.Name)
	}
	return list
}

func (c *club) editLeague(edit func(*leagues.Heading)) (l leagues.Heading) {
	c.must(c.Store.Update(store.Everything, func(tx store.Tx) (err error) {
		l, err = records.Table[leagues.Heading]("league").Edit(tx, leagues.ID{Server: c.server, Number: 1}.Key(), edit)
		return err
	}))
	return l
}

func TestAGameIsLabelledAndOfferedAtTheSizeThatIsPlayed(t *testing.T) {
	standard := forceNames(game.Standard)
	sizes := map[string]game.Size{"": game.Quick, "force:" + standard[0]: game.Standard}
	for _, m := range engine.Catalogue().Maps {
		sizes["map:"+m.Name] = m.Size
	}
	c := newClub(t)
	for options, size := range sizes {
		c.posts = nil
		c.do("ann: /game new opponent:bob " + options)
		c.postsWith(fmt.Sprintf("(edge, %s)", size), 1)
		if got, want := c.offers("bob: /game accept", "force").String(), strings.Join(forceNames(size), "|"); got != want {
			t.Errorf("%s: bob is offered %s, want %s", options, got, want)
		}
	}
	if got := c.offers("ann: /game new map:Railhead", "force").String(); got != strings.Join(standard, "|") {
		t.Errorf("Railhead is offered with %s", got)
	}
	c.reads(c.offers("ann: /game new", "map"), "Railhead", "Millbrook")
	for line, focused := range map[string]chat.OptionName{
		"/game new size:standard": "map", "/game new force:" + standard[0]: "map", "/league create maps:Railhead;": "maps",
	} {
		if got := c.offers("ann: "+line, focused).String(); !strings.Contains(got, "Railhead") || strings.Contains(got, "Millbrook") {
			t.Errorf("%s offers %s", line, got)
		}
	}
}

func TestALeagueHasOneSize(t *testing.T) {
	c := newClub(t)
	c.refused(c.byOlive("/league create name:Y maps:Railhead;Millbrook"), "Railhead is a standard map and Millbrook is a quick one")
	c.refused(c.byOlive("/league create name:Y maps:Railhead size:quick"), "Railhead is a standard map, but you gave size:quick")
	c.reads(c.organise("/league create name:Y maps:random;rail").Text, "Size: standard")
	if size := c.editLeague(func(*leagues.Heading) {}).Setup.Size; size != game.Standard {
		t.Errorf("the stored size is %q", size)
	}
	c.refused(c.try("ann: /league join force:Dock Rats"), "no standard edge force")
	c.reads(c.do("ann: /league list").Text, "(edge, standard)")

	c.organise("/league create name:Plain")
	c.refused(c.try("ann: /league join league:Plain force:"+forceNames(game.Standard)[0]), "no quick edge force")
}
