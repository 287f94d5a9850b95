package engine

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/internal/names"
)

// MaxExport is the size in bytes of the largest export that Verify reads.
const MaxExport = 8 << 20

// diceRecord is the part of a game.Export that fixes its dice. Entries are read
// one at a time, and a bad one stops the reading.
type diceRecord struct {
	Format     int               `json:"format"`
	Commitment string            `json:"commitment"`
	Secret     string            `json:"secret"`
	Entries    []json.RawMessage `json:"entries"`
}

type diceEntry struct {
	Number  uint64 `json:"number"`
	Release string `json:"release"`
	Loaded  bool   `json:"loaded"`
	Events  []struct {
		Text  string      `json:"text"`
		Rolls []game.Roll `json:"rolls"`
	} `json:"events"`
}

// Verify reads a game.Export as JSON, checks its secret against its commitment
// and recomputes every die. The error names the first thing that does not match.
func Verify(export io.Reader) (game.Verified, error) {
	record, err := readExport(export)
	if err != nil {
		return game.Verified{}, err
	}
	raw, err := hex.DecodeString(record.Secret)
	if err != nil || len(raw) != len(Secret{}) {
		return game.Verified{}, errors.New("the secret is not 64 hexadecimal digits")
	}
	secret := Secret(raw)
	found := game.Verified{Commitment: secret.Commitment(), Entries: len(record.Entries)}
	if !strings.EqualFold(found.Commitment, record.Commitment) {
		return game.Verified{}, fmt.Errorf("the secret or the commitment was altered: the secret's SHA-256 is %s", found.Commitment)
	}
	for number, data := range record.Entries {
		count, err := secret.checkEntry(uint64(number), data)
		if err != nil {
			return game.Verified{}, fmt.Errorf("entry %d: %w", number, err)
		}
		found.Dice += count
	}
	return found, nil
}

func readExport(export io.Reader) (record diceRecord, err error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(export, unicode.BOMOverride(transform.Nop)), MaxExport+1))
	if err != nil {
		return record, err
	}
	if len(data) > MaxExport {
		return record, fmt.Errorf("it is larger than %d MB, which no exported game is", MaxExport>>20)
	}
	const advice = "use the JSON file that /game export gives for a finished game"
	switch err := json.Unmarshal(data, &record); {
	case err != nil:
		return record, fmt.Errorf("it is not an exported game (%w): %s", err, advice)
	case record.Format > game.ExportFormat:
		return record, fmt.Errorf("it has format %d, and this Umpire reads format %d: upgrade Umpire", record.Format, game.ExportFormat)
	case record.Format < 1 || len(record.Entries) == 0:
		return record, errors.New("it is not an exported game, having no format or no entries: " + advice)
	}
	return record, nil
}

// checkEntry gives the number of dice in an entry, if they are the ones that the secret fixes.
func (s Secret) checkEntry(number uint64, data json.RawMessage) (count int, err error) {
	var entry diceEntry
	if err := json.Unmarshal(data, &entry); err != nil {
		return 0, fmt.Errorf("it cannot be read: %w", err)
	}
	if entry.Number != number {
		return 0, fmt.Errorf("it is missing or out of order, and entry %d is in its place", entry.Number)
	}
	roller := dice.NewRoller(s.Entropy(number, entry.Release))
	for _, event := range entry.Events {
		for _, roll := range event.Rolls {
			if entry.Loaded {
				return 0, errors.New("its dice were chosen with --dice, not rolled, so there is nothing to check")
			}
			for i, fair := range roller.Roll(game.Nobody, 0, len(roll.Faces)) {
				if count++; roll.Faces[i] != fair {
					return 0, fmt.Errorf("die %d was altered: it shows %d, and the secret gives %d, in %s", count, roll.Faces[i], fair, names.Quote(event.Text))
				}
			}
		}
	}
	return count, nil
}
