package games

import (
	"umpire/app"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/store"
)

// Both are keyed by ID and then the proposal's number, from 1.
const (
	proposals records.Table[Ballot] = "proposal"
	// remarks alone holds the people behind a proposal, and what they typed.
	remarks records.Table[Remark] = "remark"
)

func (id ID) proposal(number int) records.Key { return id.Key() + records.Numbered(number) }

// Motion is a change that no player may make alone.
type Motion struct {
	Kind EntryKind `json:"kind"`
	// Back is the first order that an undo takes back.
	Back   OrderNumber `json:"back,omitempty"`
	Ruling game.Ruling `json:"ruling,omitzero"`
	// Seat is the one that a substitute takes.
	Seat game.Side `json:"seat,omitempty"`
}

// Ballot is a motion that has been put to the players.
type Ballot struct {
	Motion
	Number int         `json:"number"`
	At     OrderNumber `json:"at"`
	// By is the side that asked, or Nobody for an organiser.
	By game.Side `json:"by,omitempty"`
	// Effect says what it would do.
	Effect string             `json:"effect"`
	Agreed game.PerSide[bool] `json:"agreed"`
	// Decided is an organiser's support, and Willing the substitute's.
	Decided bool `json:"decided,omitempty"`
	Willing bool `json:"willing,omitempty"`
	Posted  bool `json:"posted,omitempty"`
	// Closed is set when it is declined or withdrawn, or someone in it is forgotten.
	Closed bool `json:"closed,omitempty"`
}

// Remark is the human side of a proposal. Whoever is forgotten is left empty.
type Remark struct {
	By        app.Person `json:"by,omitzero"`
	Reason    string     `json:"reason,omitempty"`
	Organiser app.Person `json:"organiser,omitzero"`
	// Newcomer would take the seat of Leaver.
	Newcomer app.Person `json:"newcomer,omitzero"`
	Leaver   app.Person `json:"leaver,omitzero"`
}

// ProposalStep says that a proposal has been made, or turned down.
type ProposalStep struct {
	Game       ID        `json:"game"`
	Number     int       `json:"number"`
	Declined   bool      `json:"declined,omitempty"`
	DeclinedBy game.Side `json:"declined_by,omitempty"`
}

// Proposal is a request for a change that needs both players, or an organiser who is not playing.
type Proposal struct {
	Ballot
	Remark Remark
	Game   Game

	// stored is the record as it was read. It is empty for a new proposal.
	stored       Ballot
	fixedPlayers bool
}

// loadProposal gives one with no Kind if the game has none of that number.
func (s *Service) loadProposal(tx store.Reader, g Game, number int) (p Proposal, err error) {
	if p.Game = g; number < 1 {
		return p, nil
	}
	if p.stored, err = proposals.OrZero(tx, g.ID.proposal(number)); err != nil {
		return p, err
	}
	if p.Remark, err = remarks.OrZero(tx, g.ID.proposal(number)); err != nil {
		return p, err
	}
	p.Ballot = p.stored
	p.fixedPlayers, err = s.stakes.FixesPlayers(tx, g.ID)
	return p, err
}

// Proposal gives one with no Kind if the game has none of that number.
func (s *Service) Proposal(g Game, number int) (Proposal, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (Proposal, error) { return s.loadProposal(tx, g, number) })
}

// proposalsNow gives those made since the game last moved on, and an empty one with the next number.
func (s *Service) proposalsNow(m *match) (made []Proposal, next Proposal, err error) {
	err = s.env.Store.View(func(tx store.Reader) error {
		for number := 1; ; number++ {
			if next, err = s.loadProposal(tx, m.public(), number); err != nil || next.Kind == "" {
				next.Number, next.At = number, m.Head.Number
				return err
			}
			if next.At == m.Head.Number {
				made = append(made, next)
			}
		}
	})
	return made, next, err
}

// OpenProposals lists those that have been put to the players and can still be answered.
func (s *Service) OpenProposals(g Seen) ([]Proposal, error) {
	made, _, err := s.proposalsNow(g.m)
	return lists.Filter(made, func(p Proposal) bool { return p.Open() && p.Posted }), err
}

// Open reports whether the proposal can still be answered.
func (p Proposal) Open() bool {
	return p.Kind != "" && !p.Closed && p.Game.Stage == Playing && p.At == p.Game.Head.Number
}

// NeedsOrganiser reports whether the players' agreement is not to be had, or is not enough.
func (p Proposal) NeedsOrganiser() bool {
	return p.Kind == Substituted && p.fixedPlayers || !p.Game.BetweenPeople()
}

// Approved reports whether it has all the support that it needs but a substitute's.
func (p Proposal) Approved() bool {
	return p.Decided || p.Agreed.Red && p.Agreed.Blue && !p.NeedsOrganiser()
}

func (p Proposal) carried() bool { return p.Approved() && (p.Kind != Substituted || p.Willing) }

// saveFor is save, for a change that adds no entry: it must see for itself that the game has not moved on.
func (p Proposal) saveFor(tx store.Tx, m *match) error {
	if err := m.unchanged(tx); err != nil {
		return err
	}
	return p.save(tx)
}

// save refuses to write over an answer that came in meanwhile.
func (p Proposal) save(tx store.Tx) error {
	key := p.Game.ID.proposal(p.Number)
	now, _, err := proposals.Find(tx, key)
	if err != nil {
		return err
	}
	if now != p.stored {
		return app.ErrConflict
	}
	if err := remarks.Put(tx, key, p.Remark); err != nil {
		return err
	}
	return proposals.Put(tx, key, p.Ballot)
}
