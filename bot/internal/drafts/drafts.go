// Package drafts keeps the orders behind the buttons of private messages, which are too long to travel in the buttons themselves.
package drafts

import (
	"slices"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/records"
	"umpire/app/services"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/engine/game"
	"umpire/store"
)

// Each side has its own drafts, so that their numbers tell the other nothing.
const kept records.Table[[]Draft] = "drafts"

const keptDrafts = 10

// Draft is what one private message offers.
type Draft struct {
	Number int          `json:"number"`
	Orders []game.Order `json:"orders"`
	// Spent lists the indexes of the orders that have been played.
	Spent []int `json:"spent,omitempty"`
	// Trail is the questions that led from Play to the message, and Next those that its answers lead to.
	Trail []Question `json:"trail,omitempty"`
	Next  []Question `json:"next,omitempty"`
}

// Ref says where a draft is kept.
type Ref struct {
	game   int
	at     games.OrderNumber
	number int
}

// ID makes a button's id from an index. A menu gives none here: its values are indexes.
func (r Ref) ID(kind controls.Kind, index ...any) chat.ControlID {
	return kind.ID(append([]any{r.game, r.at, r.number}, index...)...)
}

func keyOf(g games.Seen) records.Key { return g.ID.Key() + records.KeyOf(g.Viewer()) }

// Keep stores a draft for a game's viewer.
func Keep(env *app.Env, g games.Seen, draft Draft) (Ref, error) {
	err := env.Change(g.ID.Server, func(tx store.Tx) error {
		_, err := kept.Edit(tx, keyOf(g), func(all *[]Draft) {
			if n := len(*all); n > 0 {
				draft.Number = (*all)[n-1].Number + 1
			}
			*all = append((*all)[max(0, len(*all)+1-keptDrafts):], draft)
		})
		return err
	})
	return Ref{g.ID.Number, g.Head.Number, draft.Number}, err
}

// Find gives a draft. One that is no longer kept has no orders.
func Find(env *app.Env, g games.Seen, number int) (Draft, error) {
	all, err := records.Read(env.Store, func(tx store.Reader) ([]Draft, error) { return kept.OrZero(tx, keyOf(g)) })
	if i := slices.IndexFunc(all, func(d Draft) bool { return d.Number == number }); i >= 0 {
		return all[i], nil
	}
	return Draft{}, err
}

// Spend notes that one of a draft's orders has been given.
func Spend(tx store.Tx, g games.Seen, number, index int) error {
	_, err := kept.Edit(tx, keyOf(g), func(all *[]Draft) {
		for i, d := range *all {
			if d.Number == number {
				(*all)[i].Spent = append((*all)[i].Spent, index)
			}
		}
	})
	return err
}

// Tidy has a game's drafts dropped whenever it moves on, or a name is taken out of it.
func Tidy(uses *services.Services) {
	drop := func(tx store.Tx, id games.ID) error { return kept.DeleteAll(tx, id.Key()) }
	uses.Games.Listen(func(tx store.Tx, ch games.Change) error { return drop(tx, ch.After.ID) })
	uses.Privacy.OnReword(drop)
}
