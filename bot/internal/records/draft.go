package records

import (
	"slices"

	"umpire/engine/game"
	"umpire/store"
)

// Each side has its own drafts, so that their numbers tell the other nothing.
const drafts Table[[]Draft] = "drafts"

// keptDrafts is how many of a side's latest private messages have live buttons.
const keptDrafts = 10

// Draft holds the orders behind the buttons of one private message, which are
// too long to travel in the buttons themselves.
type Draft struct {
	Number int          `json:"number"`
	Orders []game.Order `json:"orders"`
	// Spent lists the indexes of the orders that have been played.
	Spent []int `json:"spent,omitempty"`
	// Trail is the questions that led from Play to the message, and Next those that its answers lead to.
	Trail []Question `json:"trail,omitempty"`
	Next  []Question `json:"next,omitempty"`
}

// AddDraft keeps a draft, and gives its number.
func AddDraft(tx *store.Tx, id GameID, side game.Side, draft Draft) (number int, err error) {
	_, err = drafts.Edit(tx, id.For(side), func(kept *[]Draft) {
		if n := len(*kept); n > 0 {
			number = (*kept)[n-1].Number + 1
		}
		draft.Number = number
		*kept = append((*kept)[max(0, len(*kept)+1-keptDrafts):], draft)
	})
	return number, err
}

// FindDraft gives a draft. One that is no longer kept has no orders.
func FindDraft(tx *store.Tx, id GameID, side game.Side, number int) (Draft, error) {
	kept, _, err := drafts.Find(tx, id.For(side))
	if i := slices.IndexFunc(kept, func(d Draft) bool { return d.Number == number }); i >= 0 {
		return kept[i], nil
	}
	return Draft{}, err
}

// SpendDraft notes that one of a draft's orders has been played.
func SpendDraft(tx *store.Tx, id GameID, side game.Side, number, index int) error {
	_, err := drafts.Edit(tx, id.For(side), func(kept *[]Draft) {
		for i, d := range *kept {
			if d.Number == number {
				(*kept)[i].Spent = append((*kept)[i].Spent, index)
			}
		}
	})
	return err
}

// DropDrafts forgets both sides' drafts.
func DropDrafts(tx *store.Tx, id GameID) error {
	for key := range drafts.Keys(tx, id.Key()) {
		if err := drafts.Delete(tx, key); err != nil {
			return err
		}
	}
	return nil
}
