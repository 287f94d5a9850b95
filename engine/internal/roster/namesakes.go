package roster

import (
	"fmt"

	"umpire/internal/names"
)

// NumberNamesakes tells apart units of one name, so that an order can name either.
func (f *Force) NumberNamesakes() {
	all, met := map[string]int{}, map[string]int{}
	for _, unit := range f.Units {
		all[names.Fold(unit.Name)]++
	}
	for i, unit := range f.Units {
		if key := names.Fold(unit.Name); all[key] > 1 {
			met[key]++
			f.Units[i].Name = fmt.Sprintf("%s %d", unit.Name, met[key])
		}
	}
}
