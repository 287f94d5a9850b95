package referee

import (
	"sync"

	"umpire/engine/game"
	"umpire/internal/names"
)

// Starter starts many games from one setup, and reads the forces only once for each map. It is safe for concurrent use.
type Starter struct {
	setup game.Setup
	// maps is how many the seed picks among, and 0 if no game is like another.
	maps uint64
	// laidOut holds a Game for each map that has been picked, by its number.
	laidOut sync.Map
}

// NewStarter prepares to start games.
func NewStarter(setup game.Setup) *Starter {
	s := &Starter{setup: setup, maps: 1}
	switch {
	case setup.Position != nil, setup.MapFile == nil && names.Same(setup.Map, randomMap):
		s.maps = 0
	case setup.MapFile == nil && setup.Map == "":
		s.maps = uint64(len(mapsOfSize(SizeOf(setup))))
	}
	return s
}

// New gives what the function New would.
func (s *Starter) New(entropy game.Entropy) (Game, []game.Event, error) {
	if s.maps == 0 {
		return New(s.setup, entropy)
	}
	number := mapSeed(entropy) % s.maps
	known, _ := s.laidOut.Load(number)
	g, found := known.(Game)
	if !found {
		var err error
		if g, err = layOut(s.setup, number); err != nil {
			return Game{}, nil, err
		}
		s.laidOut.Store(number, g)
	}
	return Game{g.gameConfig, g.state.Clone()}.begin(s.setup, entropy)
}
