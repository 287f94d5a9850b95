package commands

import (
	"fmt"
	"testing"

	"umpire/bot/internal/records"
	"umpire/store"
)

// BenchmarkOrder times an order from its text to its drawn post, beside other
// games and after a long log. Neither should change it.
func BenchmarkOrder(b *testing.B) {
	for _, crowd := range []int{0, 10_000} {
		b.Run(fmt.Sprint(crowd, " games and entries"), func(b *testing.B) {
			c := newClub(b)
			c.sitDown("ann", "bob")
			m, err := c.load(records.GameID{Server: c.server, Number: 1})
			c.must(err)
			saved, err := m.Table.Save()
			c.must(err)
			// Each entry puts the table back as it began, so that the same order can be given again.
			rewind := func(tx *store.Tx) error {
				g, err := records.Games.Edit(tx, m.ID.Key(), func(g *records.Game) {
					g.Head, g.ToAct = g.Head.Next(false), m.ToAct
					g.LastActed.Blue = g.Head.Number
				})
				c.must(err)
				c.must(records.Log.Put(tx, m.ID.At(g.Head), records.Entry{Step: g.Head}))
				return records.PutState(tx, m.ID, g.Head, saved)
			}
			for i := range crowd {
				c.must(c.Store.Update(func(tx *store.Tx) error {
					c.must(records.Games.Put(tx, records.GameID{Server: c.server, Number: 2 + i}.Key(), m.Game))
					return rewind(tx)
				}))
			}
			for b.Loop() {
				c.do("ann: /shoot unit:1 target:11 preview:false")
				b.StopTimer()
				c.news(1)
				c.must(c.Store.Update(rewind))
				b.StartTimer()
			}
		})
	}
}
