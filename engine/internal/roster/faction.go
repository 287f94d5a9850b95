package roster

import "umpire/internal/yamlfile"

// Faction is an army list: what may be fielded, and at what price.
type Faction struct {
	Name  string
	Rules Word
	About string
	// Sources say where its figures come from.
	Sources []string
	// Abilities are those of a whole force.
	Abilities []Word
	Limits    FactionLimits
	Weapons   []ListedWeapon
	Gear      []Gear
	Models    []ModelType
	Units     []UnitType
	// Forces are ready-made. Each has a name and a size.
	Forces []Force
}

// FactionLimits bound one force. One that is nil is the ruleset's usual.
type FactionLimits struct{ Quick, Standard, Characters, Large *int }

// ListedWeapon is a profile with its price.
type ListedWeapon struct {
	Weapon
	Points int
}

// Gear is one item that stands for several weapons, or gives its bearer abilities.
type Gear struct {
	Name               Word
	Weapons, Abilities []Word
	Points             int
}

// ModelType is one kind of model.
type ModelType struct {
	Name       Word
	Also       []Word
	Profile    Stats
	Role, Kind Word
	Large      bool
	Abilities  []Word
	// Weapons are carried unless a force lists others. Keeps are carried whatever it lists.
	Weapons, Keeps []Word
}

// UnitType is one kind of unit. Points buy the least of each rank.
type UnitType struct {
	Name          Word
	Points        int
	Core, Scoring bool
	// Most is how many a force may have, or 0 for any number.
	Most  int
	Ranks []Rank
}

// Rank is the models of one type in a unit. Extra is the price of each beyond the least.
type Rank struct {
	Source             yamlfile.Source
	Type               Word
	Least, Most, Extra int
	// Options may be carried beside a loadout.
	Options []Word
	// Without Loadouts, a model has its type's weapons at no charge.
	Loadouts []Loadout
}

// Loadout is a way to arm a model: with Take of the items in From or, if Take is 0, with all of them.
type Loadout struct {
	Source yamlfile.Source
	Take   int
	// An item in Once is not taken twice by one model.
	From, Once []Word
	// Most limits how many models take it, unless it is 0, and Different has them take different items.
	Most            int
	Different, Free bool
}

// Texts gives what some words say.
func Texts(words []Word) []string { return each(words, func(w Word) string { return w.Text }) }
