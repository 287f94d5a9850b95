package edge

import (
	"fmt"

	"github.com/goccy/go-json"

	"umpire/engine/game"
)

// highestUnit is well above any number that a unit can be given.
const highestUnit = 9999

// sheets holds each unit's sheet at its number, and is stored as a map. Every shot looks up dozens of profiles.
type sheets []*sheet

func (s *sheets) put(id game.UnitID, unit *sheet) {
	*s = append(*s, make(sheets, max(int(id)+1-len(*s), 0))...)
	(*s)[id] = unit
}

func (s sheets) MarshalJSON() ([]byte, error) {
	byUnit := map[game.UnitID]*sheet{}
	for id, unit := range s {
		if unit != nil {
			byUnit[game.UnitID(id)] = unit
		}
	}
	return json.Marshal(byUnit)
}

func (s *sheets) UnmarshalJSON(data []byte) error {
	var byUnit map[game.UnitID]*sheet
	if err := json.Unmarshal(data, &byUnit); err != nil {
		return err
	}
	for id, unit := range byUnit {
		if id < 0 || id > highestUnit || unit == nil {
			return fmt.Errorf("unit %d cannot have a sheet", id)
		}
		for i := range unit.Profiles {
			unit.Profiles[i].listArms()
		}
		s.put(id, unit)
	}
	return nil
}
