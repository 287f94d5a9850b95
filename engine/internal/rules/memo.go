package rules

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/internal/names"
)

// Memo ties a field of a game in progress to its note in a position file.
type Memo struct {
	Key string
	// Write gives "" where the note is not needed. Read reports whether it could take the text.
	Write func() string
	Read  func(string) bool
}

// WriteMemos gives the notes that are needed.
func WriteMemos(memos []Memo) []roster.Note {
	var notes []roster.Note
	for _, memo := range memos {
		if text := memo.Write(); text != "" {
			notes = append(notes, roster.Note{Key: roster.Word{Text: memo.Key}, Value: roster.Word{Text: text}})
		}
	}
	return notes
}

// ReadMemos sets the fields that have notes.
func ReadMemos(memos []Memo, notes []roster.Note) error {
	keys := make([]string, len(memos))
	for i, memo := range memos {
		keys[i] = memo.Key
	}
	var problems []error
	for _, note := range notes {
		if i := slices.IndexFunc(keys, func(key string) bool { return names.Same(key, note.Key.Text) }); i < 0 {
			problems = append(problems, note.Key.Problemf("under_way takes %s here, not %s", names.Or(keys), names.Quote(note.Key.Text)))
		} else if !memos[i].Read(note.Value.Text) {
			problems = append(problems, note.Value.Problemf("%s cannot be %s in this position", keys[i], names.Quote(note.Value.Text)))
		}
	}
	return errors.Join(problems...)
}

// FlagMemo is written where the field differs from what is usual.
func FlagMemo(key string, field *bool, usual bool) Memo {
	return memoOf(key, field, usual, strconv.FormatBool, func(text string) (bool, bool) {
		return names.Same(text, "true"), names.Same(text, "true") || names.Same(text, "false")
	})
}

// CountMemo holds a number from 0 to most.
func CountMemo[N ~int | ~int64](key string, field *N, most N) Memo {
	return memoOf(key, field, 0, func(n N) string { return strconv.Itoa(int(n)) }, func(text string) (N, bool) {
		n, err := strconv.Atoi(text)
		return N(n), err == nil && n >= 0 && N(n) <= most
	})
}

// WordMemo holds one of some words, or none.
func WordMemo[W ~string](key string, field *W, words ...W) Memo {
	return memoOf(key, field, "", func(w W) string { return string(w) }, func(text string) (W, bool) {
		word := W(strings.ToLower(text))
		return word, slices.Contains(words, word)
	})
}

// UnitMemo holds one of a side's units, or none. For Nobody, either side's will do.
func (s *State) UnitMemo(key string, field *game.UnitID, side game.Side) Memo {
	return memoOf(key, field, 0, func(id game.UnitID) string { return strconv.Itoa(int(id)) }, func(text string) (game.UnitID, bool) {
		n, err := strconv.Atoi(text)
		u := s.Table.Unit(game.UnitID(n))
		return game.UnitID(n), err == nil && u != nil && u.Side != side.Other()
	})
}

func memoOf[V comparable](key string, field *V, usual V, write func(V) string, read func(string) (V, bool)) Memo {
	return Memo{
		Key: key,
		Write: func() string {
			if *field == usual {
				return ""
			}
			return write(*field)
		},
		Read: func(text string) bool {
			value, ok := read(text)
			if ok {
				*field = value
			}
			return ok
		},
	}
}
