package game

// Scoring says which scores a game can give.
type Scoring struct {
	// Times is how often a side can score, and Worth what it gets each time.
	Times, Worth int
	// Shared says that the two sides have Times between them.
	Shared bool
	// Bonus is the most that a side can add by a faction objective.
	Bonus int
}

// Most is the highest score of one side.
func (s Scoring) Most() int { return s.Times*s.Worth + s.Bonus }

// Allows reports whether a game can end with the score.
func (s Scoring) Allows(score Score) bool {
	left := s.Times
	for _, points := range []int{score.Red, score.Blue} {
		fewest := (max(0, points-s.Bonus) + s.Worth - 1) / s.Worth
		if fewest > left || fewest*s.Worth > points {
			return false
		}
		if s.Shared {
			left -= fewest
		}
	}
	return true
}
