package records

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"slices"
	"unicode/utf8"

	"umpire/store"
)

var (
	// wordFields are the JSON fields under which is text that someone may have typed. The rest are Umpire's own words.
	wordFields = []string{
		"name", "member_name", "title", "text", "label", "reason", "why", "effect", "forces", "force", "map", "maps", "type", "weapons",
	}
	// fileFields hold a file that someone attached.
	fileFields = []string{"map_file", "force_file", "position"}
)

// Rewording changes the typed text in stored records.
type Rewording struct {
	Tx     *store.Tx
	Change func(string) string
	// Changed counts the records that it has changed.
	Changed int
}

// Game rewords all that belongs to a game.
func (r *Rewording) Game(id GameID) error {
	tables := []string{string(Games), string(Setups), string(Offers), string(Log), string(Proposals), string(Remarks), string(Queues), string(Whispers)}
	if err := r.under(id.Key(), append(tables, states)...); err != nil {
		return err
	}
	if err := DropDrafts(r.Tx, id); err != nil {
		return err
	}
	start, started, err := r.Tx.Get(statePath(id, Step{}))
	if !started {
		return err
	}
	// This renews the digest by which the game is kept open.
	return PutState(r.Tx, id, Step{}, start)
}

// League rewords all that belongs to a league, but not its games.
func (r *Rewording) League(id LeagueID) error {
	before, err := Leagues.Get(r.Tx, id.Key())
	if err != nil {
		return err
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(append(before.Maps, before.Setup.Map)))) {
		if err := r.leagueMap(id, name); err != nil {
			return err
		}
	}
	return r.under(id.Key(), string(Leagues), string(Entrants), string(LeagueNotes))
}

func (r *Rewording) leagueMap(id LeagueID, name string) error {
	file, found, err := LeagueMaps.Find(r.Tx, id.Key()+NameKey(name))
	if !found {
		return err
	}
	if err := LeagueMaps.Delete(r.Tx, id.Key()+NameKey(name)); err != nil {
		return err
	}
	reworded := r.file(file)
	if !bytes.Equal(reworded, file) {
		r.Changed++
	}
	return LeagueMaps.Put(r.Tx, id.Key()+NameKey(r.Change(name)), reworded)
}

func (r *Rewording) under(owner Key, tables ...string) error {
	for _, table := range tables {
		for key := range r.Tx.Keys(table + "/" + string(owner)) {
			before, _, err := r.Tx.Get(key)
			if err != nil {
				return err
			}
			// A whisper is nothing but words.
			after, changed, err := r.value(before, "", table == string(Whispers))
			if err == nil && changed {
				r.Changed++
				err = r.Tx.Put(key, after)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// value rewords the JSON of one field.
func (r *Rewording) value(data json.RawMessage, field string, words bool) (_ json.RawMessage, changed bool, err error) {
	words = words || slices.Contains(wordFields, field)
	part := func(data json.RawMessage, field string, words bool) json.RawMessage {
		after, differs, failure := r.value(data, field, words)
		if changed = changed || differs; failure != nil {
			err = failure
		}
		return after
	}
	var after any
	switch {
	case data[0] == '{':
		var fields map[string]json.RawMessage
		err = json.Unmarshal(data, &fields)
		for name, value := range fields {
			fields[name] = part(value, name, words && (name == "red" || name == "blue"))
		}
		after = fields
	case data[0] == '[':
		var items []json.RawMessage
		err = json.Unmarshal(data, &items)
		for i, item := range items {
			items[i] = part(item, "", words)
		}
		after = items
	case data[0] == '"' && (words || slices.Contains(fileFields, field)):
		var text string
		err = json.Unmarshal(data, &text)
		after = r.text(text, words)
		changed = after != text
	}
	if !changed || err != nil {
		return data, false, err
	}
	data, err = json.Marshal(after)
	return data, true, err
}

func (r *Rewording) text(text string, words bool) string {
	if words {
		return r.Change(text)
	}
	file, err := base64.StdEncoding.DecodeString(text)
	if err != nil {
		return text
	}
	return base64.StdEncoding.EncodeToString(r.file(file))
}

func (r *Rewording) file(data []byte) []byte {
	if !utf8.Valid(data) {
		return data
	}
	return []byte(r.Change(string(data)))
}
