package roster

import "umpire/internal/yamlfile"

// underWayKey holds what a turn in progress must remember about the game, a unit or a prisoner.
const underWayKey = "under_way"

// Note is one thing that a ruleset or mission remembers. They alone know its keys.
type Note struct{ Key, Value Word }

func readNotes(v value) []Note {
	var notes []Note
	for _, entry := range v.Entries() {
		notes = append(notes, Note{entry.Key, entry.Value.Required().Word()})
	}
	return notes
}

func writeNotes(notes []Note) string {
	var b block
	for _, note := range notes {
		b.text(yamlfile.Scalar(note.Key.Text), note.Value.Text)
	}
	return b.inline()
}
