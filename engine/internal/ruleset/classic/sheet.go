package classic

import "umpire/engine/game"

// Sheet is all that a unit brought to the game. It never changes, so clones share it.
type Sheet struct {
	Unit game.UnitID `json:"unit"`
	Abilities
	Vehicle *Vehicle `json:"vehicle,omitempty"`
	Groups  []Group  `json:"groups"`
}

// Vehicle is a hull's armour, and the models that it can carry.
type Vehicle struct {
	Front    int `json:"front"`
	Side     int `json:"side"`
	Rear     int `json:"rear"`
	Capacity int `json:"transport,omitempty"`
}

// Group is a run of like models in a unit's roster.
type Group struct {
	Name    string   `json:"name,omitempty"`
	Count   int      `json:"count"`
	Profile Profile  `json:"profile"`
	Weapons []Weapon `json:"weapons,omitempty"`
	Traits
	// Pool is the index of the unit's first group with the same profile and gear.
	Pool int `json:"pool,omitempty"`
}

// Profile is a model's figures. A save of 0 is none.
type Profile struct {
	WS  int       `json:"ws"`
	BS  int       `json:"bs"`
	S   int       `json:"s"`
	T   int       `json:"t"`
	W   int       `json:"w"`
	I   int       `json:"i"`
	A   int       `json:"a"`
	Ld  int       `json:"ld"`
	Sv  game.Face `json:"sv,omitempty"`
	Inv game.Face `json:"inv,omitempty"`
}

// WeaponType says when a weapon may fire, and how often.
type WeaponType string

// The types of weapon.
const (
	RapidFire WeaponType = "rapid fire"
	Assault   WeaponType = "assault"
	Heavy     WeaponType = "heavy"
	Pistol    WeaponType = "pistol"
	Melee     WeaponType = "melee"
)

// Weapon is a weapon's profile.
type Weapon struct {
	Name  string      `json:"name"`
	Type  WeaponType  `json:"type"`
	Range game.Length `json:"range,omitempty"`
	Shots int         `json:"shots,omitempty"`
	// A weapon's strength is S, plus its bearer's taken Bearer times.
	S      int `json:"s,omitempty"`
	Bearer int `json:"bearer,omitempty"`
	// AP is 0 for a weapon that denies no armour.
	AP int `json:"ap,omitempty"`
	WeaponRules
}

// greatest is the highest that a characteristic goes.
const greatest = 10

// group finds the group of the model at an index of the roster.
func (s *Sheet) group(index int) *Group {
	i := 0
	for ; index >= s.Groups[i].Count; i++ {
		index -= s.Groups[i].Count
	}
	return &s.Groups[i]
}

func (w *Weapon) blasts() bool { return w.Blast || w.LargeBlast || w.Barrage }

func (w *Weapon) allowsAssault() bool { return w.Type == Assault || w.Type == Pistol }

// strength is the weapon's S in the hands of a model of the given S.
func (w *Weapon) strength(bearer int) int {
	s := w.S + w.Bearer*bearer
	if w.PowerFist {
		s *= 2
	}
	return min(max(s, 1), greatest)
}
