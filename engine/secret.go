package engine

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"

	"umpire/engine/game"
)

// Secret fixes all of a game's dice.
type Secret [32]byte

// Commitment is the secret's SHA-256 in hex, which is posted at the start.
func (s Secret) Commitment() string {
	sum := sha256.Sum256(s[:])
	return hex.EncodeToString(sum[:])
}

// Entropy gives the dice of one order, from its number and the id of what released it.
// The recipe is fixed for ever: exported games are verified against it.
func (s Secret) Entropy(number uint64, nonce string) game.Entropy {
	return game.Entropy{Seed: sha256.Sum256(append(binary.BigEndian.AppendUint64(s[:], number), nonce...))}
}
