package store

import "fmt"

// Format marks the shape of the records in a new store, on every backend.
const Format = "1"

// CheckFormat refuses a store whose mark this version cannot read.
func CheckFormat(name, found string) error {
	if found != Format {
		return fmt.Errorf("the store %s has format %q and this version reads format %q: upgrade Umpire", name, found, Format)
	}
	return nil
}
