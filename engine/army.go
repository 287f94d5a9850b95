package engine

import (
	"umpire/engine/game"
	"umpire/engine/internal/referee"
)

// Army is a faction that forces are built from, under some values.
type Army struct{ inner referee.Army }

// OpenArmy reads a faction file or, given none, finds the built-in faction of a name. The default has no name.
func OpenArmy(name string, file []byte, values game.Values) (Army, error) {
	inner, err := referee.OpenArmy(name, file, values)
	return Army{inner}, err
}

// List gives what the faction may field.
func (a Army) List() game.ArmyList { return a.inner.List }

// Price judges a build by the rules that a game will.
func (a Army) Price(build game.Build) (game.Pricing, error) { return a.inner.Price(build) }

// Describe reports on the faction as Import would on its file.
func (a Army) Describe() (game.Import, error) { return a.inner.Describe() }

// ReadyMade gives the file of the faction's force that has a name, or nil.
func (a Army) ReadyMade(name string) []byte { return a.inner.ReadyMade(name) }

// FactionOf gives the faction that a force file names, if it can be read so far.
func FactionOf(file []byte) string { return referee.FactionOf(file) }

// DescribeForce gives the force that a seat would field in a setup, whether it is ready-made or a file.
func DescribeForce(setup game.Setup, seat game.Seat) (game.Import, error) {
	return referee.DescribeForce(setup, seat)
}
