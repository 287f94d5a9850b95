package records

import (
	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/store"
)

// Shelf holds named files. They are apart from their labels, so that listing them is cheap.
type Shelf struct {
	Labels Table[Label]
	Files  Table[[]byte]
}

var (
	// Forces is keyed by PersonKey and then NameKey.
	Forces = Shelf{"force", "force-file"}
	// Maps is keyed by server and then NameKey.
	Maps = Shelf{"map", "map-file"}
)

// The tables of what a person has brought in, each keyed first by PersonKey.
const (
	// Imported holds the names of the maps that a person imported, by NameKey.
	Imported Table[string] = "imported"
	// Unsaved holds the import that awaits Save, by its kind.
	Unsaved Table[Unconfirmed] = "unsaved"
	// Builds holds the force being built from menus.
	Builds Table[Build] = "build"
)

// LeagueMaps holds a league's copies of its server's maps, by LeagueID and then NameKey.
const LeagueMaps Table[[]byte] = "league-map"

// Label describes a stored force or map.
type Label struct {
	Name string `json:"name"`
	// About is a few words, such as its points or its size.
	About string `json:"about"`
	// Rules and Size are those of the game that a force is meant for.
	Rules game.RulesetID `json:"rules,omitempty"`
	Size  game.Size      `json:"size,omitempty"`
}

// Unconfirmed is an import that has been shown. Number ties it to its Save button.
type Unconfirmed struct {
	Number int    `json:"number"`
	Label  Label  `json:"label"`
	File   []byte `json:"file"`
}

// Build is a force being built. Number ties it to the menus that were made for it.
type Build struct {
	Number int `json:"number"`
	game.Build
}

// NameKey is the key part of a name, however it is typed.
func NameKey(name string) Key { return KeyOf(names.Fold(name)) }

// Put stores a file under its owner's key and its label's name.
func (s Shelf) Put(tx *store.Tx, owner Key, label Label, file []byte) error {
	if err := s.Labels.Put(tx, owner+NameKey(label.Name), label); err != nil {
		return err
	}
	return s.Files.Put(tx, owner+NameKey(label.Name), file)
}

// Delete removes a file and its label.
func (s Shelf) Delete(tx *store.Tx, owner Key, name string) error {
	if err := s.Labels.Delete(tx, owner+NameKey(name)); err != nil {
		return err
	}
	return s.Files.Delete(tx, owner+NameKey(name))
}
