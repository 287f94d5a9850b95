package games

import (
	"cmp"
	"errors"

	"umpire/app"
	"umpire/engine/game"
	"umpire/store"
)

// Tx is how another use-case, which has authorised the change, arranges and ends games inside its own transaction.
type Tx struct {
	s  *Service
	tx store.Tx
}

// In joins a transaction.
func (s *Service) In(tx store.Tx) Tx { return Tx{s, tx} }

// Offer makes a challenge from the host, in place of any like it.
func (t Tx) Offer(p Plan) (ID, error) {
	if err := t.s.makeRoom(t.tx, p); err != nil {
		return ID{}, err
	}
	m, err := t.s.create(t.tx, p)
	if err != nil {
		return ID{}, err
	}
	return m.ID, errors.Join(setups.Put(t.tx, m.ID.Key(), p.Setup), challenges.Put(t.tx, challengeKey(m.Heading), m.ID),
		ChallengeNews.Add(t.s.env.Queue, t.tx, m.ID.Lane(), m.ID))
}

// Start begins a game that nobody has to accept. The nonce goes into its first dice.
func (t Tx) Start(p Plan, nonce string) (ID, error) {
	m, err := t.s.create(t.tx, p)
	if err != nil {
		return ID{}, err
	}
	ch, err := t.s.begin(m, p.Setup, nonce)
	if err != nil {
		return ID{}, err
	}
	return m.ID, t.s.recordStart(t.tx, ch)
}

// Withdraw calls a challenge off.
func (t Tx) Withdraw(id ID) error { return t.s.withdraw(t.tx, id) }

// Ending is how a game in play is to end.
type Ending struct {
	Kind   EntryKind
	By     game.Side
	Winner game.Winner
	// Score, if set, takes the place of the table's.
	Score *game.Score
	Why   string
}

// End ends a game in play.
func (t Tx) End(id ID, e Ending) error {
	_, err := t.impose(id, func(m *match) (*change, error) {
		ch, err := t.s.conclude(m, e.Kind, e.By, e.Winner, e.Why)
		if err == nil && e.Score != nil {
			ch.after.Result.Score = *e.Score
		}
		return ch, err
	})
	return err
}

// Concede ends a game in play as a side's resignation, or its forfeit if nobody has played.
func (t Tx) Concede(id ID, side game.Side) (Game, error) {
	return t.impose(id, func(m *match) (*change, error) { return t.s.concession(t.tx, m, side) })
}

func (t Tx) impose(id ID, end func(*match) (*change, error)) (Game, error) {
	m, err := load(t.tx, id)
	if err != nil || m.Stage != Playing {
		return Game{}, cmp.Or(err, ErrNotInPlay)
	}
	ch, err := end(m)
	if err != nil {
		return Game{}, err
	}
	ch.imposed = true
	err = t.s.record(t.tx, ch)
	return ch.after.public(), err
}

// Correct gives a finished game another result.
func (t Tx) Correct(id ID, winner game.Winner, score game.Score) error {
	return errors.Join(editHeading(t.tx, id, func(g *Heading) { g.Result = Result{Winner: winner, Score: score, By: Settled} }),
		CorrectedNews.Add(t.s.env.Queue, t.tx, id.Lane(), id))
}

// Move names the channel in which a game's thread is made, if it needs a new one.
func (t Tx) Move(id ID, to app.ChannelID) error {
	t.tx.OnCommit(func() { t.s.env.Queue.Resume(id.Lane()) })
	return editHeading(t.tx, id, func(g *Heading) { g.Channel = to })
}
