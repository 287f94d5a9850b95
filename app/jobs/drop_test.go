package jobs

import (
	"strings"
	"testing"
	"time"

	"umpire/app/delivery"
	"umpire/store"
)

func TestAJobInHandLeavesNothingOfItsDeletedServer(t *testing.T) {
	for _, kind := range []delivery.Kind{delivery.Forbidden, delivery.Rejected} {
		r := newRig(t)
		r.Stop()
		r.Queue = New(r.Store, r.clock, r.Log)
		say.HandleTimer(r.Queue, r.run)
		r.must(r.Start())
		r.failWith(func(string) error {
			if err := r.Store.Update(store.Everything, func(tx store.Tx) error { return DropServer(tx, "gone") }); err != nil {
				t.Error(err)
			}
			return &delivery.Fault{Kind: kind}
		})
		r.schedule("replay/gone/1/", time.Hour, "later")
		r.add("computer/gone/1/", "now")
		r.after(0)
		r.must(r.Store.View(func(tx store.Reader) error {
			for key := range tx.Keys("") {
				if strings.Contains(key, "gone") {
					t.Errorf("%s is left", key)
				}
			}
			return nil
		}))
	}
}
