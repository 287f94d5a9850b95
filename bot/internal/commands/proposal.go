package commands

import (
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

// The arguments of both controls are a game and a proposal.
const (
	agreeControl    controlKind = "agree"
	disagreeControl controlKind = "disagree"
)

// mostProposals is how many a player may make before the game moves on, since each is a ping.
const mostProposals = 5

var (
	reasonOption = chat.Option{Name: "reason", About: "Why. Everyone can read it"}
	errLapsed    = refusef("That request has been answered, or the game has moved on since, so nothing has changed.")
)

// proposal is a request for a change that needs both players, or an organiser who is not playing.
type proposal struct {
	records.Proposal
	remark records.Remark
	match  *match
	// stored is the record as it was read. It is empty for a new proposal.
	stored records.Proposal
	// leagueMatch is set where the game decides a match of a league's round.
	leagueMatch bool
}

// loadProposal gives one with no Kind if the game has none of that number.
func loadProposal(tx *store.Tx, m *match, number int) (p proposal, err error) {
	p.match = m
	if p.stored, _, err = records.Proposals.Find(tx, m.ID.Proposal(number)); err != nil {
		return p, err
	}
	if p.remark, _, err = records.Remarks.Find(tx, m.ID.Proposal(number)); err != nil {
		return p, err
	}
	fixture, _, err := records.Fixtures.Find(tx, m.ID.Key())
	p.Proposal, p.leagueMatch = p.stored, fixture.Match != 0
	return p, err
}

// proposalsNow gives those made since the game last moved on, and an empty one with the next number.
func (s *Service) proposalsNow(m *match) (made []proposal, next proposal, err error) {
	err = s.Store.View(func(tx *store.Tx) error {
		for number := 1; ; number++ {
			if next, err = loadProposal(tx, m, number); err != nil || next.Kind == "" {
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

func (p proposal) open() bool {
	return p.Kind != "" && !p.Closed && p.match.Stage == records.Playing && p.At == p.match.Head.Number
}

// needsOrganiser reports whether the players' agreement is not to be had, or is not enough.
func (p proposal) needsOrganiser() bool {
	return p.Kind == records.Substituted && p.leagueMatch || !p.match.betweenPeople()
}

func (p proposal) approved() bool {
	return p.Decided || p.Agreed.Red && p.Agreed.Blue && !p.needsOrganiser()
}

func (p proposal) carried() bool { return p.approved() && (p.Kind != records.Substituted || p.Willing) }

// save refuses to write over an answer that came in meanwhile.
func (p proposal) save(tx *store.Tx) error {
	key := p.match.ID.Proposal(p.Number)
	now, _, err := records.Proposals.Find(tx, key)
	if err != nil {
		return err
	}
	if now != p.stored {
		return errOvertaken
	}
	if err := records.Remarks.Put(tx, key, p.remark); err != nil {
		return err
	}
	return records.Proposals.Put(tx, key, p.Proposal)
}

// betweenPeople reports whether both sides have someone who could agree to a thing.
func (m *match) betweenPeople() bool { return m.Players.Red.ID != "" && m.Players.Blue.ID != "" }

// disputed loads the game in play here for one of its players, or for an organiser, who has no side.
func (c *call) disputed() (*match, game.Side, error) {
	m, err := c.match()
	if err != nil {
		return nil, game.Nobody, err
	}
	if m.Stage != records.Playing {
		return nil, game.Nobody, errNotInPlay
	}
	side := m.side(c.From.ID)
	if side == game.Nobody {
		err = c.requireOrganiser("do that in other people's games")
	}
	return m, side, err
}

// ask puts a motion, or joins the one like it that is already open.
func (c *call) ask(m *match, motion records.Motion, effect string, remark records.Remark) (chat.Reply, error) {
	reason, err := c.reason()
	if err != nil {
		return chat.Reply{}, err
	}
	remark.By, remark.Reason = personOf(c.From), reason
	made, p, err := c.proposalsNow(m)
	if err != nil {
		return chat.Reply{}, err
	}
	p.Motion, p.By, p.Effect, p.remark = motion, m.side(c.From.ID), effect, remark
	if p.By == game.Nobody && c.Scripted {
		return c.support(p)
	}
	if p.By == game.Nobody {
		reply := say(chat.Bold("Decide this as an organiser?"), p.terms())
		reply.Rows = rows(button("Decide", chat.Danger, agreeControl.id(m.ID.Number, p.Number)), cancelButton())
		return reply, c.update(c.receipt(), p.save)
	}
	for _, earlier := range slices.Backward(made) {
		switch {
		case earlier.Motion != motion || earlier.remark.Newcomer.ID != remark.Newcomer.ID:
		case earlier.open() && earlier.Posted:
			return c.support(earlier)
		case earlier.Closed && earlier.By == p.By:
			return chat.Reply{}, refusef("That was turned down. You can ask again when the game has moved on.")
		}
	}
	if len(filter(made, func(earlier proposal) bool { return earlier.By == p.By })) >= mostProposals {
		return chat.Reply{}, refusef("You have made %d requests since the game last moved on, which is the limit.", mostProposals)
	}
	return c.support(p)
}

// voice gives the field that holds the caller's support. Nobody has two: a
// player or substitute who is also an organiser does not count as one.
func (c *call) voice(p *proposal) (*bool, error) {
	switch side := p.match.side(c.From.ID); {
	case side != game.Nobody:
		return p.Agreed.Of(side), nil
	case p.Kind == records.Undone:
		return nil, refusef("Only the two players can agree to an undo.")
	case p.remark.Newcomer.ID == c.From.ID:
		return &p.Willing, nil
	}
	return &p.Decided, c.requireOrganiser("answer for other people's games")
}

// support adds the caller's voice, and carries the motion out if that is enough.
func (c *call) support(p proposal) (chat.Reply, error) {
	voice, err := c.voice(&p)
	if err != nil {
		return chat.Reply{}, err
	}
	if *voice = true; voice == &p.Decided {
		p.remark.Organiser = personOf(c.From)
	}
	if p.carried() {
		return c.carryOut(p)
	}
	p.Posted = true
	err = c.update(c.receipt(), func(tx *store.Tx) error {
		if err := p.save(tx); err != nil || p.stored.Posted {
			return err
		}
		return proposalJob.Add(c.Queue, tx, gameLane(p.match.ID), proposalPost{Game: p.match.ID, Number: p.Number})
	})
	awaited, _ := p.awaited()
	return say(chat.Join(chat.Plain("The request is in "), p.match.link(), chat.Plain(", waiting for "), awaited,
		chat.Plain(". It lapses if the game moves on."))), err
}

func (c *call) carryOut(p proposal) (chat.Reply, error) {
	var ch *change
	var err error
	switch p.Kind {
	case records.Undone:
		ch, err = c.takeBack(p.match, p.Back, game.Nobody)
	case records.Ruled:
		ch, err = c.rule(p.match, p.Ruling)
	case records.Drawn:
		ch, err = c.agreeDraw(p)
	default:
		ch, err = c.substitute(p)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	ch.Entry.Proposal = p.Number
	err = c.update(c.receipt(), func(tx *store.Tx) error {
		return c.record(tx, ch, func(tx *store.Tx, ch *change) error {
			if err := p.save(tx); err != nil || p.Kind != records.Substituted {
				return err
			}
			return p.reseat(tx, ch)
		})
	})
	return say(chat.Plain("Done, and in the log."), whatNext(ch.After, ch.After.side(c.From.ID))), err
}

func (c *call) pressedProposal(args arguments) (proposal, error) {
	m, err := c.pressed(args)
	if err != nil {
		return proposal{}, err
	}
	p, err := records.Read(c.Store, func(tx *store.Tx) (proposal, error) { return loadProposal(tx, m, args.number(1)) })
	if err == nil && !p.open() {
		err = errLapsed
	}
	return p, err
}

func pressAgree(c *call, args arguments) (chat.Reply, error) {
	p, err := c.pressedProposal(args)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.support(p)
}

func pressDisagree(c *call, args arguments) (chat.Reply, error) {
	p, err := c.pressedProposal(args)
	if err != nil {
		return chat.Reply{}, err
	}
	side := p.match.side(c.From.ID)
	if _, err := c.voice(&p); err != nil {
		return chat.Reply{}, err
	}
	if p.Decided && side != game.Nobody {
		return chat.Reply{}, refusef("An organiser has decided that, and it waits only for the substitute.")
	}
	p.Closed = true
	err = c.update(c.receipt(), func(tx *store.Tx) error {
		if err := p.save(tx); err != nil {
			return err
		}
		return proposalJob.Add(c.Queue, tx, gameLane(p.match.ID), proposalPost{Game: p.match.ID, Number: p.Number, Declined: true, DeclinedBy: side})
	})
	return say(chat.Plain("That request is off. The game is as it was.")), err
}
