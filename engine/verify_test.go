package engine_test

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"umpire/engine"
	"umpire/engine/game"
)

// recipeDice were worked out from the recipe in the manual, for a secret of 1 and 31 zero
// bytes, entry 1 and the nonce "42". If they change, no old export verifies.
var recipeDice = []game.Face{4, 5, 5, 6, 5, 4, 1, 1, 4, 1}

func smallExport() game.Export {
	secret := engine.Secret{1}
	faces := append([]game.Face(nil), recipeDice...)
	return game.Export{
		Format: game.ExportFormat, Commitment: secret.Commitment(), Secret: hex.EncodeToString(secret[:]),
		Entries: []game.ExportEntry{{}, {Number: 1, DiceNonce: "42", Events: []game.Event{
			{Text: "To hit", Rolls: []game.Roll{{Faces: faces[:5]}}},
			{Text: "To wound", Rolls: []game.Roll{{Faces: faces[5:6]}, {Faces: faces[6:]}}},
		}}, {Number: 2}},
	}
}

func encoded(t testing.TB, export game.Export) []byte {
	data, err := json.MarshalIndent(export, "", " ")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestVerifyReadsAnExportHoweverItWasSaved(t *testing.T) {
	plain := encoded(t, smallExport())
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(plain)
	if err != nil {
		t.Fatal(err)
	}
	for _, data := range [][]byte{plain, wide, append([]byte("\ufeff"), plain...), bytes.ReplaceAll(plain, []byte("\n"), []byte("\r\n"))} {
		want := game.Verified{Commitment: engine.Secret{1}.Commitment(), Entries: 3, Dice: len(recipeDice)}
		if found, err := engine.Verify(bytes.NewReader(data)); err != nil || !reflect.DeepEqual(found, want) {
			t.Errorf("%.20q: got %+v, %v", data, found, err)
		}
	}
}

func TestVerifyNamesTheFirstAlteration(t *testing.T) {
	turn := func(face *game.Face) { *face = *face%6 + 1 }
	for want, alter := range map[string]func(*game.Export){
		"entry 1: die 7 was altered": func(e *game.Export) {
			turn(&e.Entries[1].Events[1].Rolls[1].Faces[0])
			turn(&e.Entries[1].Events[1].Rolls[1].Faces[1])
		},
		"in “To hit”":                func(e *game.Export) { e.Entries[1].DiceNonce = "43" },
		"entry 1: it is missing":     func(e *game.Export) { e.Entries = append(e.Entries[:1], e.Entries[2]) },
		"were chosen":                func(e *game.Export) { e.Entries[1].Loaded = true },
		"the commitment was altered": func(e *game.Export) { e.Secret = "02" + e.Secret[2:] },
		"not 64 hexadecimal":         func(e *game.Export) { e.Secret = "01" },
		"upgrade Umpire":             func(e *game.Export) { e.Format++ },
		"not an exported game":       func(e *game.Export) { e.Entries = nil },
		"larger than 8 MB":           func(e *game.Export) { e.Title = strings.Repeat("x", engine.MaxExport) },
	} {
		export := smallExport()
		alter(&export)
		if _, err := engine.Verify(bytes.NewReader(encoded(t, export))); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzVerify(f *testing.F) {
	f.Add(encoded(f, smallExport()))
	f.Add([]byte(`{"format":1,"entries":[null]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		found, err := engine.Verify(bytes.NewReader(data))
		if err == nil && (found.Entries == 0 || found.Dice > len(data) || len(found.Commitment) != 64) {
			t.Errorf("accepted %q as %+v", data, found)
		}
	})
}
