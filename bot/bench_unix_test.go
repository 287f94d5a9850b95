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

// BenchmarkWholeOrder plays whole standard games, whose last orders pay for their replays. A preview, which has a picture and odds of its own, is timed apart.
func BenchmarkWholeOrder(b *testing.B) {
	benchtest.EachRuleset(b, func(b *testing.B, rules game.RulesetID) {
		var orders, previews, baselines []time.Duration
		for b.Loop() {
			for _, setup := range benchtest.StandardGames(rules) {
				var boards []benchtest.Board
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
				// After each game, since a shared machine's speed drifts.
				baselines = append(baselines, benchtest.Baseline(b, boards))
			}
		}
		baseline := benchtest.Mean(baselines)
		benchtest.Compare(b, "order", benchtest.Mean(orders), baseline)
		benchtest.Compare(b, "preview", benchtest.Mean(previews), baseline)
		b.ReportMetric(float64(len(orders)), "orders")
	})
}

// scale is how much there is of everything that an order's cost could grow with.
type scale struct {
	unitsASide, terrain, entries, games int
	// markers are a mission's, with a line of scoring for each. leagues are on the game's server.
	markers, leagues int
}

// BenchmarkTenTimes gives the same order in a usual game and in one with ten times
// as much of one thing, by turns, and reports how many times more it costs.
func BenchmarkTenTimes(b *testing.B) {
	benchtest.EachRuleset(b, func(b *testing.B, rules game.RulesetID) {
		plain := scale{3, 12, 300, 1000, 0, 0}
		usual := map[scale]drill{}
		for _, c := range []struct {
			name     string
			from, to scale
		}{
			{"models", plain, scale{30, 12, 300, 1000, 0, 0}}, {"terrain", plain, scale{3, 120, 300, 1000, 0, 0}},
			{"log", plain, scale{3, 12, 3000, 1000, 0, 0}}, {"games", plain, scale{3, 12, 300, 10_000, 0, 0}},
			{"mission", scale{3, 12, 300, 1000, 1, 0}, scale{3, 12, 300, 1000, 10, 0}},
			{"leagues", scale{3, 12, 300, 1000, 0, 1}, scale{3, 12, 300, 1000, 0, 10}},
		} {
			if _, made := usual[c.from]; !made {
				usual[c.from] = newDrill(b, rules, c.from)
			}
			b.Run(c.name, func(b *testing.B) {
				const rounds = 40
				usual, large := usual[c.from], newDrill(b, rules, c.to)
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
	for n := range s.leagues {
		d.openLeague(fmt.Sprint("Cup", n), 8)
	}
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
	fmt.Fprintf(&file, "rules: %s\nmission: %s\ntable: [72, 48]\nterrain:\n", rules, s.mission())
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

func (s scale) mission() string {
	if s.markers == 0 {
		return "none"
	}
	var markers, scoring []string
	for i := range s.markers {
		markers = append(markers, fmt.Sprintf("{id: %c, at: [%d, 36]}", 'A'+i, 6+6*i))
		scoring = append(scoring, fmt.Sprintf("{for: marker, id: %c}", 'A'+i))
	}
	return fmt.Sprintf("{name: Drill, markers: [%s], scoring: [%s]}", strings.Join(markers, ", "), strings.Join(scoring, ", "))
}

// openLeague signs up players p0, p1 and so on.
func (c *club) openLeague(name string, players int) {
	c.organise("/league create rounds:3 name:" + name)
	for n := range players {
		c.do(fmt.Sprintf("p%d: /league join league:%s", n, name))
	}
}

// BenchmarkTenTimesALeague gives an order in each of some league games, and then ends each, in leagues of two sizes.
func BenchmarkTenTimesALeague(b *testing.B) {
	const measured = 8
	var orders, results [2]time.Duration
	for b.Loop() {
		for i, players := range []int{24, 240} {
			c := bout{newClub(b)}
			c.openLeague("Cup", players)
			c.organise("/league start")
			for number := 1; number <= measured; number++ {
				m, err := c.load(games.ID{Server: c.server, Number: number})
				c.must(err)
				name := m.Players.Of(m.ToAct).Name
				orders[i] += c.cost(name + ": /prisoner at:auto preview:false")
				resign := c.pressing(name, c.do(name+": /game resign").Message, "Resign")
				results[i] += benchtest.CPU(func() { c.accepted(c.send(resign)) })
			}
		}
	}
	benchtest.Report(b, "usual-result", results[0]/time.Duration(measured*b.N))
	b.ReportMetric(float64(orders[1])/float64(orders[0]), "times-whole-order")
	b.ReportMetric(float64(results[1])/float64(results[0]), "times-result")
}
