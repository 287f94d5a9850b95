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

const computerClass jobs.Class = "computer"

func computerLane(id ID) jobs.Lane { return computerClass.Lane(id.Key()) }

// thinkers is how many games the computer thinks about at once. It leaves half the cores to people.
func thinkers() int { return min(max(runtime.GOMAXPROCS(0)/2, 1), 4) }

func hash(text string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(text))
	return h.Sum64()
}

func (s *Service) callComputer(tx store.Tx, ch *change) error {
	if !ch.after.awaitsComputer() || ch.followed {
		return nil
	}
	return computerJob.Add(s.env.Queue, tx, computerLane(ch.after.ID), ch.after.ID)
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

// think gives the computer's order. Its seed is made of what anyone can see.
func (m *match) think() (game.Order, error) {
	order, err := m.table.Suggest(m.Computer, hash(m.Secret.Commitment())+uint64(m.Head.Number))
	if err == nil {
		_, err = m.table.Preview(m.ToAct, order)
	}
	return order, err
}
