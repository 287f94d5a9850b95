package game

// Prospects are the chances of the three ways that a game can end.
type Prospects struct {
	Red  Chance `json:"red"`
	Draw Chance `json:"draw"`
	Blue Chance `json:"blue"`
}

// Of gives the points that a side can expect, where a draw is half.
func (p Prospects) Of(side Side) Chance {
	if side == Blue {
		return p.Blue + p.Draw/2
	}
	return p.Red + p.Draw/2
}

// Advice is an order, why it is good, and the prospects that it leaves on average.
type Advice struct {
	Order     Order     `json:"order"`
	Reason    string    `json:"reason"`
	Prospects Prospects `json:"prospects"`
}
