package game

// Level is the strength of a computer player.
type Level string

// The levels.
const (
	Random Level = "random"
	Easy   Level = "easy"
	Hard   Level = "hard"
	Expert Level = "expert"
)

// The scripted players, which only simulations offer.
const (
	SitAndShoot Level = "sit-and-shoot"
	RaidLate    Level = "raid-late"
	RushFlank   Level = "rush-flank"
	AllReserve  Level = "all-reserve"
)
