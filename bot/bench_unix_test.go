//go:build unix

package bot

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"umpire/app/apptest"
	"umpire/app/games"
	"umpire/app/records"
	"umpire/bot/chat"
	"umpire/bot/internal/show"
	"umpire/engine"
	"umpire/engine/benchtest"
	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/store"
)

// bout is a club with one game in play, between ann as Red and bob as Blue.
type bout struct{ *club }

func newBout(b *testing.B, options string, files map[chat.OptionName]chat.Attachment) bout {
	c := newClub(b)
	challenge := c.request("ann: /game new opponent:bob " + options)
	challenge.Files = files
	c.accepted(c.send(challenge))
	c.do("bob: /game accept")
	return bout{c}
}

func (c bout) now() apptest.Game {
	m, err := c.load(games.ID{Server: c.server, Number: 1})
	c.must(err)
	return m
}

// cost gives the processor time from a line of text to its stored order and its drawn post.
func (c bout) cost(line string) time.Duration {
	c.posts = nil
	return benchtest.CPU(func() { c.do(line) })
}

// BenchmarkWholeOrder plays whole standard games. A preview, which has a picture and odds of its own, is timed apart.
func BenchmarkWholeOrder(b *testing.B) {
	benchtest.EachRuleset(b, func(b *testing.B, rules game.RulesetID) {
		var boards []benchtest.Board
		var orders, previews []time.Duration
		for b.Loop() {
			for _, setup := range benchtest.StandardGames(rules) {
				c := newBout(b, fmt.Sprintf("rules:%s size:%s map:%s", rules, setup.Size, setup.Map), nil)
				for m := c.now(); m.Stage == games.Playing; {
					order, err := m.Table.Suggest(game.Easy, uint64(len(orders)))
					c.must(err)
					line := m.Players.Of(m.ToAct).Name + ": " + notation.Format(m.Table.View(m.ToAct), order)
					previews = append(previews, c.cost(line+" preview:true"))
					orders = append(orders, c.cost(line+" preview:false"))
					m = c.now()
					entry, err := records.Read(c.Store, func(tx store.Reader) (games.Entry, error) { return apptest.Log.Get(tx, apptest.At(m.ID, m.Head)) })
					c.must(err)
					scene := show.SceneAfter(m.Table.View(game.Nobody), entry.Events)
					boards = append(boards, benchtest.Board{View: scene.View, Marks: scene.Marks, Caption: scene.Caption})
				}
			}
		}
		benchtest.Compare(b, "order", benchtest.Mean(orders), benchtest.Baseline(b, boards))
		benchtest.Report(b, "preview", benchtest.Mean(previews))
		b.ReportMetric(float64(len(orders)), "orders")
	})
}

// scale is how much there is of everything that an order's cost could grow with.
type scale struct{ unitsASide, terrain, entries, games int }

// BenchmarkTenTimes gives the same order in a usual game and in one with ten times
// as much of one thing, by turns, and reports how many times more it costs.
func BenchmarkTenTimes(b *testing.B) {
	benchtest.EachRuleset(b, func(b *testing.B, rules game.RulesetID) {
		usual := newDrill(b, rules, scale{3, 12, 300, 1000})
		for _, c := range []struct {
			name string
			scale
		}{
			{"models", scale{30, 12, 300, 1000}}, {"terrain", scale{3, 120, 300, 1000}},
			{"log", scale{3, 12, 3000, 1000}}, {"games", scale{3, 12, 300, 10_000}},
		} {
			b.Run(c.name, func(b *testing.B) {
				const rounds = 40
				large := newDrill(b, rules, c.scale)
				var orders, applied [2]time.Duration
				for b.Loop() {
					for i := range 2 * rounds {
						order, apply := []drill{usual, large}[i%2].run()
						orders[i%2] += order
						applied[i%2] += apply
					}
				}
				benchtest.Report(b, "usual", orders[0]/time.Duration(rounds*b.N))
				b.ReportMetric(float64(orders[1])/float64(orders[0]), "times-whole-order")
				b.ReportMetric(float64(applied[1])/float64(applied[0]), "times-rules")
			})
		}
	})
}

