package game

// Side is a seat at the table. Red has the south edge.
type Side string

// The seats. Nobody is a spectator, or the absence of a side.
const (
	Nobody Side = ""
	Red    Side = "red"
	Blue   Side = "blue"
)

// Other gives the opposing side.
func (s Side) Other() Side {
	switch s {
	case Red:
		return Blue
	case Blue:
		return Red
	default:
		return Nobody
	}
}

// Title gives the side's name with a capital.
func (s Side) Title() string {
	switch s {
	case Red:
		return "Red"
	case Blue:
		return "Blue"
	default:
		return "Nobody"
	}
}

// PerSide holds one value for each side.
type PerSide[T any] struct {
	Red  T `json:"red"`
	Blue T `json:"blue"`
}

// Of points at the side's value.
func (p *PerSide[T]) Of(side Side) *T {
	if side == Blue {
		return &p.Blue
	}
	return &p.Red
}

// Score is each side's rescues or victory points.
type Score = PerSide[int]

// Winner says how a game ended. It is empty until then.
type Winner string

// The ways a game can end.
const (
	RedWins  Winner = "red"
	BlueWins Winner = "blue"
	Draw     Winner = "draw"
)
