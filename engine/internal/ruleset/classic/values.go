package classic

import (
	"umpire/engine/game"
	"umpire/engine/internal/dice"
)

// Values are the figures that an operator may tune. values.yaml describes each.
type Values struct {
	Move             game.Length `json:"move-distance"`
	Jump             game.Length `json:"jump-distance"`
	Run              dice.Amount `json:"run-distance"`
	Assault          game.Length `json:"assault-distance"`
	Consolidate      dice.Amount `json:"consolidate-distance"`
	Coherency        game.Length `json:"coherency-gap"`
	EnemyGap         game.Length `json:"enemy-gap"`
	RapidRange       game.Length `json:"rapid-fire-range"`
	CoverSave        game.Face   `json:"cover-save"`
	Blast            game.Length `json:"blast-width"`
	LargeBlast       game.Length `json:"large-blast-width"`
	TemplateReach    game.Length `json:"template-reach"`
	TemplateRadius   game.Length `json:"template-radius"`
	MoralePercent    int         `json:"morale-percent"`
	RegroupGap       game.Length `json:"regroup-gap"`
	RegroupMove      game.Length `json:"regroup-distance"`
	CombatSpeed      game.Length `json:"combat-speed"`
	CruisingSpeed    game.Length `json:"cruising-speed"`
	Hatch            game.Length `json:"hatch-reach"`
	Seize            game.Face   `json:"seize-roll"`
	InfiltrateSeen   game.Length `json:"infiltrate-seen"`
	InfiltrateHidden game.Length `json:"infiltrate-hidden"`
	Ride             game.Length `json:"bike-distance"`
	Boost            game.Length `json:"boost-distance"`
	BoostSave        game.Face   `json:"boost-save"`
	Jet              game.Length `json:"jet-distance"`
	BeastAssault     game.Length `json:"beast-assault-distance"`
	FlatOut          game.Length `json:"flat-out-speed"`
	SkimmerFlatOut   game.Length `json:"skimmer-flat-out-speed"`
	ScoutGap         game.Length `json:"scout-gap"`
}

// over is the least length that is more than l.
func over(l game.Length) game.Length { return l + 1 }

func inches(n int) game.Length { return game.Length(n) * game.Inch }

// most is the longest move that an amount of inches can give.
func most(a dice.Amount) game.Length { return inches(len(a.Odds()) - 1) }

// chanceOf gives the chance that a roll in inches covers a length.
func chanceOf(length game.Length, roll dice.Distribution) string {
	return dice.Percent(roll.AtLeast(int((length + game.Inch - 1) / game.Inch)))
}
