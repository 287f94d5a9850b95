// Package library keeps the forces of each person and the maps, missions and factions of each server, and describes those that are built in.
package library

import (
	"slices"
	"strings"
	"unicode"

	"umpire/app"
	"umpire/app/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/names"
	"umpire/internal/text"
	"umpire/store"
)

// RandomMap names the map that the dice make.
const RandomMap = "random"

// The limits on what is stored.
const (
	maxForces     = 25 // for each person on a server
	maxShared     = 50 // maps, and as many missions and factions, for each server
	maxSharedEach = 10 // of those, for each person who is no organiser
	maxStoredName = 60
)

// Service has the use-cases.
type Service struct{ env *app.Env }

// New makes the service.
func New(env *app.Env) *Service { return &Service{env} }

// Labels are apart from files, so that listing them is cheap. Both are keyed by owner and then NameKey.
const (
	forceLabels   records.Table[Label]  = "force"
	forceFiles    records.Table[[]byte] = "force-file"
	mapLabels     records.Table[Label]  = "map"
	mapFiles      records.Table[[]byte] = "map-file"
	missionLabels records.Table[Label]  = "mission"
	missionFiles  records.Table[[]byte] = "mission-file"
	factionLabels records.Table[Label]  = "faction"
	factionFiles  records.Table[[]byte] = "faction-file"
	// keptFactions holds, under a force's key, its copy of a faction that the server has deleted.
	keptFactions records.Table[FactionCopy] = "force-faction"
	// These hold the names of what a person imported for their server, by PersonKey and then NameKey.
	importedMaps     records.Table[string] = "imported"
	importedMissions records.Table[string] = "imported-mission"
	importedFactions records.Table[string] = "imported-faction"
)

// sharedKinds are those that belong to a server, and not to one person.
var sharedKinds = []game.FileKind{game.MapFile, game.MissionFile, game.FactionFile}

// NameKey is the key part of a name, however it is typed.
func NameKey(name string) records.Key { return records.KeyOf(names.Fold(name)) }

// Label describes a stored file.
type Label struct {
	Name string `json:"name"`
	// About is a few words, such as its points or its size.
	About string `json:"about"`
	// Rules and Size are those of the game that a force is meant for. A mission has a Size if it does not fit a quick game.
	Rules game.RulesetID `json:"rules,omitempty"`
	Size  game.Size      `json:"size,omitempty"`
	// Forces are a faction's ready-made ones.
	Forces []game.ForceEntry `json:"forces,omitempty"`
	// Unsuited marks a map that suits none of the usual missions, or a mission that suits none of the usual maps.
	Unsuited bool `json:"unsuited,omitempty"`
}

// Item is a stored file.
type Item struct {
	Label
	File []byte
	// kept is a force's own copy of its faction, if it has one.
	kept FactionCopy
}

// Collection is the forces of one person, or the maps, missions or factions of one server.
type Collection struct {
	Kind  game.FileKind
	Limit int
	// Whose goes before the kind, as in "your force".
	Whose string

	owner  records.Key
	labels records.Table[Label]
	files  records.Table[[]byte]
	// imported is empty for a collection that is one person's own.
	imported records.Table[string]
}

func (c Collection) shared() bool { return c.imported != "" }

// Of gives the collection of a kind that an actor uses.
func Of(actor app.Actor, kind game.FileKind) Collection {
	switch server := records.KeyOf(actor.Server); kind {
	case game.MapFile:
		return Collection{kind, maxShared, "this server's", server, mapLabels, mapFiles, importedMaps}
	case game.MissionFile:
		return Collection{kind, maxShared, "this server's", server, missionLabels, missionFiles, importedMissions}
	case game.FactionFile:
		return Collection{kind, maxShared, "this server's", server, factionLabels, factionFiles, importedFactions}
	default:
		return Collection{game.ForceFile, maxForces, "your", actor.Key(), forceLabels, forceFiles, ""}
	}
}

// List describes what is stored.
func (s *Service) List(c Collection) ([]Label, error) {
	return records.Read(s.env.Store, func(tx store.Reader) ([]Label, error) { return c.labels.All(tx, c.owner) })
}

func labelNames(labels []Label) []string {
	return lists.Map(labels, func(l Label) string { return l.Name })
}

// BuiltIn lists the names that Umpire's own files have taken.
func (c Collection) BuiltIn() []string {
	if c.Kind == game.MissionFile {
		return missionTitles()
	}
	if c.Kind == game.FactionFile {
		return BuiltInFactions()
	}
	var known []string
	if c.Kind == game.MapFile {
		for _, m := range engine.Catalogue().Maps {
			known = append(known, m.Name)
		}
		return append(known, RandomMap)
	}
	for _, ruleset := range engine.Catalogue().Rulesets {
		for _, force := range ruleset.Forces {
			known = append(known, force.Name)
		}
	}
	return known
}

// find gives what a name means. It has no file if the name is of something built in, or is like nothing stored.
func (c Collection) find(tx store.Reader, name string) (Item, error) {
	labels, err := c.labels.All(tx, c.owner)
	if err != nil || name == "" {
		return Item{}, err
	}
	known := labelNames(labels)
	matches := names.Matches(name, slices.Concat(known, c.BuiltIn()))
	switch hint := names.DidYouMean(name, known); {
	case len(matches) == 0 && hint != "":
		return Item{}, app.NotFound.Errorf("There is no %s called %s.%s", c.Kind, names.Quote(name), hint)
	case len(matches) == 0 || matches[0] >= len(known):
		return Item{}, nil
	case len(matches) > 1 && !names.Same(name, known[matches[0]]):
		return Item{}, app.Invalid.Errorf("%s fits more than one %s.", names.Quote(name), c.Kind).With(app.GiveWholeName, string(c.Kind))
	}
	item, key := Item{Label: labels[matches[0]]}, c.owner+NameKey(known[matches[0]])
	if item.File, err = c.files.Get(tx, key); err == nil && !c.shared() {
		item.kept, err = keptFactions.OrZero(tx, key)
	}
	return item, err
}

// Find gives the stored item that a name means.
func (s *Service) Find(c Collection, name string) (Item, error) {
	item, err := records.Read(s.env.Store, func(tx store.Reader) (Item, error) { return c.find(tx, name) })
	if err == nil && item.File == nil {
		err = app.NotFound.Errorf("%s is not one of %s %ss.", names.Quote(name), c.Whose, c.Kind).With(app.SeeLibrary, string(c.Kind))
	}
	return item, err
}

// Describe reads a stored item as it would be played now.
func (s *Service) Describe(server app.ServerID, item Item) (game.Import, error) {
	found, err := s.importWithFaction(server, item, game.ImportOptions{Stored: true})
	if app.IsRefusal(err) {
		return found, app.Invalid.Errorf("%s can no longer be played. Export it, mend this and import it again.\n%v", names.Quote(item.Name), err)
	}
	return found, err
}

// TidyName makes a name fit to store. A comma or semicolon would split it in a league's list of maps.
func TidyName(name string) string {
	name = strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	return text.Clip(name, maxStoredName)
}
