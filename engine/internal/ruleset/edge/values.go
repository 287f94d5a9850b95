package edge

import (
	_ "embed"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
)

var (
	//go:embed data/values.yaml
	valuesFile []byte
	//go:embed data/house.yaml
	houseFile []byte
)

// values are the tunable figures of play, explained in values.yaml.
type values struct {
	VersusDouble game.Face `json:"versus-double"`
	VersusHigher game.Face `json:"versus-higher"`
	VersusEqual  game.Face `json:"versus-equal"`
	VersusLower  game.Face `json:"versus-lower"`
	VersusHalf   game.Face `json:"versus-half"`
	WildHit      game.Face `json:"wild-hit"`

	ShortRange  game.Length `json:"short-range"`
	LongRange   game.Length `json:"long-range"`
	SmallBlast  game.Length `json:"small-blast"`
	LargeBlast  game.Length `json:"large-blast"`
	SprayLength game.Length `json:"spray-length"`
	SprayWidth  game.Length `json:"spray-width"`
	FrontArc    int         `json:"front-arc"`

	Coherency game.Length `json:"coherency"`
	EnemyGap  game.Length `json:"enemy-gap"`
	SlideStep game.Length `json:"slide-step"`
	Advance   game.Length `json:"advance"`
	Dash      game.Length `json:"dash"`
	Charge    game.Length `json:"charge"`
	Retreat   game.Length `json:"retreat"`
	Difficult int         `json:"difficult"`

	HoldSkill      int `json:"hold-skill"`
	ExposedSkill   int `json:"exposed-skill"`
	ChargerSkill   int `json:"charger-skill"`
	DefenderSkill  int `json:"defender-skill"`
	LightCover     int `json:"light-cover"`
	HeavyCover     int `json:"heavy-cover"`
	DugInCover     int `json:"dug-in-cover"`
	CoverShare     int `json:"cover-share"`
	InjuryDamage   int `json:"injury-damage"`
	SecondaryShots int `json:"secondary-shots"`
	UnarmedDamage  int `json:"unarmed-damage"`
	DefensiveFires int `json:"defensive-fires"`

	MissedSuppression dice.Amount `json:"missed-suppression"`
	HitSuppression    dice.Amount `json:"hit-suppression"`
	InjurySuppression int         `json:"injury-suppression"`
	RearSuppression   int         `json:"rear-suppression"`
	ShakeOff          dice.Amount `json:"shake-off"`
	RestedShakeOff    dice.Amount `json:"rested-shake-off"`

	ReserveShare int `json:"reserve-share"`
	FirstArrival int `json:"first-arrival"`
}

// versus gives the roll that value a needs against value b.
func (v *values) versus(a, b int) game.Face {
	switch {
	case a >= 2*b:
		return v.VersusDouble
	case a > b:
		return v.VersusHigher
	case a == b:
		return v.VersusEqual
	case 2*a > b:
		return v.VersusLower
	default:
		return v.VersusHalf
	}
}
