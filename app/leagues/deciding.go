package leagues

import (
	"umpire/app"
	"umpire/app/leagues/season"
	"umpire/engine/game"
)

// adjudicate sets a result for an organiser, who must not be one of the players.
func (t *leagueTx) adjudicate(m season.Match, result season.Result, reason string) error {
	if m.Has(t.Player(t.by.ID)) {
		return app.Forbidden.Errorf("You are playing in match %d, so another organiser must decide it.", m.ID)
	}
	return t.enter(season.Event{Kind: season.Decided, Match: m.ID, Result: result}, reason)
}

func (t *leagueTx) stillOpen(id season.MatchID) (season.Match, error) {
	m, found := t.State.Match(id)
	if !found || !m.Open() {
		return m, app.Stale.Errorf("Match %d is no longer waiting for a result.", id).With(app.SetResult)
	}
	return m, nil
}

// Decision is an organiser's word on a match.
type Decision struct {
	Result season.Result
	// Scored says that the result's score was given.
	Scored bool
	Reason string
	// Consent is needed where the result changes who is in a knockout game that has begun.
	Consent Consent
}

// SetResult sets or corrects a match's result. With no score it keeps the one that is known, unless it is a forfeit.
func (s *Service) SetResult(req app.Request, l *League, m season.Match, d Decision) (season.Result, error) {
	result, scored, reason := d.Result, d.Scored, d.Reason
	_, err := s.organise(req, l, "set a result", func(t *leagueTx) (err error) {
		t.consent = d.Consent
		if reason, err = app.Reason(reason); err != nil {
			return err
		}
		if result, err = t.withScore(m, result, scored); err != nil {
			return err
		}
		if result.Basis == season.Forfeit && result.Winner != "" {
			played, err := t.forfeitBy(t.tx, m, game.Side(result.Winner).Other())
			if err != nil {
				return err
			}
			if result.Basis = played.Basis; !scored {
				result.Score = played.Score
			}
		}
		return t.adjudicate(m, result, reason)
	})
	return result, err
}

func (l *League) withScore(m season.Match, result season.Result, scored bool) (season.Result, error) {
	red := l.Names.Of(m.Players.Red)
	if scored || result.Basis == season.Forfeit {
		if m.Result = result; result.Contradictory() {
			return result, app.Invalid.Errorf("That score does not fit that result. Give the score of red, who is %s, first.", red)
		}
		return result, l.checkScores(m)
	}
	known := l.State.LastAccount(m)
	if result.Score = known.Score; result.Contradictory() && result.Winner != known.Winner {
		return result, app.Invalid.Errorf("Match %d has the score %d–%d, which does not fit that result.", m.ID, known.Score.Red, known.Score.Blue).With(app.GiveScore, red)
	}
	return result, nil
}

// Settlement is what is done with a late match. A side's name is a forfeit by that side.
type Settlement string

// The settlements that name no side.
const (
	AsItStands  Settlement = "score"
	BothForfeit Settlement = "both"
)

// Settle gives a result to a match that is past its round's deadline.
func (s *Service) Settle(req app.Request, l *League, id season.MatchID, how Settlement) (m season.Match, err error) {
	_, err = s.organise(req, l, "settle a match", func(t *leagueTx) (err error) {
		if m, err = t.stillOpen(id); err != nil {
			return err
		}
		if m.Result, err = t.settled(m, how); err != nil {
			return err
		}
		return t.adjudicate(m, m.Result, "The round's deadline passed.")
	})
	return m, err
}

func (t *leagueTx) settled(m season.Match, how Settlement) (season.Result, error) {
	if how != AsItStands {
		// Neither side is named when both forfeit, and so there is no winner.
		return t.forfeitBy(t.tx, m, game.Side(how))
	}
	result := season.Result{Basis: season.ByOrganiser, Winner: game.Draw}
	g, err := gameOf(t.tx, t.fixture(m.ID))
	if g == nil || err != nil {
		return result, err
	}
	view := g.View()
	switch result.Score = view.Score; {
	case view.Outlook != nil && view.Outlook.OnLosses && view.Outlook.Score == view.Score:
		result.Winner = view.Outlook.Winner
	case result.Score.Red > result.Score.Blue:
		result.Winner = game.RedWins
	case result.Score.Red < result.Score.Blue:
		result.Winner = game.BlueWins
	}
	return result, nil
}

// Adjustment is a bonus or a penalty for a player, or else a team.
type Adjustment struct {
	Player season.Player
	Team   season.Team
	Points season.Points
	Reason string
	// Consent is needed where it changes the cut, and a knockout game has begun.
	Consent Consent
}

// Adjust gives a bonus or a penalty.
func (s *Service) Adjust(req app.Request, l *League, a Adjustment) (season.Event, error) {
	e := season.Event{Kind: season.Adjusted, Player: a.Player, Team: a.Team, Points: a.Points}
	_, err := s.organise(req, l, "give a bonus or a penalty", func(t *leagueTx) error {
		t.consent = a.Consent
		reason, err := app.Reason(a.Reason)
		switch {
		case err != nil:
			return err
		case reason == "":
			return app.Invalid.Errorf("A bonus or a penalty needs a reason, for the league's history.")
		}
		if me := t.Player(req.ID); me != season.Nobody && a.Points > 0 && (me == a.Player || a.Team != season.NoTeam && t.State.Entrant(me).Team == a.Team) {
			return app.Forbidden.Errorf("Another organiser must give you a bonus.")
		}
		return t.enter(e, reason)
	})
	return e, err
}
