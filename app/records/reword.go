package records

import (
	"encoding/base64"
	"encoding/json"
	"slices"
	"unicode/utf8"

	"umpire/store"
)

var (
	// wordFields are the JSON fields under which is text that someone may have typed. The rest are Umpire's own words.
	wordFields = []string{
		"name", "about", "member_name", "title", "text", "label", "reason", "why", "effect", "forces", "force", "map", "maps", "type", "weapons", "faction", "factions",
		"missions", "mission_name", "old_value", "new_value",
	}
	// fileFields hold a file that someone attached.
	fileFields = []string{"map_file", "mission_file", "force_file", "faction_file", "position"}
)

// Rewording changes the typed text in stored records.
type Rewording struct {
	Tx     store.Tx
	Change func(string) string
	// Changed counts the records that it has changed.
	Changed int
}

// Under rewords the records of some tables whose keys start with owner.
func (r *Rewording) Under(owner Key, tables ...string) error { return r.under(owner, false, tables...) }

// WordsUnder is Under, for a table in which every string is words.
func (r *Rewording) WordsUnder(owner Key, table string) error { return r.under(owner, true, table) }

func (r *Rewording) under(owner Key, words bool, tables ...string) error {
	for _, table := range tables {
		for key := range r.Tx.Keys(table + "/" + string(owner)) {
			before, _, err := r.Tx.Get(key)
			if err != nil {
				return err
			}
			after, changed, err := r.value(before, "", words)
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
	return base64.StdEncoding.EncodeToString(r.File(file))
}

// File rewords one that is text. It counts as a record that has changed only as part of one.
func (r *Rewording) File(data []byte) []byte {
	if !utf8.Valid(data) {
		return data
	}
	return []byte(r.Change(string(data)))
}
