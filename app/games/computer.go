package games

import (
	"context"
	"hash/fnv"
	"runtime"

	"umpire/app/jobs"
	"umpire/engine/game"
	"umpire/internal/panics"
	"umpire/store"
)

// computerName is what the seat of a computer player is called.
const computerName = "Computer"

const computerJob jobs.Kind[ID] = "computer"

// The expert has a class of its own, so that no quicker player waits for its search.
const (
	computerClass jobs.Class = "computer"
	expertClass   jobs.Class = "expert"
)

func computerLane(g Heading) jobs.Lane {
	if g.Computer == game.Expert {
		return expertClass.Lane(g.ID.Key())
	}
	return computerClass.Lane(g.ID.Key())
}

// Levels lists the computer players that people are offered.
func Levels() []game.Level { return []game.Level{game.Easy, game.Hard, game.Expert} }

// thinkers is how many games the computer thinks about at once. It leaves half the cores to people.
// It is worked out at launch, before a server adds a processor that is no core.
var thinkers = min(max(runtime.GOMAXPROCS(0)/2, 1), 4)

func hash(text string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(text))
	return h.Sum64()
}

func (s *Service) callComputer(tx store.Tx, ch *change) error {
	if !ch.after.awaitsComputer() || ch.followed {
		return nil
	}
	return computerJob.Add(s.env.Queue, tx, computerLane(ch.after.Heading), ch.after.ID)
}

func (s *Service) moveComputer(_ context.Context, _ jobs.Job, id ID) error {
	return s.onLatest(id, func(m *match) error {
		if !m.awaitsComputer() {
			return nil
		}
		order, err := panics.Catch(m.think)
		if err != nil {
			s.env.Log.Error("the computer found no order, and plays the default", "game", id, "error", err)
			order = m.table.Default()
		}
		return s.playUnasked(m, submission{Side: m.ToAct, Order: order, Source: FromComputer, DiceNonce: "computer"}, nil)
	})
}

// publicSeed is made of what anyone can see.
func (m *match) publicSeed() uint64 { return hash(m.Secret.Commitment()) + uint64(m.Head.Number) }

// think gives the computer's order.
func (m *match) think() (game.Order, error) {
	order, err := m.table.Suggest(m.Computer, m.publicSeed())
	if err == nil {
		_, err = m.table.Preview(m.ToAct, order)
	}
	return order, err
}
