package jobs

import (
	"bytes"
	"encoding/json"
	"errors"

	"umpire/store"
)

// DropServer deletes a server's jobs and timers, those in lanes that all servers share too.
func DropServer(tx store.Tx, server store.Scope) (err error) {
	quoted, _ := json.Marshal(server) // It is a string.
	inLane := func(lane Lane) bool { return lane.Server() == server }
	belongs := func(job stored) bool {
		return inLane(job.Lane) || bytes.Contains(job.Details, append([]byte(`"server":`), quoted...))
	}
	// One that cannot be read is dropped when its turn comes.
	for key := range waiting.Keys(tx, "") {
		if job, _ := waiting.Get(tx, key); belongs(job) {
			err = errors.Join(err, waiting.Delete(tx, key))
		}
	}
	for key := range timers.Keys(tx, "") {
		if t, _ := timers.Get(tx, key); belongs(t.Job) {
			err = errors.Join(err, timers.Delete(tx, key), timerKeys.Delete(tx, timerName(t.Job.Lane, t.Job.Kind)))
		}
	}
	for key := range parked.Keys(tx, "") {
		if inLane(Lane(key.First())) {
			err = errors.Join(err, parked.Delete(tx, key))
		}
	}
	return err
}
