package leagues

import (
	"slices"

	"umpire/app"
	"umpire/app/leagues/season"
)

// Verdict is an organiser's word on some lists.
type Verdict struct {
	Reject bool
	// Player is whose list it is. Nobody means every one that waits, and that the organiser may read.
	Player season.Player
	Reason string
	// AsOf, unless it is 0, is the length of the log when the organiser read them. A list that has changed since is not judged.
	AsOf int
}

// JudgeLists approves or rejects lists, and says whose.
func (s *Service) JudgeLists(req app.Request, l *League, v Verdict) (after *League, judged []season.Player, err error) {
	after, err = s.organise(req, l, "approve or reject a list", func(t *leagueTx) (err error) {
		if v.Reason, err = app.Reason(v.Reason); err != nil {
			return err
		}
		reader, err := t.listReader(t.tx, req.Actor, s.env.Clock.Now())
		if err != nil {
			return err
		}
		waiting, kind := []season.Player{v.Player}, season.ListApproved
		if v.Player == season.Nobody {
			waiting = t.UnreadLists()
		}
		if judged = nil; v.Reject {
			kind = season.ListRejected
		}
		obstacle := error(app.NotFound.Errorf("No list is waiting for approval."))
		for _, p := range waiting {
			if why := t.mayJudge(reader, p, v); why != nil {
				obstacle = why
				continue
			}
			if err := t.enter(season.Event{Kind: kind, Player: p}, v.Reason); err != nil {
				return err
			}
			judged = append(judged, p)
		}
		if judged == nil {
			return obstacle
		}
		return nil
	})
	return after, judged, err
}

// mayJudge lets an organiser judge their own list, since a club may have only one, and approve one that they have seen on paper.
func (t *leagueTx) mayJudge(reader ListReader, p season.Player, v Verdict) error {
	changed := func(e season.Event) bool { return e.Kind == season.Fielded && e.Player == p }
	switch {
	case v.AsOf > 0 && slices.ContainsFunc(t.State.Log[min(v.AsOf, len(t.State.Log)):], changed):
		return app.Stale.Errorf("%s has changed their list since you read it.", t.Names.Of(p)).With(app.SeeLists)
	case !v.Reject && p > 0 && p < t.State.NextPlayer() && t.Entrants[p-1].Seat.Force == "":
		return nil
	}
	return t.mayRead(reader, p)
}
