package games

import (
	"errors"

	"umpire/app"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/store"
)

// change is one entry, and the game on either side of it.
type change struct {
	before, after *match
	entry         Entry
	saved         []byte
	// followed says that another change is stored with this one, and endsBatch that this
	// is the last of several. present is then the side whose player set them off.
	followed, endsBatch bool
	present             game.Side

	imposed bool
	seats   game.PerSide[game.Seat]
	notices game.PerSide[[]Notice]
}

// prepare does the slow part of a change, outside the transaction: it numbers
// the entry and works out where the table leaves the game.
func (s *Service) prepare(m *match, table engine.Game, entry Entry) (*change, error) {
	save := table.Save
	if m.Started() {
		save = table.SaveBare
	}
	saved, err := save()
	if err != nil {
		return nil, err
	}
	entry.Time, entry.Loaded = s.env.Clock.Now(), s.dice.loaded()
	if m.Started() {
		entry.Step = m.Head.next(len(entry.Events) > 0 && len(Public(entry.Events)) == 0)
	}
	after := *m
	after.table, after.Head, after.Stage = table, entry.Step, Playing
	ch := &change{before: m, after: &after, entry: entry, saved: saved}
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
		ch.after.Result.OnLosses = view.OnLosses
	}
	return ch, nil
}

func (ch *change) end(winner game.Winner) {
	ch.after.Stage, ch.after.ToAct = Finished, game.Nobody
	ch.after.Result = Result{Winner: winner, Score: ch.after.table.View(game.Nobody).Score, By: ch.entry.Kind}
}

// handsOff reports whether play passes to a player who did not set the order off.
func (ch *change) handsOff() bool {
	next := ch.after.ToAct
	switch {
	case next == game.Nobody || ch.followed || ch.after.awaitsComputer():
		return false
	case ch.endsBatch:
		return next != ch.present
	}
	return next != ch.before.ToAct && next != ch.entry.Side
}

// conclude prepares the entry that ends a game in play away from the table.
func (s *Service) conclude(m *match, kind EntryKind, by game.Side, winner game.Winner, why string) (*change, error) {
	ch, err := s.prepare(m, m.table, Entry{Kind: kind, Side: by, Events: []game.Event{{Kind: game.Ended, Side: by, Text: why}}})
	if err == nil {
		ch.end(winner)
	}
	return ch, err
}

// commit stores a change that a request makes.
func (s *Service) commit(req app.Request, ch *change) error {
	return s.env.Update(req, func(tx store.Tx) error { return s.record(tx, ch) })
}

// record stores a change with all that follows from it. A secret entry leaves no trace that the other
// side can see, so all that follows from it is the next order of a computer that gave it.
func (s *Service) record(tx store.Tx, ch *change) error {
	steps := []func(store.Tx, *change) error{putHeading, s.putEntry}
	if !ch.entry.Step.Secret() {
		steps = append(steps, s.keepTime, noteCorrection, keepNotices, s.callComputer, tidyAfterEnd, s.announce)
	} else if ch.entry.Source == FromComputer {
		steps = append(steps, s.callComputer)
	}
	for _, step := range steps {
		if err := step(tx, ch); err != nil {
			return err
		}
	}
	tx.OnCommit(func() { s.dice.spend(ch.entry.Events) })
	return nil
}

// putHeading starts from the record as it is now, so that what others have written there since
// it was loaded, such as its thread, is kept.
func putHeading(tx store.Tx, ch *change) error {
	now, err := headings.Get(tx, ch.after.ID.Key())
	if err != nil {
		return err
	}
	if now.Head != ch.before.Head || now.Stage != ch.before.Stage {
		return app.ErrConflict
	}
	now.Progress, now.Rules, now.Substituted = ch.after.Progress, ch.after.Rules, ch.after.Substituted
	ch.after.Heading = now.Heading
	return headings.Put(tx, now.ID.Key(), now)
}

func (s *Service) putEntry(tx store.Tx, ch *change) error {
	id, entry := ch.after.ID, ch.entry
	if entry.Source == FromPlayer && ch.before.Started() && ch.after.Stage == Playing {
		if err := s.env.Allowance.MayAddEntry(tx, id.Server, ch.payer()); err != nil {
			return err
		}
	}
	return app.Charge(tx, id.Server, ch.payer(), func() error {
		stored, err := putState(tx, id, entry.Step, ch.saved)
		return errors.Join(err, log.Put(tx, id.at(entry.Step), entry), keepOpen(tx, id, stored, ch.after.table))
	})
}

// payer gives the person whom an entry is counted against: its author, or else the challenger.
func (ch *change) payer() app.UserID {
	if side := ch.entry.Side; side != "" && ch.after.Players.Of(side).ID != "" {
		return ch.after.Players.Of(side).ID
	}
	return ch.after.Challenger().ID
}

// tidyAfterEnd removes what only a game in play needs.
func tidyAfterEnd(tx store.Tx, ch *change) error {
	id := ch.after.ID
	if ch.after.Stage != Finished {
		return nil
	}
	return errors.Join(retire(tx, id), Alarm.Cancel(tx, id.Lane()), clocks.Delete(tx, id.Key()), queues.DeleteAll(tx, id.Key()), notices.DeleteAll(tx, id.Key()))
}

func (s *Service) announce(tx store.Tx, ch *change) error {
	told := Change{
		Before: ch.before.public(), After: ch.after.public(), Entry: ch.entry.redacted(), HandsOff: ch.handsOff(),
		Returns: ch.endsBatch && ch.present != game.Nobody && ch.present == ch.after.ToAct,
		Imposed: ch.imposed, Blue: ch.seats.Blue, Notices: ch.notices,
	}
	for _, listen := range s.listeners {
		if err := listen(tx, told); err != nil {
			return err
		}
	}
	return nil
}
