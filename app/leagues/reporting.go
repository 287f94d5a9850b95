package leagues

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"umpire/app"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/lists"
)

// Account is a player's word on a game played on a real table.
type Account struct {
	// Opponent is needed on a ladder.
	Opponent season.Player
	// Winner and Score have the player as Red. Score is nil if they gave none.
	Winner game.Winner
	Score  *game.Score
}

// result puts the account from the point of view of a match, in which its player has a side.
func (a Account) result(side game.Side) season.Result {
	result := season.Result{Basis: season.RealTable, Winner: a.Winner}
	if a.Winner != game.Draw && side == game.Blue {
		result.Winner = season.WinFor(game.Side(a.Winner).Other())
	}
	if a.Score != nil {
		*result.Score.Of(side), *result.Score.Of(side.Other()) = a.Score.Red, a.Score.Blue
	}
	return result
}

// agrees reports whether a player's account is the one that their opponent has already given.
func (a Account) agrees(m season.Match, me season.Player) bool {
	mine, theirs := a.result(m.Side(me)), m.Report.Result
	return m.Report.By == m.Opponent(me) && theirs.Winner == mine.Winner && (a.Score == nil || theirs == mine)
}

// matchToReport gives the actor's open match. On a ladder, where two may meet
// often, it is one that the opponent has reported, or else a new one with no ID.
func (l *League) matchToReport(actor app.Actor, me season.Player, a Account) (season.Match, error) {
	open := l.OpenMatches(me)
	if l.State.Format == season.Ladder {
		m, err := l.ladderMatch(actor, a.Opponent)
		theirs := lists.Filter(open, func(o season.Match) bool { return o.Report.By == a.Opponent })
		if err != nil || len(theirs) == 0 {
			return m, err
		}
		return theirs[max(0, slices.IndexFunc(theirs, func(o season.Match) bool { return a.agrees(o, me) }))], nil
	}
	if len(open) == 0 {
		return season.Match{}, app.NotFound.Errorf("You have no unfinished match in %s.", l.Name).With(app.DisputeResult)
	}
	if paired := open[0].Opponent(me); a.Opponent != season.Nobody && a.Opponent != paired {
		return open[0], app.Invalid.Errorf("Your opponent in this round is %s, not %s.", l.Names.Of(paired), l.Names.Of(a.Opponent))
	}
	return open[0], nil
}

// Reported is what came of an account.
type Reported struct {
	// Confirmed says that it matched the opponent's, and so counts now. Otherwise it counts at Due.
	Confirmed bool
	Due       time.Time
	Match     season.Match
	Result    season.Result
	// Earlier is the player's last report against that opponent, if it is still unsettled.
	Earlier season.Match
}

// Report takes the actor's account of a match.
func (s *Service) Report(req app.Request, l *League, a Account) (r Reported, err error) {
	me, err := l.Member(req.Actor)
	if err == nil {
		r.Match, err = l.matchToReport(req.Actor, me, a)
	}
	if err != nil {
		return r, err
	}
	m := r.Match
	r.Result = a.result(m.Side(me))
	scored := m
	scored.Result = r.Result
	if err := l.checkScores(scored); err != nil {
		return r, err
	}
	if r.Confirmed = a.agrees(m, me); r.Confirmed {
		return r, s.confirm(req, l, m.ID, m.Report.Result)
	}
	_, err = s.change(req, l, func(t *leagueTx) error {
		for _, o := range t.OpenMatches(me) {
			if o.Report.By == me && o.Has(m.Opponent(me)) {
				r.Earlier = o
			}
		}
		if m.ID == 0 {
			if err := t.enter(season.Event{Kind: season.Challenged, Matches: []season.Match{m}}, ""); err != nil {
				return err
			}
			m.ID = t.State.NextMatch() - 1
		}
		if err := t.enter(season.Event{Kind: season.Reported, Match: m.ID, Player: me, Result: r.Result, Override: !t.BetweenMembers(m)}, ""); err != nil {
			return err
		}
		r.Due = s.env.Clock.Now().Add(l.State.ConfirmWithin())
		return s.setDeadline(t.tx, deadline(t.fixture(m.ID)), r.Due)
	})
	return r, err
}

