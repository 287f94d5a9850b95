package commands

import (
	"slices"
	"strings"
	"unicode"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/store"
)

// The limits on what is stored.
const (
	maxForces     = 25 // for each person on a server
	maxMaps       = 50 // for each server
	maxMapsEach   = 10 // for each person who is no organiser
	maxStoredName = 60
)

// shelf is the forces of one person, or the maps of one server.
type shelf struct {
	records.Shelf
	kind  game.FileKind
	owner records.Key
	limit int
	// whose goes before the kind, as in "your force".
	whose string
}

func forcesOf(server chat.ServerID, user chat.UserID) shelf {
	return shelf{records.Forces, game.ForceFile, records.PersonKey(server, user), maxForces, "your"}
}

func mapsOf(server chat.ServerID) shelf {
	return shelf{records.Maps, game.MapFile, records.KeyOf(server), maxMaps, "this server's"}
}

func (c *call) shelf(kind game.FileKind) shelf {
	if kind == game.MapFile {
		return mapsOf(c.Server)
	}
	return forcesOf(c.Server, c.From.ID)
}

func (s *Service) labels(sh shelf) ([]records.Label, error) {
	return records.Read(s.Store, func(tx *store.Tx) ([]records.Label, error) { return sh.Labels.All(tx, sh.owner) })
}

func labelNames(labels []records.Label) []string {
	known := make([]string, len(labels))
	for i, label := range labels {
		known[i] = label.Name
	}
	return known
}

// builtIn lists the names that Umpire's own forces or maps have taken.
func (sh shelf) builtIn() []string {
	var known []string
	if sh.kind == game.MapFile {
		for _, m := range engine.Catalogue().Maps {
			known = append(known, m.Name)
		}
		return append(known, randomMap)
	}
	for _, ruleset := range engine.Catalogue().Rulesets {
		for _, force := range ruleset.Forces {
			known = append(known, force.Name)
		}
	}
	return known
}

// stored is a force or map off its shelf.
type stored struct {
	records.Label
	file []byte
}

// find gives what a name means. It has no file if the name is of something built in, or is like nothing stored.
func (sh shelf) find(tx *store.Tx, name string) (stored, error) {
	labels, err := sh.Labels.All(tx, sh.owner)
	if err != nil || name == "" {
		return stored{}, err
	}
	known := labelNames(labels)
	matches := names.Matches(name, slices.Concat(known, sh.builtIn()))
	switch hint := names.DidYouMean(name, known); {
	case len(matches) == 0 && hint != "":
		return stored{}, refusef("There is no %s called %s.%s", sh.kind, names.Quote(name), hint)
	case len(matches) == 0 || matches[0] >= len(known):
		return stored{}, nil
	case len(matches) > 1 && !names.Same(name, known[matches[0]]):
		return stored{}, refusef("%s fits more than one %s. Give the whole name, as /%[2]s list has it.", names.Quote(name), sh.kind)
	}
	file, err := sh.Files.Get(tx, sh.owner+records.NameKey(known[matches[0]]))
	return stored{labels[matches[0]], file}, err
}

// tidyName makes a name fit to store. A comma or semicolon would split it in a league's list of maps.
func tidyName(name string) string {
	name = strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	return clip(name, maxStoredName)
}

// mayShelve refuses a name that the caller may not store under, and reports whether it would replace something.
func (c *call) mayShelve(tx *store.Tx, sh shelf, name string) (replaces bool, err error) {
	if names.Fold(name) == "" || slices.ContainsFunc(sh.builtIn(), func(taken string) bool { return names.Same(taken, name) }) {
		return false, refusef("A %s cannot be called %s. Give it another name with the option name.", sh.kind, names.Quote(name))
	}
	labels, err := sh.Labels.All(tx, sh.owner)
	if err != nil {
		return false, err
	}
	if slices.ContainsFunc(labels, func(l records.Label) bool { return names.Same(l.Name, name) }) {
		return true, c.mayChange(tx, sh, name)
	}
	if len(labels) >= sh.limit {
		return false, refusef("There is room for %d of %s %ss, and it is all taken. Use /%[3]s delete first.", sh.limit, sh.whose, sh.kind)
	}
	if sh.kind != game.MapFile {
		return false, nil
	}
	own, err := records.Imported.All(tx, records.PersonKey(c.Server, c.From.ID))
	if err != nil || len(own) < maxMapsEach {
		return false, err
	}
	return false, c.unlessOrganiser(tx, refusef("You have imported %d maps, which is the limit for anyone but an organiser. Use /map delete first.", len(own)))
}

// mayChange keeps a map from anyone but an organiser and whoever imported it.
func (c *call) mayChange(tx *store.Tx, sh shelf, name string) error {
	_, own, err := records.Imported.Find(tx, records.PersonKey(c.Server, c.From.ID)+records.NameKey(name))
	if err != nil || own || sh.kind != game.MapFile {
		return err
	}
	return c.unlessOrganiser(tx, refusef("Someone else imported the map %s, so only they or an organiser can replace or delete it.", names.Quote(name)))
}

func (c *call) unlessOrganiser(tx *store.Tx, refusal error) error {
	server, err := loadServer(tx, c.Server)
	if err != nil || c.organises(server) {
		return err
	}
	return refusal
}

// shelve stores a force or map, and says so.
func (c *call) shelve(tx *store.Tx, sh shelf, item stored) (chat.Reply, error) {
	replaces, err := c.mayShelve(tx, sh, item.Name)
	if err != nil {
		return chat.Reply{}, err
	}
	if sh.kind == game.MapFile && !replaces {
		if err := records.Imported.Put(tx, records.PersonKey(c.Server, c.From.ID)+records.NameKey(item.Name), item.Name); err != nil {
			return chat.Reply{}, err
		}
	}
	deed := "Saved"
	if replaces {
		deed = "Replaced"
	}
	return say(chat.Join(
		chat.Plainf("%s %s %s ", deed, sh.whose, sh.kind), chat.Bold(item.Name),
		chat.Plain(". Play it with "), chat.Code("/game new "+string(sh.kind)+":"+item.Name), chat.Plain("."),
	)), sh.Put(tx, sh.owner, item.Label, item.file)
}

func (c *call) unshelve(tx *store.Tx, sh shelf, name string) error {
	if err := c.mayChange(tx, sh, name); err != nil {
		return err
	}
	if sh.kind == game.MapFile {
		for key := range records.Imported.Keys(tx, records.KeyOf(c.Server)) {
			if !strings.HasSuffix(string(key), "/"+string(records.NameKey(name))) {
				continue
			}
			if err := records.Imported.Delete(tx, key); err != nil {
				return err
			}
		}
	}
	return sh.Delete(tx, sh.owner, name)
}
