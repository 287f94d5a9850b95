package bot

import (
	"testing"

	"umpire/app/leagues"
	"umpire/app/library"
	"umpire/engine/game"
	"umpire/store"
)

func TestAGameThatCannotOpenIsAnnouncedAndCanBeMended(t *testing.T) {
	c := newClub(t)
	c.organise("/league create name:Cup", "/league add player:ann force:Dock Rats", "/league add player:bob")
	c.editLeague(func(l *leagues.Heading) { l.Setup.Size = game.Standard })
	c.organise("/league start")
	notice := c.postsWith("could not open the game of match 1", 1)[0]
	c.reads(notice.Text, "“Dock Rats” cannot be fielded", "/league join force", "/league report", "/league set-result")
	if len(notice.Ping) != 3 || notice.in != c.channel || len(c.threads) != 0 {
		t.Errorf("the notice in %s pings %v, and the threads are %v", notice.in, notice.Ping, c.threads)
	}
	c.reads(c.do("ann: /league join force:"+forceNames(game.Standard)[0]).Text, "try again to open the game of match 1")
	c.postsWith("could not open", 1)
	if len(c.threads) != 1 {
		t.Errorf("the threads are %v", c.threads)
	}
}

func TestAFaultOfUmpiresOwnInOpeningAGameIsAnnouncedToo(t *testing.T) {
	c := newClub(t)
	c.organise("/league create name:Cup maps:Millbrook", "/league add player:ann", "/league add player:bob")
	key := "league-map/" + string(leagues.ID{Server: c.server, Number: 1}.Key()+library.NameKey("Millbrook"))
	c.must(c.Store.Update(store.Everything, func(tx store.Tx) error { return tx.Put(key, []byte("{")) }))
	c.organise("/league start")
	c.reads(c.postsWith("could not open", 1)[0].Text, "whoever runs the bot")
	c.do("ann: /league report result:win")
	c.postsWith("could not open", 1)
}

func TestTheLastRoundTakesNoNewcomerOrNewForce(t *testing.T) {
	skipIfShort(t)
	c := newClub(t)
	c.organise("/league create name:Cup rounds:1", "/league add player:ann", "/league add player:bob",
		"/league add name:Cy", "/league add name:Di", "/league start")
	c.refused(c.try("eve: /league join"), "no round left to join")
	c.refused(c.byOlive("/league add name:Fay"), "no round left to join")
	c.refused(c.try("ann: /league join force:Dock Rats"), "no round left for another force")
	c.reads(c.do("cy: /league join force:Dock Rats").Text, "Cy is in Cup, with Dock Rats", "last round")
}
