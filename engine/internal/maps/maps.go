// Package maps holds the built-in tables, and makes new ones from a seed. Every
// table is the same when turned half round, so neither side has the better ground.
package maps

import (
	"cmp"
	"embed"
	"io/fs"
	"slices"
	"sync"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/internal/names"
)

const (
	quickWidth, standardWidth = 48 * game.Inch, 72 * game.Inch
	depth                     = 48 * game.Inch
)

// Entry is a built-in map. Its slices are shared: do not change them.
type Entry struct {
	Size game.Size
	game.Map
}

//go:embed tables/*.yaml
var tables embed.FS

var builtIn = sync.OnceValue(func() []Entry {
	paths := must(fs.Glob(tables, "tables/*.yaml"))
	entries := make([]Entry, len(paths))
	for i, path := range paths {
		entries[i] = Entry{Size: game.Standard, Map: must(roster.ReadMap(must(tables.ReadFile(path))))}
		if entries[i].Width == quickWidth {
			entries[i].Size = game.Quick
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(a.Width, b.Width) })
	return entries
})

// must is for the embedded files, which the tests read.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// All lists the built-in maps, the quick ones first.
func All() []Entry { return slices.Clone(builtIn()) }

// Find gives the built-in map with that name, or the only one that it is short for.
func Find(name string) (Entry, bool) {
	var known []string
	for _, entry := range builtIn() {
		known = append(known, entry.Name)
	}
	i, ok := names.Find(name, known)
	if !ok {
		return Entry{}, false
	}
	return builtIn()[i], true
}
