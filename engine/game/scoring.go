package game

// Scoring says which scores a game can give.
type Scoring struct {
	Awards []Award
	// Bonus is the most that a side can add by a faction objective.
	Bonus int
}

// Award is one way to score.
type Award struct {
	// Times is how often a side can get it, and Worth what it gets each time.
	Times, Worth int
	// Shared says that the two sides have Times between them.
	Shared bool
	// Side is Nobody if it is open to both.
	Side Side
}

func (a Award) most(side Side) int {
	if a.Side == side.Other() {
		return 0
	}
	return a.Times * a.Worth
}

// Most is the highest score of a side.
func (s Scoring) Most(side Side) int {
	most := s.Bonus
	for _, a := range s.Awards {
		most += a.most(side)
	}
	return most
}

// Together is the most that the two sides' scores add up to.
func (s Scoring) Together() int {
	most := s.Most(Red) + s.Most(Blue)
	for _, a := range s.Awards {
		if a.Shared {
			most -= min(a.most(Red), a.most(Blue))
		}
	}
	return most
}

// Step is the largest number that divides every score of a side.
func (s Scoring) Step(side Side) int {
	step := min(s.Bonus, 1)
	for _, a := range s.Awards {
		for worth := min(a.Worth, a.most(side)); worth != 0; {
			step, worth = worth, step%worth
		}
	}
	return max(step, 1)
}

// Allows reports whether each side's score can be made of its awards, and the two fit in what they share.
func (s Scoring) Allows(score Score) bool {
	red, redOK := s.leastAwarded(Red, score.Red)
	blue, blueOK := s.leastAwarded(Blue, score.Blue)
	return redOK && blueOK && red+blue <= s.Together()-2*s.Bonus
}

// leastAwarded gives the smallest part of a side's points that can have come from awards, the rest being its bonus.
func (s Scoring) leastAwarded(side Side, points int) (int, bool) {
	if points < 0 || points > s.Most(side) {
		return 0, false
	}
	possible := make([]bool, points+1)
	possible[0] = true
	for _, a := range s.Awards {
		spent := make([]int, points+1)
		for sum := a.Worth; sum <= points; sum++ {
			if less := sum - a.Worth; !possible[sum] && possible[less] && spent[less] < a.most(side) {
				possible[sum], spent[sum] = true, spent[less]+a.Worth
			}
		}
	}
	for sum := max(points-s.Bonus, 0); sum <= points; sum++ {
		if possible[sum] {
			return sum, true
		}
	}
	return 0, false
}
