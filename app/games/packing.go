package games

import (
	"context"
	"errors"

	"umpire/app"
	"umpire/app/jobs"
	"umpire/app/records"
	"umpire/store"
)

// A store of format 1 has every state and entry whole. Those still open, so each game is packed in its own time, in one change.
const (
	packJob   jobs.Kind[records.Key] = "pack-states"
	packClass jobs.Class             = "pack"
)

// PackLater queues the packing of every game's states and entries.
func (t Tx) PackLater() (err error) {
	for key := range headings.Keys(t.tx, "") {
		if states.MayPack(t.tx, key) {
			err = errors.Join(err, packJob.Add(t.s.env.Queue, t.tx, packClass.Lane(records.KeyOf(key.First())), key))
		}
	}
	return err
}

func (s *Service) pack(_ context.Context, _ jobs.Job, key records.Key) error {
	return s.env.Change(app.ServerID(key.First()), func(tx store.Tx) error { return errors.Join(states.PackAll(tx, key), log.PackAll(tx, key)) })
}
