package leagues

import (
	"umpire/app"
	"umpire/app/leagues/season"
	"umpire/store"
)

// Attack gives a player's order for a campaign's next round. Territory 0 takes it back.
func (s *Service) Attack(req app.Request, l *League, p season.Player, target season.TerritoryID) error {
	return s.changeFor(req, l, p, "give another player's order", func(t *leagueTx) error {
		return t.enter(season.Event{Kind: season.Attacked, Player: p, Territory: target}, "")
	})
}

// lapse ends a campaign's round at its deadline, so that it needs no organiser. It reports whether that was enough.
func (s *Service) lapse(id ID, round int) (over bool, err error) {
	var after *League
	err = s.env.Change(id.Server, func(tx store.Tx) error {
		return s.amend(tx, id, app.Person{}, func(t *leagueTx) error {
			if after = t.League; t.Over || t.State.Round != round {
				return nil
			}
			return t.lapse()
		})
	})
	return err == nil && (after.Over || after.State.Round != round || len(after.State.Unfinished()) == 0), err
}

func (t *leagueTx) lapse() error {
	for _, m := range t.State.Unfinished() {
		if m.Claimed() {
			continue
		}
		_, begun, err := t.gameBegun(t.tx, m)
		if err == nil && begun {
			if m.Result, err = t.settled(m, AsItStands); err == nil {
				err = t.enter(season.Event{Kind: season.Decided, Match: m.ID, Result: m.Result}, "")
			}
		}
		if err != nil {
			return err
		}
	}
	for _, e := range t.State.Lapsed() {
		if err := t.enter(e, ""); err != nil {
			return err
		}
	}
	return nil
}
