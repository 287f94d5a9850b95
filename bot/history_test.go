package bot

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"image/gif"
	"strings"
	"testing"

	"umpire/bot/chat"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/engine/notation"
)

// suggested gives a line that the side to act could type.
func (c *club) suggested() string {
	m := c.firstGame()
	order, err := m.Table.Suggest(game.Random, uint64(m.Head.Number))
	c.must(err)
	return m.Players.Of(m.ToAct).Name + ": " + notation.Format(m.Table.View(m.ToAct), order)
}

func TestAGameCanBeReadWatchedAndVerified(t *testing.T) {
	skipIfShort(t)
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
