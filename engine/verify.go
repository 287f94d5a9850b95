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
	Format     int                `json:"format"`
	Commitment string             `json:"commitment"`
	Secret     string             `json:"secret"`
	Later      []game.LaterSecret `json:"later_secrets"`
	Entries    []json.RawMessage  `json:"entries"`
}

type diceEntry struct {
	Number    uint64 `json:"number"`
	DiceNonce string `json:"release"`
	Loaded    bool   `json:"loaded"`
	Events    []struct {
		Text  string      `json:"text"`
		Rolls []game.Roll `json:"rolls"`
	} `json:"events"`
}

// Verify reads a game.Export as JSON, checks each secret against its commitment
// and recomputes every die. The error names the first thing that does not match.
func Verify(export io.Reader) (game.Verified, error) {
	record, err := readExport(export)
	if err != nil {
		return game.Verified{}, err
	}
	secret, err := checkSecret(record.Secret, record.Commitment)
	if err != nil {
		return game.Verified{}, err
	}
	takesOver, err := laterSecrets(record)
	if err != nil {
		return game.Verified{}, err
	}
	found := game.Verified{Commitment: secret.Commitment(), Entries: len(record.Entries), Later: record.Later}
	for number, data := range record.Entries {
		if later, changes := takesOver[uint64(number)]; changes {
			secret = later
		}
		count, err := secret.checkEntry(uint64(number), data)
		if err != nil {
			return game.Verified{}, fmt.Errorf("entry %d: %w", number, err)
		}
		found.Dice += count
	}
	return found, nil
}

func checkSecret(digits, commitment string) (Secret, error) {
	raw, err := hex.DecodeString(digits)
	if err != nil || len(raw) != len(Secret{}) {
		return Secret{}, errors.New("the secret is not 64 hexadecimal digits")
	}
	if found := Secret(raw).Commitment(); !strings.EqualFold(found, commitment) {
		return Secret{}, fmt.Errorf("the secret or the commitment was altered: the secret's SHA-256 is %s", found)
	}
	return Secret(raw), nil
}

// laterSecrets gives each by its first entry. Of two with the same, the earlier rolled nothing.
func laterSecrets(record diceRecord) (map[uint64]Secret, error) {
	secrets, earliest := map[uint64]Secret{}, uint64(1)
	for _, later := range record.Later {
		secret, err := checkSecret(later.Secret, later.Commitment)
		if err != nil {
			return nil, fmt.Errorf("from entry %d: %w", later.From, err)
		}
		if later.From < earliest || later.From > uint64(len(record.Entries)) {
			return nil, fmt.Errorf("a later secret cannot start at entry %d", later.From)
		}
		secrets[later.From], earliest = secret, later.From
	}
	return secrets, nil
}

// ErrNotExport says that a file is something other than an exported game.
var ErrNotExport = errors.New("it is not an exported game")

func readExport(export io.Reader) (record diceRecord, err error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(export, unicode.BOMOverride(transform.Nop)), MaxExport+1))
	if err != nil {
		return record, err
	}
	if len(data) > MaxExport {
		return record, fmt.Errorf("it is larger than %d MB, which no exported game is", MaxExport>>20)
	}
	switch err := json.Unmarshal(data, &record); {
	case err != nil:
		return record, fmt.Errorf("%w (%w)", ErrNotExport, err)
	case record.Format > game.ExportFormat:
		return record, fmt.Errorf("it has format %d, and this Umpire reads format %d: upgrade Umpire", record.Format, game.ExportFormat)
	case record.Format < 1 || len(record.Entries) == 0:
		return record, fmt.Errorf("%w, having no format or no entries", ErrNotExport)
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
	roller := dice.NewRoller(s.Entropy(number, entry.DiceNonce))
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
