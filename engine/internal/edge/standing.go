package edge

import (
	"umpire/engine/game"
	"umpire/engine/internal/rules"
)

// The standing orders. The last two are set by /vanish, and last one turn.
const (
	casualtyStanding game.StandingKind = "casualties"
	defenceStanding  game.StandingKind = "defensive-fire"
	commandStanding  game.StandingKind = "command"
	withdrawStanding game.StandingKind = "shadow-strike"
	recoveryStanding game.StandingKind = "now-you-dont"
	vanishList       game.StandingKind = "vanish"
	vanishThen       game.StandingKind = "vanish-then"
)

// Their values.
const (
	always         = "always"
	never          = "never"
	whenSuppressed = "when-suppressed"
	nearestFirst   = "nearest-first"
	farthestFirst  = "farthest-first"
)

var standingOptions = []game.StandingOption{
	{Kind: casualtyStanding, About: "which models fall first", Values: []string{"cheapest-first", nearestFirst, farthestFirst}, List: rules.ModelNumbers, PerUnit: true},
	{Kind: defenceStanding, About: "whether a charged unit tries to shoot", Values: []string{always, never}, PerUnit: true},
	{Kind: commandStanding, About: "which commanders get command points first", Values: []string{"force-order"}, List: rules.UnitNumbers},
	{Kind: withdrawStanding, About: "when a unit leaves by Shadow Strike, if it can", Values: []string{never, whenSuppressed, always}, PerUnit: true},
	{Kind: recoveryStanding, About: "what a unit does on leaving", Values: []string{"none", string(game.RecoverRally), string(game.RecoverReturn)}, PerUnit: true},
	rules.CaptivesOption,
}
