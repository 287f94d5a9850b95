package commands

import (
	"errors"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/store"
)

const acceptControl controlKind = "accept"

func gameAcceptCommand() command {
	return command{
		Command: chat.Command{Name: "game accept", About: "Take up a challenge, and open the game's thread", Options: []chat.Option{
			forceOption,
			firstOption,
			edgeOption,
			{Name: "opponent", About: "Whose challenge, if there are several", Kind: chat.PersonOption},
		}},
		run: gameAccept,
		suggest: func(c *call) ([]chat.Suggestion, error) {
			m, err := c.challenge()
			if err != nil {
				return nil, err
			}
			setup, err := c.setupOf(m)
			if err != nil {
				return nil, err
			}
			return c.suggestForces(setup, false)
		},
	}
}

// gameAccept takes up a challenge or, if there is none, turns to a force that awaits the caller's agreement.
func gameAccept(c *call) (chat.Reply, error) {
	m, refusal := c.challenge()
	if refusal == nil {
		return c.accept(m, c.seat())
	}
	offers, err := records.Read(c.Store, func(tx *store.Tx) ([]records.Offer, error) { return offersTo(tx, c.Server, c.From.ID) })
	if err != nil {
		return chat.Reply{}, err
	}
	named := chat.UserID(c.option("opponent"))
	offers = filter(offers, func(o records.Offer) bool { return named == "" || o.By.ID == named })
	if len(offers) == 0 || !errors.Is(refusal, errNoChallenge) {
		return chat.Reply{}, refusal
	}
	return c.reviewOffer(offers[0])
}

var errNoChallenge = refusef("There is no challenge here for you to accept. Make your own with /game new.")

func pressAccept(c *call, args arguments) (chat.Reply, error) {
	m, err := c.pressed(args)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.accept(m, game.Seat{Edge: game.Edge(args.word(1))})
}

// challenge finds the one meant: a challenge to the caller, or else one to anyone in this channel.
func (c *call) challenge() (*match, error) {
	challenger := chat.UserID(c.option("opponent"))
	fits := func(m *match, blue chat.UserID) bool {
		red := m.Players.Red.ID
		return m.Stage == records.Offered && m.Players.Blue.ID == blue && red != c.From.ID && (challenger == "" || red == challenger)
	}
	current, err := c.currentGames()
	if err != nil {
		return nil, err
	}
	found := filter(current, func(m *match) bool { return fits(m, c.From.ID) })
	if len(found) == 0 {
		here, err := c.challengesHere()
		if err != nil {
			return nil, err
		}
		found = filter(here, func(m *match) bool { return fits(m, "") })
	}
	switch len(found) {
	case 0:
		return nil, errNoChallenge
	case 1:
		return found[0], nil
	}
	var items []chat.Item
	for _, m := range found {
		items = append(items, gameItem(m, m.Players.Red.Name))
	}
	return nil, &declined{
		Text: chat.Plain("Several challenges are open to you. Pick one, or name its challenger with the option opponent."),
		Rows: menu("Accept the challenge of…", acceptControl.id(), items),
	}
}

func (c *call) challengesHere() ([]*match, error) {
	return records.Read(c.Store, func(tx *store.Tx) ([]*match, error) {
		return loadHeadings(tx, records.Challenges, records.ChannelKey(c.Server, c.home()))
	})
}

func (c *call) accept(m *match, typed game.Seat) (chat.Reply, error) {
	switch blue := m.Players.Blue; {
	case m.Stage != records.Offered:
		return chat.Reply{}, errChallengeClosed
	case m.Players.Red.ID == c.From.ID:
		return chat.Reply{}, refusef("This is your own challenge. I will ping you when it is accepted.")
	case blue.ID != "" && blue.ID != c.From.ID:
		return chat.Reply{}, refusef("This challenge is for %s. Make your own with /game new.", blue.Name)
	}
	setup, err := c.setupOf(m)
	if err != nil {
		return chat.Reply{}, err
	}
	seat, err := c.resolveSeat(c.From.ID, typed)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := c.mayFieldIn(m.ID, seat); err != nil {
		return chat.Reply{}, err
	}
	// A ladder's challenge comes with the seat that its opponent entered.
	if seat = c.overlaid(setup.Seats.Blue, seat); !withinTerms(setup, seat) {
		return c.offer(m, setup, seat)
	}
	text := chat.Lines(chat.Plain("Game on. You play Blue, and I will ping you in the game's thread."), edgeNote(setup, typed.Edge))
	return say(text), c.takeUp(m, setup, personOf(c.From), seat)
}

// takeUp seats Blue and starts the game.
func (c *call) takeUp(m *match, setup game.Setup, blue records.Person, seat game.Seat) error {
	setup.Seats.Blue, m.Players.Blue = seat, blue
	ch, err := c.begin(m, setup, string(c.ID))
	if err != nil {
		return err
	}
	return c.update(c.receipt(), func(tx *store.Tx) error {
		if err := records.Sit(tx, m.ID, game.Blue, blue); err != nil {
			return err
		}
		if err := c.noteLadderForce(tx, m.ID, blue, seat); err != nil {
			return err
		}
		return c.recordStart(tx, ch)
	})
}

// begin prepares an offered game's first entry, for recordStart.
func (s *Service) begin(m *match, setup game.Setup, release string) (*change, error) {
	table, events, err := engine.New(setup, s.dice.entropy(m.Secret, 0, release))
	if err != nil {
		return nil, asRefusal(err)
	}
	fielded := table.View(game.Nobody).Forces
	for _, side := range []game.Side{game.Red, game.Blue} {
		if name := *fielded.Of(side); name != "" {
			*m.Costs.Of(side) = costOf(setup, game.Seat{Force: name, ForceFile: setup.Seats.Of(side).ForceFile})
		}
	}
	return s.prepare(m, table, records.Entry{Kind: records.Started, Release: release, Events: events})
}

func (s *Service) recordStart(tx *store.Tx, ch *change) error {
	err := s.record(tx, ch, func(tx *store.Tx, ch *change) error {
		ch.After.Rules = ch.After.view(game.Nobody).Rules
		return closeChallenge(tx, ch.After)
	})
	if err != nil {
		return err
	}
	return s.standAsUsual(tx, ch.After)
}

// startSolo starts an untimed game in which the caller is Red and nobody has to accept. Describe says who plays Blue.
func (c *call) startSolo(tx *store.Tx, setup game.Setup, describe func(*match)) error {
	m, err := c.createGame(tx, c.Server, c.home(), game.PerSide[records.Person]{Red: personOf(c.From)}, setup, records.Untimed)
	if err != nil {
		return err
	}
	describe(m)
	if err := records.Games.Put(tx, m.ID.Key(), m.Game); err != nil {
		return err
	}
	ch, err := c.begin(m, setup, string(c.ID))
	if err != nil {
		return err
	}
	return c.recordStart(tx, ch)
}
