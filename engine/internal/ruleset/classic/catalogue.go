package classic

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/goccy/go-yaml"

	"umpire/engine/internal/roster"
)

//go:embed catalogue.yaml
var catalogueFile []byte

// profilesByName holds profiles by name, each as a file would write it.
type profilesByName map[string]map[string]string

type catalogueData struct {
	Models, Weapons profilesByName
	Characters      []string
}

var catalogue = sync.OnceValue(func() (c catalogueData) {
	if err := yaml.UnmarshalWithOptions(catalogueFile, &c, yaml.Strict()); err != nil {
		panic(fmt.Sprintf("the catalogue: %v", err))
	}
	return c
})

// find gives an entry's proper name and figures.
func (s profilesByName) find(word roster.Word, what string) (string, roster.Stats, error) {
	known := slices.Sorted(maps.Keys(s))
	i, err := pick(word, known, what)
	if err != nil {
		return "", nil, err
	}
	stats := roster.Stats{}
	for name, text := range s[known[i]] {
		stats[name] = roster.Word{Text: text, Source: word.Source}
	}
	return known[i], stats, nil
}
