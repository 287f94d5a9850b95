package referee

import "umpire/engine/game"

// DescribeForce gives the force that a seat would field in a setup, as Import gives a file's.
func DescribeForce(setup game.Setup, seat game.Seat) (game.Import, error) {
	g, err := blank(setup)
	if err != nil {
		return game.Import{}, err
	}
	g.state.Size = SizeOf(setup)
	force, err := g.pickForce(seat, 0)
	if err != nil {
		return game.Import{}, err
	}
	return reportForce(g.ruleset, force, g.state.Size, setup.Values)
}
