package store

import (
	"fmt"
	"slices"
)

// Format marks the shape of the records in a new store, on every backend.
// A store of an earlier format opens, and takes this mark with its first change.
const Format = "2"

// earlierFormats are those whose records app/services brings up to date.
var earlierFormats = []string{"1"}

// CheckFormat refuses a store whose mark this version cannot read.
func CheckFormat(name, found string) error {
	if found != Format && !slices.Contains(earlierFormats, found) {
		return fmt.Errorf("the store %s has format %q and this version reads format %q: upgrade Umpire", name, found, Format)
	}
	return nil
}
