package records

import (
	"crypto/sha256"
	"encoding/hex"

	"umpire/bot/internal/chat"
	"umpire/engine/game"
)

// Offers is keyed by OfferKey. An offer lasts no longer than its challenge.
const Offers Table[Offer] = "offer"

// Offer is an acceptance with a force outside the challenge's terms, which awaits the challenger's word.
type Offer struct {
	Game     GameID    `json:"game"`
	By       Person    `json:"by"`
	Seat     game.Seat `json:"seat"`
	Declined bool      `json:"declined,omitempty"`
}

// OfferKey is the key of a person's offer for a game.
func OfferKey(id GameID, by chat.UserID) Key { return id.Key() + KeyOf(by) }

// OfferMark stands for who offers which force, so that a button agrees only to what was shown with it.
type OfferMark string

// Mark gives the offer's mark.
func (o Offer) Mark() OfferMark {
	sum := sha256.Sum256(append([]byte(string(o.By.ID)+"\n"), o.Seat.ForceFile...))
	return OfferMark(hex.EncodeToString(sum[:16]))
}
