package classic

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/table"
)

// Abilities are the rules that a unit's data switches on.
type Abilities struct {
	Scoring      bool `json:"scoring,omitempty"`
	Character    bool `json:"independent-character,omitempty"`
	DeepStrike   bool `json:"deep-strike,omitempty"`
	Infiltrators bool `json:"infiltrators,omitempty"`
	Scouts       bool `json:"scouts,omitempty"`
	Grenades     bool `json:"grenades,omitempty"`
	Charges      bool `json:"charges,omitempty"`

	Jump      bool `json:"jump-infantry,omitempty"`
	JetPack   bool `json:"jet-pack,omitempty"`
	Bikes     bool `json:"bikes,omitempty"`
	Jetbikes  bool `json:"jetbikes,omitempty"`
	Beasts    bool `json:"beasts,omitempty"`
	Monstrous bool `json:"monstrous-creature,omitempty"`

	Fearless         bool `json:"fearless,omitempty"`
	Stubborn         bool `json:"stubborn,omitempty"`
	Fleet            bool `json:"fleet,omitempty"`
	CounterAttack    bool `json:"counter-attack,omitempty"`
	MoveThroughCover bool `json:"move-through-cover,omitempty"`
	Slow             bool `json:"slow-and-purposeful,omitempty"`
	SkilledRider     bool `json:"skilled-rider,omitempty"`
	Stealth          bool `json:"stealth,omitempty"`

	Tank           bool `json:"tank,omitempty"`
	Walker         bool `json:"walker,omitempty"`
	Fast           bool `json:"fast,omitempty"`
	Skimmer        bool `json:"skimmer,omitempty"`
	OpenTopped     bool `json:"open-topped,omitempty"`
	AssaultVehicle bool `json:"assault-vehicle,omitempty"`
	Launchers      bool `json:"assault-launchers,omitempty"`
	ExtraArmour    bool `json:"extra-armour,omitempty"`
	Ceramite       bool `json:"ceramite,omitempty"`
	DozerBlade     bool `json:"dozer-blade,omitempty"`
	MachineSpirit  bool `json:"machine-spirit,omitempty"`
	Smoke          bool `json:"smoke-launchers,omitempty"`
	Repair         bool `json:"repair,omitempty"`
	// FirePoints is how many passengers may shoot.
	FirePoints int `json:"fire-points,omitempty"`

	// Traits are those that the unit gives to all its models. Each group holds them too.
	Traits
}

// Traits are the abilities that a model may have when its comrades do not.
type Traits struct {
	MeltaBombs     bool `json:"melta-bombs,omitempty"`
	EternalWarrior bool `json:"eternal-warrior,omitempty"`
	Relentless     bool `json:"relentless,omitempty"`
	FuriousCharge  bool `json:"furious-charge,omitempty"`
	Rage           bool `json:"rage,omitempty"`
	TankHunters    bool `json:"tank-hunters,omitempty"`
	Bulky          bool `json:"bulky,omitempty"`
	Terminator     bool `json:"terminator-armour,omitempty"`
	// FeelNoPain is a roll that ignores an unsaved wound, or 0.
	FeelNoPain game.Face `json:"feel-no-pain,omitempty"`
}

// WeaponRules are the rules that a weapon's data switches on.
type WeaponRules struct {
	Blast         bool `json:"blast,omitempty"`
	LargeBlast    bool `json:"large-blast,omitempty"`
	Template      bool `json:"template,omitempty"`
	TwinLinked    bool `json:"twin-linked,omitempty"`
	GetsHot       bool `json:"gets-hot,omitempty"`
	Melta         bool `json:"melta,omitempty"`
	Rending       bool `json:"rending,omitempty"`
	Pinning       bool `json:"pinning,omitempty"`
	PowerWeapon   bool `json:"power-weapon,omitempty"`
	PowerFist     bool `json:"power-fist,omitempty"`
	LightningClaw bool `json:"lightning-claw,omitempty"`
	Ordnance      bool `json:"ordnance,omitempty"`
	Sniper        bool `json:"sniper,omitempty"`
	Lance         bool `json:"lance,omitempty"`
	Barrage       bool `json:"barrage,omitempty"`
	OneShot       bool `json:"one-shot,omitempty"`
	MasterCrafted bool `json:"master-crafted,omitempty"`
	IgnoresCover  bool `json:"ignores-cover,omitempty"`
	InstantDeath  bool `json:"instant-death,omitempty"`
	// Poisoned is a roll that wounds whatever the toughness, or 0.
	Poisoned game.Face `json:"poisoned,omitempty"`
}

// all reports whether a unit and every character with it have an ability.
func (b battle) all(id game.UnitID, has func(*Sheet) bool) bool {
	return !b.some(id, func(s *Sheet) bool { return !has(s) })
}

// some reports whether a unit or a character with it has an ability.
func (b battle) some(id game.UnitID, has func(*Sheet) bool) bool {
	return slices.ContainsFunc(b.Table.Party(id), func(u *table.Unit) bool { return has(b.sheet(u.ID)) })
}

func (s *Sheet) rides() bool { return s.Bikes || s.Jetbikes }

// walks reports whether a unit is plain infantry, as a transport's passengers must be.
func (s *Sheet) walks() bool {
	return s.Vehicle == nil && !s.Jump && !s.JetPack && !s.rides() && !s.Beasts && !s.Monstrous
}

// drives reports whether a unit is a vehicle that neither runs nor fights.
func (b battle) drives(id game.UnitID) bool {
	sheet := b.sheet(id)
	return sheet.Vehicle != nil && !sheet.Walker
}

// mobile reports whether damage leaves a unit free to move.
func (b battle) mobile(id game.UnitID) bool {
	damage := &b.record(id).Damage
	return !damage.Immobilised && damage.Stunned == 0
}

// relentless reports whether a model fires as if it had stood still, and may assault whatever it fired.
func (b battle) relentless(m *table.Model) bool {
	sheet, group := b.sheet(m.Unit), b.group(m)
	return group.Relentless || group.Terminator || sheet.Slow || sheet.rides() || sheet.JetPack || sheet.Monstrous || sheet.Vehicle != nil
}

// fearless goes by the unit, whatever characters have joined it.
func (b battle) fearless(id game.UnitID) bool {
	sheet := b.sheet(b.Table.Host(id).ID)
	return sheet.Fearless || sheet.Vehicle != nil
}

func (b battle) fleet(id game.UnitID) bool {
	return b.all(id, func(s *Sheet) bool { return s.Fleet || s.Beasts })
}

// bulk is the room that a unit takes in a transport.
func (b battle) bulk(id game.UnitID) int {
	room := 0
	for _, m := range b.Table.Members(id) {
		if room++; b.group(m).Bulky || b.group(m).Terminator {
			room++
		}
	}
	return room
}

// pursues reports whether a unit can make a sweeping advance.
func (b battle) pursues(id game.UnitID) bool {
	return b.mobile(id) && !slices.ContainsFunc(b.Table.Members(id), func(m *table.Model) bool { return b.group(m).Terminator })
}
