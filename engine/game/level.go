package game

// Level is the strength of a computer player.
type Level string

// The levels.
const (
	Random Level = "random"
	Easy   Level = "easy"
	Hard   Level = "hard"
)
