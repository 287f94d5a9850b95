package leagues

import (
	"errors"
	"slices"

	"umpire/app/games"
	"umpire/app/leagues/season"
	"umpire/store"
)

// Unfinished lists every league, on any server, that can be read and is not over.
func Unfinished(tx store.Reader) (ids []ID) {
	for _, l := range headings.Readable(tx, "") {
		if !l.Over {
			ids = append(ids, l.ID)
		}
	}
	return ids
}

// Restore takes up a league from a backup. It tells again of each report that awaits an answer.
func (s *Service) Restore(tx store.Tx, id ID) error {
	l, err := load(tx, id)
	if err != nil {
		return err
	}
	err = errors.Join(RestoredNews.Add(s.env.Queue, tx, id.Lane(), id), s.redraw(tx, l.Heading))
	seen := map[season.MatchID]bool{}
	for i, e := range slices.Backward(l.State.Log) {
		if e.Kind != season.Reported || seen[e.Match] {
			continue
		}
		seen[e.Match] = true
		if m, _ := l.State.Match(e.Match); m.Open() && !m.Disputed {
			// An objection may be among what was lost, so the time for one starts again.
			counts := s.env.Clock.Now().Add(l.State.ConfirmWithin())
			err = errors.Join(err, s.setDeadline(tx, deadline(l.fixture(m.ID)), counts),
				LogNews.Add(s.env.Queue, tx, id.Lane(), News{League: id, Event: i + 1, Counts: counts}))
		}
	}
	return err
}

// UpgradeClock is games.Tx.UpgradeClock, for a game that may be a league's.
func (s *Service) UpgradeClock(tx store.Tx, g games.Heading) error {
	_, inLeague, err := fixtures.Find(tx, g.ID.Key())
	if err != nil {
		return err
	}
	return s.games.In(tx).UpgradeClock(g, inLeague)
}

// UpgradeDeadlines gives a league from a store of format 1 the records that its deadlines lack.
func (s *Service) UpgradeDeadlines(tx store.Tx, id ID) error {
	l, err := load(tx, id)
	if err != nil {
		return err
	}
	for _, m := range l.State.Select(func(m season.Match) bool { return m.Report.By != season.Nobody }) {
		err = errors.Join(err, s.setDeadline(tx, deadline(l.fixture(m.ID)), m.Report.At.Add(l.State.ConfirmWithin())))
	}
	if l.State.Deadline.IsZero() {
		return err
	}
	return errors.Join(err, s.setDeadline(tx, deadline{League: id}, l.State.Deadline))
}
