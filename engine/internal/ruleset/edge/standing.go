package edge

import (
	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

// The standing orders. The last two are set by a Vanish order, and last one turn.
const (
	casualtyStanding     game.StandingKind = "casualties"
	defenceStanding      game.StandingKind = "defensive-fire"
	commandStanding      game.StandingKind = "command"
	withdrawStanding     game.StandingKind = "shadow-strike"
	recoveryStanding     game.StandingKind = "now-you-dont"
	returnStanding       game.StandingKind = "return"
	bloodthirstyStanding game.StandingKind = "bloodthirsty"
	healingStanding      game.StandingKind = "regeneration"
	shakenStanding       game.StandingKind = "shaken"
	vanishList           game.StandingKind = "vanish"
	vanishThen           game.StandingKind = "vanish-then"
)

// Their values.
const (
	always         = "always"
	never          = "never"
	whenSuppressed = "when-suppressed"
	nearestFirst   = "nearest-first"
	moveInstead    = "move"
	farthestFirst  = "farthest-first"
)

var standingOptions = []game.StandingOption{
	{Kind: casualtyStanding, About: "which models fall first", Values: []string{"cheapest-first", nearestFirst, farthestFirst}, List: rules.ModelNumbers, PerUnit: true},
	{Kind: defenceStanding, About: "whether a charged unit tries to shoot", Values: []string{always, never}, PerUnit: true},
	{Kind: commandStanding, About: "which commanders get command points first", Values: []string{"force-order"}, List: rules.UnitNumbers},
	{Kind: withdrawStanding, About: "when a unit leaves by Shadow Strike, if it can", Values: []string{never, whenSuppressed, always}, PerUnit: true},
	{Kind: recoveryStanding, About: "what a unit does on leaving", Values: []string{"none", string(game.RecoverRally), string(game.RecoverReturn)}, PerUnit: true},
	{Kind: returnStanding, About: "which casualty Now You Don't brings back", Values: []string{"latest"}, List: rules.ModelNumbers, PerUnit: true},
	{Kind: bloodthirstyStanding, About: "whether a Bloodthirsty unit charges on failing its check", Values: []string{always, never}, PerUnit: true},
	{Kind: healingStanding, About: "whether Regeneration keeps STs to heal an injury", Values: []string{always, never}, PerUnit: true},
	{Kind: shakenStanding, About: "whether a Shaken fearless unit fires, or moves as it was ordered", Values: []string{"fire", moveInstead}, PerUnit: true},
	rules.CaptivesOption,
}

// told gives a unit's standing order of a kind, or "".
func (b battle) told(id game.UnitID, kind game.StandingKind) string {
	return b.Stands(b.Table.Unit(id).Side, kind, id)
}
