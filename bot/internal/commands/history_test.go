package commands

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"image/gif"
	"strings"
	"testing"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/notation"
)

// suggested gives a line that the side to act could type.
func (c *club) suggested() string {
	m := c.firstGame()
	order, err := m.Table.Suggest(engine.Random, uint64(m.Head.Number))
	c.must(err)
	return m.Players.Of(m.ToAct).Name + ": " + notation.Format(m.view(m.ToAct), order)
}

func TestAGameCanBeReadWatchedAndVerified(t *testing.T) {
	c := newClub(t)
	c.sitDown("ann", "bob")
	c.refused(c.try("ann: /game replay"), "Nothing has moved")
	c.script("ann: /shoot unit:1 target:11", "ann: /undo", "bob: /undo", "bob: /vanish unit:13")
	c.refused(c.try("ann: /game export as:json"), "waits until the game is over")
	position := c.do("ann: /game export").Files[0].Data
	c.must(engine.CheckSetup(game.Setup{Position: position}))
	const orders = 20
	for range orders {
		c.script(c.suggested())
	}
	c.script("bob: /game resign")

	m, last := c.firstGame(), c.lastPost()
	c.reads(last.Text, "beats", "Red's dice were", "Blue's dice were", hex.EncodeToString(m.Secret[:]))
	film, err := gif.DecodeAll(bytes.NewReader(last.Files[1].Data))
	c.must(err)
	if len(film.Image) != orders+2 || !bytes.Equal(c.do("ann: /game replay").Files[0].Data, last.Files[1].Data) {
		t.Errorf("the replay has %d frames, want the start, each order in force and the result, both times", len(film.Image))
	}

	data := c.do("bob: /game export").Files[0].Data
	found, err := engine.Verify(bytes.NewReader(data))
	if err != nil || found.Dice == 0 || found.Entries != int(m.Head.Number)+1 || found.Commitment != m.Secret.Commitment() {
		t.Errorf("verifying gave %+v, %v", found, err)
	}
	var export game.Export
	c.must(json.Unmarshal(data, &export))
	if !export.Entries[1].TakenBack || export.Winner != game.RedWins || bytes.Contains(data, []byte("bob")) || bytes.Contains(data, []byte(`"secret": true`)) {
		t.Errorf("the export is %s", data)
	}

	var pages string
	for page := c.do("ann: /game log"); ; page = c.accepted(c.send(c.pressing("ann", page.Message, "Earlier"))) {
		if pages += page.Text.String(); strings.Contains(page.Text.String(), "page 1 of") {
			break
		}
	}
	file := chat.Plain(string(c.do("ann: /game log file:true").Files[0].Data))
	for n := 1; n <= int(m.Head.Number); n++ {
		c.reads(chat.Plain(pages), fmt.Sprintf("#%d ", n))
		c.reads(file, fmt.Sprintf("\n#%d ", n))
	}
	c.refused(c.try("cat: /game log game:1"), "Only an organiser")
	c.refused(c.try("ann: /game log game:2"), "no such game")
}

func TestLuckCountsOnlyDiceInForceThatCanPassOrFail(t *testing.T) {
	entry := func(rolls ...game.Roll) records.Entry { return records.Entry{Events: []game.Event{{Rolls: rolls}}} }
	got := tellLuck(luckOf(history{
		{Entry: entry(
			game.Roll{Side: game.Red, Need: 5, Faces: []game.Face{6, 6, 5, 5, 6, 1}},
			game.Roll{Side: game.Blue, Need: 4, Faces: []game.Face{1, 4, 3}},
			game.Roll{Side: game.Blue, Faces: []game.Face{6, 6}},
			game.Roll{Need: 3, Faces: []game.Face{6}},
		)},
		{Entry: entry(game.Roll{Side: game.Red, Need: 2, Faces: []game.Face{1, 1}}), takenBack: true},
	})).String()
	const want = "Red's dice were very lucky: 5 of 6 succeeded, against 2.0 expected.\nBlue's dice were about average: 1 of 3 succeeded, against 1.5 expected."
	if got != want {
		t.Error(got)
	}
}