// Confirm agrees to the report that an event of the log made. It takes the event, since a report can be replaced.
func (s *Service) Confirm(req app.Request, l *League, event int) error {
	if event < 1 || event > len(l.State.Log) {
		return app.NotFound.Errorf("That report is not in this league's history.")
	}
	return s.confirm(req, l, l.State.Log[event-1].Match, l.State.Log[event-1].Result)
}

func (s *Service) confirm(req app.Request, l *League, id season.MatchID, result season.Result) error {
	return s.enterOwn(req, l, season.Event{Kind: season.Confirmed, Match: id, Result: result}, "")
}

// enterOwn adds an event whose player is the actor.
func (s *Service) enterOwn(req app.Request, l *League, e season.Event, reason string) (err error) {
	if e.Player, err = l.Member(req.Actor); err != nil {
		return err
	}
	if reason, err = app.Reason(reason); err != nil {
		return err
	}
	_, err = s.change(req, l, func(t *leagueTx) error { return t.enter(e, reason) })
	return err
}

// Dispute asks the organisers to look at a result of the actor's.
func (s *Service) Dispute(req app.Request, l *League, id season.MatchID, reason string) error {
	return s.enterOwn(req, l, season.Event{Kind: season.Disputed, Match: id}, reason)
}

// WithdrawDispute takes the actor's dispute back.
func (s *Service) WithdrawDispute(req app.Request, l *League, id season.MatchID) error {
	return s.enterOwn(req, l, season.Event{Kind: season.Withdrew, Match: id}, "")
}

// checkScores refuses a score, typed or imported, that its match's mission cannot give. On a ladder, any of the missions will do.
func (l *League) checkScores(typed ...season.Match) error {
	scorings := map[string]game.Scoring{}
	for _, m := range typed {
		missions := []string{m.Scenario.Mission}
		if l.State.Format == season.Ladder && len(l.State.Missions) > 0 {
			missions = l.State.Missions
		}
		var refusal error
		for _, mission := range missions {
			if _, known := scorings[mission]; !known {
				scoring, err := engine.ScoringOf(l.setupFor(season.Scenario{Mission: mission}))
				if scorings[mission] = scoring; err != nil {
					return err
				}
			}
			if scorings[mission].Allows(m.Result.Score) {
				refusal = nil
				break
			}
			refusal = cmp.Or(refusal, l.impossibleScore(m, mission, scorings[mission]))
		}
		if refusal != nil {
			return refusal
		}
	}
	return nil
}

func (l *League) impossibleScore(m season.Match, mission string, scoring game.Scoring) error {
	score, first := m.Result.Score, game.Red
	if score.Blue > score.Red {
		first = game.Blue
	}
	return app.Invalid.Errorf("%s cannot end %d–%d, as given for %s against %s. %s Correct the score, or leave it out.",
		library.Title(l.setupFor(season.Scenario{Mission: mission})), *score.Of(first), *score.Of(first.Other()),
		l.Names.Of(*m.Players.Of(first)), l.Names.Of(*m.Players.Of(first.Other())), scoringWords(scoring))
}

func scoringWords(s game.Scoring) string {
	limit := func(side game.Side) string {
		if step := s.Step(side); step > 1 {
			return fmt.Sprint("at most ", s.Most(side), ", in steps of ", step)
		}
		return fmt.Sprint("at most ", s.Most(side))
	}
	words := "A side scores " + limit(game.Red)
	if limit(game.Red) != limit(game.Blue) {
		words = "Red scores " + limit(game.Red) + "; Blue " + limit(game.Blue)
	}
	if s.Together() < s.Most(game.Red)+s.Most(game.Blue) {
		words += fmt.Sprint(", and the two together at most ", s.Together())
	}
	return words + "."
}
