package games

import (
	"slices"

	"umpire/app"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/store"
)

// mostProposals is how many a player may make before the game moves on, since each is a ping.
const mostProposals = 5

// Asking is what comes with a request for a change.
type Asking struct {
	Reason string
	// Sure carries out at once what would otherwise be shown first, for Agree.
	Sure bool
}

// Decision is where a request for a change stands.
type Decision struct {
	Proposal
	// Unsure says that nothing counts until the actor agrees to the proposal.
	Unsure bool
	// After is set if the change has been made.
	After *Seen
}

// MayPropose lets the players of a game in play ask for a change to it, and organisers.
func (s *Service) MayPropose(actor app.Actor, g Seen) error {
	switch {
	case g.Stage != Playing || actor.Server != g.ID.Server:
		return ErrNotInPlay
	case g.Side(actor.ID) == game.Nobody:
		return s.accounts.RequireOrganiser(actor, "do that in other people's games")
	}
	return nil
}

// ask puts a motion, or joins the one like it that is already open.
func (s *Service) ask(req app.Request, g Seen, asking Asking, motion Motion, effect string, remark Remark) (_ Decision, err error) {
	if err := s.MayPropose(req.Actor, g); err != nil {
		return Decision{}, err
	}
	remark.By = req.Person
	if remark.Reason, err = app.Reason(asking.Reason); err != nil {
		return Decision{}, err
	}
	made, p, err := s.proposalsNow(g.m)
	if err != nil {
		return Decision{}, err
	}
	p.Motion, p.By, p.Effect, p.Remark = motion, g.Side(req.ID), effect, remark
	switch {
	case p.By == game.Nobody && asking.Sure:
		return s.support(req, g.m, p)
	case p.By == game.Nobody:
		return Decision{Proposal: p, Unsure: true}, s.env.Update(req, func(tx store.Tx) error { return p.saveFor(tx, g.m) })
	}
	for _, earlier := range slices.Backward(made) {
		switch {
		case earlier.Motion != motion || earlier.Remark.Newcomer.ID != remark.Newcomer.ID:
		case earlier.Open() && earlier.Posted:
			return s.support(req, g.m, earlier)
		case earlier.Closed && earlier.By == p.By:
			return Decision{}, app.Limit.Errorf("That was turned down. You can ask again when the game has moved on.")
		}
	}
	if len(lists.Filter(made, func(earlier Proposal) bool { return earlier.By == p.By })) >= mostProposals {
		return Decision{}, app.Limit.Errorf("You have made %d requests since the game last moved on, which is the limit.", mostProposals)
	}
	return s.support(req, g.m, p)
}

// voice gives the field that holds the actor's support. Nobody has two: a
// player or substitute who is also an organiser does not count as one.
func (s *Service) voice(actor app.Actor, p *Proposal) (*bool, error) {
	switch side := p.Game.Side(actor.ID); {
	case side != game.Nobody:
		return p.Agreed.Of(side), nil
	case p.Kind == Undone:
		return nil, app.Forbidden.Errorf("Only the two players can agree to an undo.")
	case p.Remark.Newcomer.ID == actor.ID:
		return &p.Willing, nil
	}
	return &p.Decided, s.accounts.RequireOrganiser(actor, "answer for other people's games")
}

// support adds the actor's voice, and carries the motion out if that is enough.
func (s *Service) support(req app.Request, m *match, p Proposal) (Decision, error) {
	voice, err := s.voice(req.Actor, &p)
	if err != nil {
		return Decision{}, err
	}
	if *voice = true; voice == &p.Decided {
		p.Remark.Organiser = req.Person
	}
	if p.carried() {
		return s.carryOut(req, m, p)
	}
	p.Posted = true
	return Decision{Proposal: p}, s.env.Update(req, func(tx store.Tx) error {
		if err := p.saveFor(tx, m); err != nil || p.stored.Posted {
			return err
		}
		return ProposalNews.Add(s.env.Queue, tx, m.ID.Lane(), ProposalStep{Game: m.ID, Number: p.Number})
	})
}

func (s *Service) carryOut(req app.Request, m *match, p Proposal) (Decision, error) {
	ch, err := s.prepareMotion(m, p, string(req.Nonce))
	if err != nil {
		return Decision{}, err
	}
	ch.entry.Proposal = p.Number
	err = s.env.Update(req, func(tx store.Tx) error {
		err := p.save(tx)
		if err == nil && p.Kind == Substituted {
			err = replace(tx, m.Game, p.Seat, p.Remark.Newcomer)
		}
		if err != nil {
			return err
		}
		return s.record(tx, ch)
	})
	if err != nil {
		return Decision{}, err
	}
	return Decision{Proposal: p, After: new(ch.after.seenBy(ch.after.Side(req.ID)))}, nil
}

func (s *Service) openProposal(actor app.Actor, g Seen, number int) (Proposal, error) {
	p, err := s.Proposal(g.Game, number)
	if err == nil && (!p.Open() || actor.Server != g.ID.Server) {
		err = app.Stale.Errorf("That request has been answered, or the game has moved on since, so nothing has changed.")
	}
	return p, err
}

// Agree supports a proposal.
func (s *Service) Agree(req app.Request, g Seen, number int) (Decision, error) {
	p, err := s.openProposal(req.Actor, g, number)
	if err != nil {
		return Decision{}, err
	}
	return s.support(req, g.m, p)
}

// Disagree turns a proposal down, or takes it back.
func (s *Service) Disagree(req app.Request, g Seen, number int) error {
	p, err := s.openProposal(req.Actor, g, number)
	if err == nil {
		_, err = s.voice(req.Actor, &p)
	}
	side := g.Side(req.ID)
	switch {
	case err != nil:
		return err
	case p.Decided && side != game.Nobody:
		return app.Forbidden.Errorf("An organiser has decided that, and it waits only for the substitute.")
	}
	p.Closed = true
	return s.env.Update(req, func(tx store.Tx) error {
		if err := p.saveFor(tx, g.m); err != nil {
			return err
		}
		return ProposalNews.Add(s.env.Queue, tx, g.ID.Lane(), ProposalStep{Game: g.ID, Number: p.Number, Declined: true, DeclinedBy: side})
	})
}
