package leagues

import (
	"slices"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/leagues/season"
	"umpire/store"
)

// Way is how an organiser changes a round.
type Way string

// The ways. Swap and SetMatch take two players, and GiveBye one.
const (
	// PairAgain calls off every match that has no result or report, and PairRest those of them that have not begun.
	PairAgain Way = "again"
	PairRest  Way = "rest"
	Swap      Way = "swap"
	SetMatch  Way = "match"
	GiveBye   Way = "bye"
)

// Repairing is a change to the draft, or else to the round in play.
type Repairing struct {
	Way  Way
	A, B season.Player
}

// Consent is an organiser's leave to throw away games in play. The zero Consent gives none.
type Consent struct {
	// Any gives it whatever they are. Otherwise it holds for so many Games.
	Any   bool
	Games int
	// Before, unless it is 0, was the next match's number when they were asked. If a match has been made since, their answer is out of date.
	Before season.MatchID
}

// InPlay refuses a change that would throw away games which may have begun.
type InPlay struct{ Matches []season.Match }

func (*InPlay) Error() string { return "That would throw away a game in play." }

// Unwrap makes it a refusal.
func (e *InPlay) Unwrap() error { return app.Stale.Errorf("%s", e.Error()) }

// gameBegun gives a match's game, and reports whether it is in play and has had an order.
func (l *League) gameBegun(tx store.Reader, m season.Match) (g games.Game, begun bool, err error) {
	id, found, err := matchGames.Find(tx, l.fixture(m.ID).Key())
	if found {
		g, err = games.Read(tx, id)
	}
	if err != nil || g.Stage != games.Playing {
		return g, false, err
	}
	begun, err = games.WasPlayed(tx, g)
	return g, begun, err
}

// noteThrownAway counts a match that has been called off, if its game was under way. One on a real table may be, for all that Umpire knows.
func (t *leagueTx) noteThrownAway(m season.Match) error {
	_, begun, err := t.gameBegun(t.tx, m)
	if begun || m.Table != 0 {
		t.thrownAway = append(t.thrownAway, m)
	}
	if begun {
		t.begunOnline = append(t.begunOnline, m)
	}
	return err
}

// checkConsent refuses all that an organiser's transaction has done, if it threw away more games than they agreed to, or their own online game.
func (t *leagueTx) checkConsent(organiser season.Player) error {
	own := slices.IndexFunc(t.begunOnline, func(m season.Match) bool { return m.Has(organiser) })
	switch {
	case !t.organising:
		return nil
	case own >= 0:
		return app.Forbidden.Errorf("That would throw away match %d, which you are playing, so another organiser must do it.", t.begunOnline[own].ID)
	case t.consent.Any || len(t.thrownAway) <= t.consent.Games:
		return nil
	}
	return &InPlay{t.thrownAway}
}

// Repair changes a round's pairings.
func (s *Service) Repair(req app.Request, l *League, r Repairing, consent Consent) (*League, error) {
	return s.organise(req, l, "change the pairings", func(t *leagueTx) error {
		if t.consent = consent; consent.Before != 0 && consent.Before != t.State.NextMatch() {
			return app.Stale.Errorf("The pairings have changed since you were asked, so that did nothing.").With(app.SeePairings)
		}
		e, err := t.repairing(r)
		if err != nil {
			return err
		}
		organiser := t.Player(t.by.ID)
		had := t.hasBye(organiser)
		if err := t.enter(e, ""); err != nil {
			return err
		}
		if byHand := r.Way == Swap || r.Way == SetMatch || r.Way == GiveBye; byHand && !had && t.hasBye(organiser) {
			return errOwnBye
		}
		return nil
	})
}

var errOwnBye = app.Forbidden.Errorf("A bye is worth a win, so another organiser must give you one.")

// hasBye looks at the draft if there is one, and otherwise at the round in play.
func (l *League) hasBye(p season.Player) bool {
	round, matches := l.State.Round, l.State.Matches
	if draft := l.State.Draft; draft != nil {
		round, matches = draft.Round, draft.Matches
	}
	return slices.ContainsFunc(matches, func(m season.Match) bool { return m.Round == round && m.IsBye() && m.Players.Red == p })
}

func (t *leagueTx) repairing(r Repairing) (season.Event, error) {
	switch r.Way {
	case Swap:
		return t.State.Swap(r.A, r.B)
	case SetMatch:
		return t.State.SetMatch(r.A, r.B)
	case GiveBye:
		if r.A == t.Player(t.by.ID) {
			return season.Event{}, errOwnBye
		}
		return t.State.GiveBye(r.A)
	case PairRest:
		var keep []season.MatchID
		for _, m := range t.State.Unfinished() {
			_, begun, err := t.gameBegun(t.tx, m)
			if err != nil {
				return season.Event{}, err
			}
			if begun {
				keep = append(keep, m.ID)
			}
		}
		return t.State.PairAgain(keep...)
	default:
		return t.State.PairAgain()
	}
}

// DraftNumber is the place in the log of the draft as it stands, or 0 if there is none.
func (l *League) DraftNumber() int {
	for i, e := range slices.Backward(l.State.Log) {
		if e.Kind == season.Drafted && l.State.Draft != nil {
			return i + 1
		}
	}
	return 0
}

// PostDraft opens the round that waits for approval. If a DraftNumber is given, it does so only while that is the draft.
func (s *Service) PostDraft(req app.Request, l *League, only int) (*League, error) {
	return s.organise(req, l, "approve a round", func(t *leagueTx) error {
		if only != 0 && only != t.DraftNumber() {
			return app.Stale.Errorf("That draft has been posted or changed since.").With(app.SeePairings)
		}
		e, err := t.State.ApproveDraft()
		if err != nil {
			return err
		}
		return t.advance(e)
	})
}

// Draft gives the round that waits for approval, or nil. Only organisers may see it.
func (s *Service) Draft(actor app.Actor, l *League) (*season.Draft, error) {
	if actor.Server != l.ID.Server {
		return nil, errNoLeague
	}
	if err := s.accounts.RequireOrganiser(actor, "see a round before it is posted"); err != nil {
		return nil, err
	}
	return l.State.Draft, nil
}
