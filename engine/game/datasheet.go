package game

// Role is what a model is, as a player would pick it out on the table.
type Role string

// The roles.
const (
	// TrooperRole has an ordinary gun, and FighterRole nothing but pistols, grenades and blades.
	TrooperRole Role = "trooper"
	FighterRole Role = "fighter"
	LeaderRole  Role = "leader"
	// SpecialRole and HeavyRole carry a weapon of that kind.
	SpecialRole   Role = "special"
	HeavyRole     Role = "heavy"
	CharacterRole Role = "character"
	// LargeRole is a large creature, and WalkerRole a large machine on legs.
	LargeRole   Role = "large"
	WalkerRole  Role = "walker"
	VehicleRole Role = "vehicle"
)

// Datasheet is a unit's survivors, with those of any character that has joined it.
type Datasheet struct {
	Unit UnitID `json:"unit"`
	Side Side   `json:"side"`
	Name string `json:"name"`
	// Groups are in the order of their first models, characters first.
	Groups []ModelGroup `json:"groups"`
}

// ModelGroup is the models of one unit that share a profile.
type ModelGroup struct {
	Profile
	Unit   UnitID  `json:"unit"`
	Models []Model `json:"models"`
}

// Profile is a kind of model, with what it carries.
type Profile struct {
	Name      string   `json:"name"`
	Figures   []Figure `json:"figures"`
	Abilities []string `json:"abilities,omitempty"`
	Weapons   []Weapon `json:"weapons,omitempty"`
}

// Weapon is a weapon's profile.
type Weapon struct {
	Name      string   `json:"name"`
	Figures   []Figure `json:"figures"`
	Abilities []string `json:"abilities,omitempty"`
	Destroyed bool     `json:"destroyed,omitempty"`
}

// Figure is one entry of a profile as it is printed, such as Sv and 4+.
type Figure struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}
