package edge

import (
	"slices"
	"strings"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
)

// sheet is a unit's record, which play never changes.
type sheet struct {
	Type    string `json:"type,omitempty"`
	Scoring bool   `json:"scoring,omitempty"`
	// Profiles are all different. ProfileOf gives each model's.
	Profiles  []profile `json:"profiles"`
	ProfileOf []int     `json:"profile_of"`
}

type role string

const (
	trooper   role = "trooper"
	boss      role = "boss"
	character role = "character"
)

// kind is what a model is made of, which decides what Poison and EMP do to it.
type kind int

const (
	organic kind = iota
	inorganic
	neither
)

var kindWords = [...]string{organic: "organic", inorganic: "inorganic", neither: "neither"}

func (p *profile) kind() kind {
	switch {
	case p.Inorganic:
		return inorganic
	case p.Neither:
		return neither
	default:
		return organic
	}
}

// byKind picks what applies to a kind of model, which is nothing for one that is neither.
func byKind[T any](k kind, ifOrganic, ifInorganic T) T {
	return [len(kindWords)]T{organic: ifOrganic, inorganic: ifInorganic}[k]
}

// profile is one kind of model, with what it carries.
type profile struct {
	Name      string      `json:"name"`
	Move      game.Length `json:"mv"`
	Evasion   int         `json:"evs"`
	Skill     int         `json:"skl"`
	Armour    int         `json:"av"`
	Rear      int         `json:"rear_av"`
	Mass      int         `json:"mas"`
	Fortitude int         `json:"for"`
	Willpower int         `json:"wp"`

	Role      role `json:"role"`
	Large     bool `json:"large-models,omitempty"`
	Inorganic bool `json:"inorganic,omitempty"`
	Neither   bool `json:"neither,omitempty"`
	// Cost orders casualties.
	Cost int `json:"cost"`
	modelAbilities

	Weapons []weapon `json:"weapons,omitempty"`
	Harness []weapon `json:"grenade-harness,omitempty"`
	// arms lists every weapon that the model can use.
	arms []weapon
	// gear names what it carries, for checking and pricing its force.
	gear []string
	// misread says that some of it has already been found fault with.
	misread bool
}

type modelAbilities struct {
	AerialInsertion bool `json:"aerial-insertion,omitempty"`
	Bloodthirsty    bool `json:"bloodthirsty,omitempty"`
	BoobyTraps      int  `json:"booby-traps,omitempty"`
	Command         int  `json:"command,omitempty"`
	Dodge           int  `json:"dodge,omitempty"`
	Fearless        bool `json:"fearless,omitempty"`
	Fearsome        int  `json:"fearsome,omitempty"`
	Field           int  `json:"field,omitempty"`
	FireMagnet      bool `json:"fire-magnet,omitempty"`
	Forsaken        bool `json:"forsaken,omitempty"`
	HeavyGunner     bool `json:"heavy-gunner,omitempty"`
	HoldsGround     bool `json:"holds-ground,omitempty"`
	Jackal          bool `json:"jackal,omitempty"`
	Marksman        int  `json:"marksman,omitempty"`
	MobMentality    bool `json:"mob-mentality,omitempty"`
	Mobile          bool `json:"mobile,omitempty"`
	Regeneration    bool `json:"regeneration,omitempty"`
	SARA            bool `json:"sara,omitempty"`
	Scout           bool `json:"scout,omitempty"`
	ShadowMaster    bool `json:"shadow-master,omitempty"`
	Stoic           bool `json:"stoic,omitempty"`
}

func (p *profile) dodges() int {
	if p.Mobile {
		return max(p.Dodge, 1)
	}
	return p.Dodge
}

func (p *profile) listArms() { p.arms = slices.Concat(p.Weapons, p.Harness) }

type weapon struct {
	Name string `json:"name"`
	// Range is 0 for close quarters only, and Shots 0 where they follow from the model.
	Range game.Length `json:"rng,omitempty"`
	Shots int         `json:"sho,omitempty"`
	// Pen is added to the model's mass if ByMass.
	Pen    int  `json:"pen"`
	ByMass bool `json:"by_mass,omitempty"`
	Dam    int  `json:"dam"`
	weaponAbilities
}

type templateKind string

const (
	smallBlast templateKind = "SB"
	largeBlast templateKind = "LB"
	spray      templateKind = "SPR"
)

type weaponAbilities struct {
	AoE             templateKind `json:"aoe,omitempty"`
	Beam            bool         `json:"beam,omitempty"`
	Burst           game.Face    `json:"burst,omitempty"`
	Capture         bool         `json:"capture,omitempty"`
	CQExplosive     bool         `json:"cq-explosive,omitempty"`
	DragUnit        game.Length  `json:"drag-unit,omitempty"`
	EMP             game.Face    `json:"emp,omitempty"`
	Explosive       game.Face    `json:"explosive,omitempty"`
	FixedPen        game.Face    `json:"f-pen,omitempty"`
	Grenade         bool         `json:"grenade,omitempty"`
	Guided          bool         `json:"guided,omitempty"`
	Heavy           bool         `json:"heavy,omitempty"`
	IgnoreCover     bool         `json:"ignore-cover,omitempty"`
	IndFire         bool         `json:"ind-fire,omitempty"`
	LargeModelsOnly bool         `json:"large-models-only,omitempty"`
	LongRanged      game.Length  `json:"long-ranged,omitempty"`
	Melee           bool         `json:"melee,omitempty"`
	Phase           bool         `json:"phase,omitempty"`
	Pistol          bool         `json:"pistol,omitempty"`
	Poison          game.Face    `json:"poison,omitempty"`
	ShortRanged     shortRanged  `json:"short-ranged,omitzero"`
	Sniper          game.Face    `json:"sniper,omitempty"`
	Suppress        suppress     `json:"suppress,omitzero"`
	Unstable        bool         `json:"unstable,omitempty"`
}

// shortRanged adds Plus shots at short range, or doubles them if Plus is 0.
type shortRanged struct {
	Has  bool `json:"has"`
	Plus int  `json:"plus,omitempty"`
}

type suppress struct {
	Amount dice.Amount `json:"amount"`
	Psych  bool        `json:"psych,omitempty"`
}

// family is the name that a weapon with two profiles goes by.
func (w *weapon) family() string {
	name, _, _ := strings.Cut(w.Name, " (")
	return name
}

// reach is the end of its effective range.
func (w *weapon) reach() game.Length { return w.Range + w.LongRanged }

func (w *weapon) isShortRanged() bool {
	return w.ShortRanged.Has || w.Pistol || w.Grenade || w.AoE == spray
}

// atShortRange gives a Short Ranged weapon's shots.
func (w *weapon) atShortRange(shots int) int {
	switch {
	case w.ShortRanged.Plus > 0:
		return shots + w.ShortRanged.Plus
	case w.isShortRanged():
		return 2 * shots
	default:
		return shots
	}
}

func (w *weapon) ignoresCover() bool { return w.IgnoreCover || w.Melee || w.AoE == spray }

func (w *weapon) fights() bool { return w.Melee || w.Pistol || w.CQExplosive }

func (w *weapon) shoots() bool { return w.Range > 0 && !w.Melee && !w.CQExplosive }

// halved rounds up, as every half does.
func halved(n int) int { return (n + 1) / 2 }
