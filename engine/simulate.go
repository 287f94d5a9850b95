package engine

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"umpire/engine/game"
	"umpire/engine/internal/opponent"
	"umpire/engine/internal/referee"
)

// Limits on a simulation. A game that passes orderLimit has stalled.
const (
	mostGames  = 1_000_000
	orderLimit = 20_000
)

// Simulation is a series of games between two computer players.
type Simulation struct {
	Setup   game.Setup
	Players game.PerSide[game.Level]
	Games   int
	// Seed fixes every game. Different seeds share no game.
	Seed uint64
	// Swap has the players change seats, and so forces, in every second game.
	Swap bool
	// Progress, if set, is called after each game, by one goroutine at a time.
	Progress func()
}

// Simulate plays the games on all cores. The tally does not depend on how many there are.
func Simulate(ctx context.Context, s Simulation) (Tally, error) {
	if s.Games < 1 || s.Games > mostGames {
		return Tally{}, fmt.Errorf("a simulation plays from 1 to %d games, not %d", mostGames, s.Games)
	}
	red, redErr := styleOf(s.Players.Red)
	blue, blueErr := styleOf(s.Players.Blue)
	usual, swapped := s.seat(red, blue), s.seat(blue, red)
	first, _, setupErr := usual.starter.New(s.secret(0).Entropy(0, ""))
	if err := errors.Join(redErr, blueErr, setupErr); err != nil {
		return Tally{}, err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	tally, next := Tally{Start: first.View(game.Nobody)}, 0
	var counting sync.Mutex
	var workers sync.WaitGroup
	claim := func() (int, bool) {
		counting.Lock()
		defer counting.Unlock()
		next++
		return next - 1, next <= s.Games && ctx.Err() == nil
	}
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for n, more := claim(); more; n, more = claim() {
				seats := usual
				if s.swaps(n) {
					seats = swapped
				}
				played, err := s.play(ctx, seats, n)
				if err != nil {
					stop(fmt.Errorf("game %d of seed %d: %w", n+1, s.Seed, err))
					return
				}
				counting.Lock()
				if tally.add(played); s.Progress != nil {
					s.Progress()
				}
				counting.Unlock()
			}
		})
	}
	workers.Wait()
	return tally, context.Cause(ctx)
}

// seating is who plays each side, and what starts their games.
type seating struct {
	styles  game.PerSide[opponent.Style]
	starter *referee.Starter
}

func (s Simulation) seat(red, blue opponent.Style) seating {
	setup := s.Setup
	setup.Seats.Red, setup.Seats.Blue = red.Seated(setup.Seats.Red), blue.Seated(setup.Seats.Blue)
	return seating{game.PerSide[opponent.Style]{Red: red, Blue: blue}, referee.NewStarter(setup)}
}

func (s Simulation) swaps(n int) bool { return s.Swap && n%2 == 1 }

// secret fixes the dice and the players' whims in the nth game.
func (s Simulation) secret(n int) (secret Secret) {
	binary.BigEndian.PutUint64(secret[:], s.Seed)
	binary.BigEndian.PutUint64(secret[8:], uint64(n))
	return secret
}

func (s Simulation) play(ctx context.Context, seats seating, n int) (played record, err error) {
	// A fault is of use only with the game that shows it.
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the engine failed: %v", fault)
		}
	}()
	played.swapped = s.swaps(n)
	secret := s.secret(n)
	start, _, err := seats.starter.New(secret.Entropy(0, ""))
	if err != nil {
		return played, err
	}
	g := start.Quietly()
	for number := uint64(1); !g.State().Over(); number++ {
		if number > orderLimit {
			return played, fmt.Errorf("it had not ended after %d orders", orderLimit)
		}
		side, whim := g.State().ToAct, secret.Entropy(number, "player").Seed
		planned, err := opponent.Decide(g, *seats.styles.Of(side), binary.BigEndian.Uint64(whim[:]))
		if err := errors.Join(err, ctx.Err()); err != nil {
			return played, fmt.Errorf("order %d: %w", number, err)
		}
		turn := g.State().Turn
		var events []game.Event
		g, events = planned.Play(secret.Entropy(number, ""))
		played.note(turn, g.State(), events)
	}
	played.end = g.View(game.Nobody)
	return played, nil
}