// drill is a game in which one order is given again and again.
type drill struct {
	bout
	start apptest.Game
	saved []byte
}

var drillOrder = map[string]string{"unit": "1", "to": "4 north", "shoot": "101"}

func newDrill(b *testing.B, rules game.RulesetID, s scale) drill {
	read := func(context.Context, int64) ([]byte, error) { return s.position(rules), nil }
	d := drill{bout: newBout(b, "", map[chat.OptionName]chat.Attachment{"position": {Read: read}})}
	d.start = d.now()
	var err error
	d.saved, err = d.start.Table.Save()
	d.must(err)
	d.must(d.Store.Update(store.Everything, func(tx store.Tx) error {
		for number := 2; number <= s.games; number++ {
			other := apptest.Heading{Heading: d.start.Heading}
			other.ID.Number = number
			d.must(apptest.Headings.Put(tx, other.ID.Key(), other))
			d.must(apptest.PutState(tx, other.ID, other.Head, d.saved))
		}
		for range s.entries {
			d.must(d.rewind(tx))
		}
		return nil
	}))
	d.run()
	return d
}

// rewind adds an entry that puts the table back as it began.
func (d drill) rewind(tx store.Tx) error {
	id := d.start.ID
	g, err := apptest.Headings.Edit(tx, id.Key(), func(g *apptest.Heading) {
		g.Head, g.ToAct = games.Step{Number: g.Head.Number + 1}, d.start.ToAct
		g.LastActed.Blue = g.Head.Number
	})
	d.must(err)
	d.must(apptest.Log.Put(tx, apptest.At(id, g.Head), games.Entry{Step: g.Head}))
	return apptest.PutState(tx, id, g.Head, d.saved)
}

// run times the whole order, and then its rules alone.
func (d drill) run() (whole, rules time.Duration) {
	view := d.start.Table.View(game.Red)
	order, err := notation.Order(view, game.Move, drillOrder)
	d.must(err)
	whole = d.cost("ann: " + notation.Format(view, order) + " preview:false")
	d.must(d.Store.Update(store.Everything, d.rewind))
	table, err := engine.Open(d.saved)
	d.must(err)
	rules = benchtest.CPU(func() { _, _, err = table.Apply(game.Red, order, game.Entropy{}) })
	d.must(err)
	return whole, rules
}

// position has units of ten in ranks that face each other, with small pieces of terrain behind and between them.
func (s scale) position(rules game.RulesetID) []byte {
	trooper := map[game.RulesetID]string{"edge": "type: Rabble, weapons: [Slug Rifle]", "classic": "type: Regular, weapons: [Rifle]"}[rules]
	var file strings.Builder
	fmt.Fprintf(&file, "rules: %s\nmission: none\ntable: [72, 48]\nterrain:\n", rules)
	for i := range s.terrain {
		x, y := 8+i%12*5, []int{22, 24, 26, 1, 3, 5, 41, 43, 45, 20}[i/12]
		fmt.Fprintf(&file, "- {polygon: [[%d, %d], [%d, %[2]d], [%[3]d, %d], [%[1]d, %[4]d]], traits: [%s]}\n", x, y, x+3, y+1, []string{"cover", "impassable"}[i%2])
	}
	file.WriteString("units:\n")
	for i := range 2 * s.unitsASide {
		n := i / 2
		side, id, y := game.Red, 1+n, 17-n/10*4
		if i%2 == 1 {
			side, id, y = game.Blue, 101+n, 29+n/10*4
		}
		fmt.Fprintf(&file, "- {id: %d, side: %s, models: [{%s, at: [", id, side, trooper)
		for model := range 10 {
			fmt.Fprintf(&file, "[%.1f, %.1f], ", float64(1+n%10*7)+float64(model%5)*1.2, float64(y)+float64(model/5)*1.2)
		}
		file.WriteString("]}]}\n")
	}
	return []byte(file.String())
}
