package rules

import (
	"umpire/engine/game"
	"umpire/engine/internal/roster"
)

// Whole is a certainty, or all of something. Forecasts count in thousandths, so that every machine agrees.
const Whole = 1000

// Thousandths converts a chance or a share.
func Thousandths(share float64) int { return int(share * Whole) }

// ActionKind is how a unit spends its turn.
type ActionKind int

// The manners.
const (
	Standing ActionKind = iota
	Walking
	Running
	// Resting is giving up the turn to keep its head down.
	Resting
	Charging
	// Defending is all that a unit does to one that charges it.
	Defending
	// Storming is the fire that a unit can give on its way into a charge.
	Storming
)

// Attack is an imagined attack, in which every model sees the target across the same gap.
type Attack struct {
	Action ActionKind
	Gap    game.Length
	// Cover is that of the terrain under the target, and Posture how the target spent its latest turn.
	Cover   int
	Posture ActionKind
}

// Harm is a rough forecast of an attack, in thousandths. It guides the computer player, and decides nothing.
type Harm struct {
	// Loss is the mean share of the target that is destroyed. Overkill takes it above Whole.
	Loss int
	// Fled is the part of Loss that stands for its breaking and running.
	Fled int
	// Upset is the added chance that the target loses its next turn.
	Upset int
}

// Readiness is how fit a unit is to fight.
type Readiness struct {
	// Might compares the units of one ruleset.
	Might int
	// Steady is the chance, in thousandths, that it obeys its next order, and Recovery what Resting adds to the one after.
	Steady, Recovery int
	// Pace is how far it goes in an ordinary turn of haste, and Scatter how far from its aim it may arrive.
	Pace, Scatter game.Length
	// Forward is how far from its edge it may deploy, if it is not kept to its zone.
	Forward game.Length
	// Pending says that it has still to move in this game turn.
	Pending bool
	// Shoots and Charges say that it may yet do so in this game turn, though it has moved.
	Shoots, Charges bool
	// Arrival is how it would come on from reserve.
	Arrival game.Arrival
	// Duck is the standing order, if there is one, by which it gives up its next turn for cover when it is shot.
	Duck game.StandingOrder
	// Engaged says that it is held in a fight, where it neither shoots nor is shot. Charged says that it began the fight in this turn.
	Engaged, Charged bool
	Posture          ActionKind
	Nerve            Nerve
}

// Nerve is how a unit stands up to losses, where sides take whole turns and a unit that breaks runs at once.
type Nerve struct {
	// Holds is the chance that it passes a test, in thousandths, by how many wounds it has lost a fight by.
	Holds [6]int
	// Shock is the share of it, in thousandths, whose loss to one turn's fire calls for a test. Lost counts such losses so far.
	Shock, Lost int
	// Spare is how many more models it can lose and still rally. It is negative once it is past that.
	Spare int
	// Quickness orders the blows of a fight, and helps it to catch a unit that breaks, or to get away.
	Quickness int
	// Flight is how far it runs on average, and Room how far off the enemy must be for it to rally.
	Flight, Room game.Length
}

// Sequence is how the sides share a turn.
type Sequence struct {
	// First is the side that opens every turn and plays the whole of it. It is Nobody where units alternate.
	First game.Side
	// Activations is how many units in a row a side may then use, and Left how many the side to act still may.
	Activations, Left int
	// Yield is the standing order with which the second side gives up its chance of going first, if it has one.
	Yield game.StandingOrder
}

// Outlook is what is left of a mission, and how its objectives behave.
type Outlook struct {
	// Turns is how many follow this one on average, and Ending the chance that none does, both in thousandths.
	Turns, Ending int
	// EarliestEnd and LatestEnd bound the turn that is the last.
	EarliestEnd, LatestEnd int
	// Reach is how near a unit must be to hold an objective.
	Reach game.Length
	// Flight is how far an untended prisoner runs in a turn on average, and Escort how far a walk takes one.
	Flight, Escort game.Length
	// Spacing is how far apart captives must be placed.
	Spacing game.Length
	// Rewards is what a mission that gives victory points has still to give.
	Rewards Rewards
}

// Rewards are in thousandths of a usual marker: one of three, which each pay alike in every turn.
type Rewards struct {
	// Markers follow the order of Objectives.
	Markers []MarkerRewards
	// Kill is for destroying an enemy unit, and Invasion for each scoring unit in the enemy's zone.
	Kill     game.PerSide[int]
	Invasion game.PerSide[Reward]
}

// MarkerRewards are for controlling a marker, and for having it in one's own zone.
type MarkerRewards struct {
	Hold, Home game.PerSide[Reward]
	// Carry is how much farther it may be carried in this turn.
	Carry game.Length
}

// Reward is what something pays on average at the end of this turn, and in all the turns after.
type Reward struct{ Now, Later int }

// Payer is a Mission that gives victory points by lines of scoring.
type Payer interface{ Payments() []Payment }

// Payment is a line of scoring, and whether it is about each of the mission's Objectives.
type Payment struct {
	roster.ScoreLine
	Counts []bool
}
