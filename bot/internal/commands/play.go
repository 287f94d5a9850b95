package commands

import (
	"errors"

	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/store"
)

// errOvertaken says that a game changed after it was loaded. It stands in for a
// lock: Handle and the queue both start again.
var errOvertaken = errors.New("the game changed meanwhile")

// submission is an order on its way.
type submission struct {
	Side   game.Side
	Order  game.Order
	Source records.Source
	// Release is the id of what set the order off, and goes into its dice.
	Release string
	Receipt receipt
	// Also, if set, joins the order's transaction, before the hooks.
	Also hook
}

// change is one entry, and the game on either side of it.
type change struct {
	Before *match
	After  *match
	Entry  records.Entry
	saved  []byte
	// followed says that another change is stored with this one, and relayed that this
	// is the last of several. present is then the side whose player set them off.
	followed, relayed bool
	present           game.Side
	// counted says that the game's league is ending it, and takes the result itself.
	counted bool
}

// play is the way of every order, whoever or whatever gives it. The change's After
// includes any queued orders that it set off.
func (s *Service) play(m *match, sub submission) (*change, error) {
	if m.Stage != records.Playing {
		return nil, errNotInPlay
	}
	r := &relay{Service: s, submission: sub, now: m}
	if err := r.run(); err != nil {
		return nil, err
	}
	err := s.update(sub.Receipt, r.store)
	ch := *r.changes[0]
	ch.After = r.now
	return &ch, err
}

// prepare does the slow part of a change, outside the transaction: it numbers
// the entry and works out where the table leaves the game.
func (s *Service) prepare(m *match, table engine.Game, entry records.Entry) (*change, error) {
	save := table.Save
	if m.started() {
		save = table.SaveBare
	}
	saved, err := save()
	if err != nil {
		return nil, err
	}
	entry.Time, entry.Loaded = s.Clock.Now(), s.dice.loaded()
	if m.started() {
		entry.Step = m.Head.Next(len(entry.Events) > 0 && len(public(entry.Events)) == 0)
	}
	after := *m
	after.Table, after.Head, after.Stage = table, entry.Step, records.Playing
	ch := &change{Before: m, After: &after, Entry: entry, saved: saved}
	if entry.Step.Secret() {
		return ch, nil
	}
	view := table.View(game.Nobody)
	if entry.Side != game.Nobody && !entry.Source.Unattended() {
		*after.LastActed.Of(entry.Side) = entry.Step.Number
	}
	if view.ToAct != m.ToAct {
		after.ToAct, after.Waiting = view.ToAct, entry.Time
	}
	if view.Over {
		ch.end(view.Winner)
	}
	return ch, nil
}

// end makes the change the game's last.
func (ch *change) end(winner game.Winner) {
	ch.After.Stage, ch.After.ToAct = records.Finished, game.Nobody
	ch.After.Result = records.Result{Winner: winner, Score: ch.After.Table.View(game.Nobody).Score, By: ch.Entry.Kind}
}

// handsOff reports whether play passes to a player who did not set the order off.
func (ch *change) handsOff() bool {
	next := ch.After.ToAct
	switch {
	case next == game.Nobody || ch.followed || ch.After.awaitsComputer():
		return false
	case ch.relayed:
		return next != ch.present
	}
	return next != ch.Before.ToAct && next != ch.Entry.Side
}

// record stores a change with all that follows from it. A secret entry runs no
// hook but also, so it leaves no trace that the other side can see.
func (s *Service) record(tx *store.Tx, ch *change, also hook) error {
	id := ch.After.ID
	if err := ch.rebase(tx); err != nil {
		return err
	}
	if err := s.putEntry(tx, ch); err != nil {
		return err
	}
	if err := records.KeepOpen(tx, id, ch.saved, ch.After.Table); err != nil {
		return err
	}
	var hooks []hook
	if also != nil {
		hooks = append(hooks, also)
	}
	if !ch.Entry.Step.Secret() {
		hooks = append(hooks, s.onEntry()...)
	}
	if ch.After.Stage == records.Finished {
		hooks = append(hooks, s.onEnd()...)
	}
	for _, run := range hooks {
		if err := run(tx, ch); err != nil {
			return err
		}
	}
	tx.OnCommit(func() { s.dice.spend(ch.Entry.Events) })
	return records.Games.Put(tx, id.Key(), ch.After.Game)
}

func (s *Service) putEntry(tx *store.Tx, ch *change) error {
	id, entry := ch.After.ID, ch.Entry
	if entry.Source == records.FromPlayer && ch.Before.started() && ch.After.Stage == records.Playing {
		if err := s.mayAddEntry(tx, id.Server, ch.payer()); err != nil {
			return err
		}
	}
	return charged(tx, id.Server, ch.payer(), func() error {
		if err := records.Log.Put(tx, id.At(entry.Step), entry); err != nil {
			return err
		}
		return records.PutState(tx, id, entry.Step, ch.saved)
	})
}

// rebase moves the change on to the game's record as it is now, so that what
// others have written there since it was loaded, such as its thread, is kept.
func (ch *change) rebase(tx *store.Tx) error {
	now, err := records.Games.Get(tx, ch.After.ID.Key())
	if err != nil {
		return err
	}
	if now.Head != ch.Before.Head || now.Stage != ch.Before.Stage {
		return errOvertaken
	}
	now.Progress = ch.After.Progress
	ch.After.Game = now
	return nil
}

func dropDrafts(tx *store.Tx, ch *change) error { return records.DropDrafts(tx, ch.After.ID) }

func retire(tx *store.Tx, ch *change) error { return records.Retire(tx, ch.After.ID) }
