package games

import (
	"cmp"
	"slices"

	"umpire/app"
	"umpire/app/library"
	"umpire/app/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/text"
	"umpire/store"
)

// maxGames is how many games and challenges a person may have before they must finish one to offer another.
const maxGames = 50

// Plan is a game to make. A player with no ID leaves the seat empty.
type Plan struct {
	Server  app.ServerID
	Channel app.ChannelID
	Players game.PerSide[app.Person]
	Setup   game.Setup
	Pace    app.Pace
	// Title, if set, takes the place of the setup's. The rest are as in a Heading.
	Title     string
	Computer  game.Level
	Lesson    LessonTopic
	Arranged  bool
	Host      game.Side
	RematchOf int
	// midGame marks a game that starts from a table, and not from its Setup.
	midGame bool
}

func (p Plan) host() game.Side { return cmp.Or(p.Host, game.Red) }

// create stores a game that is offered but not started.
func (s *Service) create(tx store.Tx, p Plan) (*match, error) {
	if err := s.env.Allowance.ServerHasRoom(tx, p.Server); err != nil {
		return nil, err
	}
	number, err := records.Next(tx, Counter(p.Server))
	id := ID{p.Server, number}
	for _, side := range game.Sides() {
		if who := *p.Players.Of(side); err == nil && who.ID != "" {
			err = sit(tx, id, side, who)
		}
	}
	if err != nil {
		return nil, err
	}
	g := storedGame{diceSecrets: diceSecrets{Secret: s.env.Secrets()}, Heading: Heading{
		ID: id, Title: cmp.Or(p.Title, library.Title(p.Setup)), FromPosition: p.midGame || p.Setup.Position != nil, Channel: p.Channel, Pace: p.Pace,
		Host: p.Host, RematchOf: p.RematchOf,
		Computer: p.Computer, Lesson: p.Lesson, Arranged: p.Arranged, Progress: Progress{Stage: Offered, Waiting: s.env.Clock.Now()},
	}}
	if err := app.Charge(tx, p.Server, p.Players.Of(p.host()).ID, func() error { return headings.Put(tx, id.Key(), g) }); err != nil {
		return nil, err
	}
	return loadHeading(tx, id)
}

// Counter is the one that numbers a server's games.
func Counter(server app.ServerID) records.Key { return records.KeyOf(server) + records.KeyOf(headings) }

func (s *Service) belowGameLimit(tx store.Reader, server app.ServerID, user app.UserID) error {
	if n := len(slices.Collect(current.Keys(tx, app.PersonKey(server, user)))); n >= maxGames {
		return app.Limit.Errorf("You have %d games and challenges, which is the limit. Finish or withdraw one first.", n)
	}
	return s.env.Allowance.PersonHasRoom(tx, server, user)
}

// begin prepares an offered game's first entry, for recordStart.
func (s *Service) begin(m *match, setup game.Setup, nonce string) (*change, error) {
	table, events, err := engine.New(setup, s.dice.entropy(m.Secret, 0, nonce))
	if err != nil {
		return nil, app.AsRefusal(err)
	}
	ch, err := s.prepare(m, table, Entry{Kind: Started, DiceNonce: nonce, Events: events})
	if err != nil {
		return nil, err
	}
	view := table.View(game.Nobody)
	for _, side := range game.Sides() {
		if name := *view.Forces.Of(side); name != "" {
			seat := *setup.Seats.Of(side)
			seat.Force = name
			*ch.after.Costs.Of(side) = library.CostOf(setup, seat)
		}
	}
	ch.after.Rules, ch.seats = view.Rules, setup.Seats
	return ch, nil
}

func (s *Service) recordStart(tx store.Tx, ch *change) error {
	if err := s.record(tx, ch); err != nil {
		return err
	}
	if err := keepForces(tx, ch.after.Game, ch.seats); err != nil {
		return err
	}
	return s.standAsUsual(tx, ch.after)
}

// PlayComputer starts a game against the computer at once. Nobody is kept waiting, so it has no deadlines.
// The computer's force may be one of the actor's own.
func (s *Service) PlayComputer(req app.Request, channel app.ChannelID, setup game.Setup, level game.Level) (game.Setup, error) {
	setup, err := s.library.PlayableAlone(req.Actor, setup)
	if err != nil {
		return setup, err
	}
	return setup, s.env.Update(req, func(tx store.Tx) error {
		_, err := s.startAgainstComputer(tx, req, Plan{
			Server: req.Server, Channel: channel, Players: game.PerSide[app.Person]{Red: req.Person}, Setup: setup, Pace: app.Untimed, Computer: level,
		})
		return err
	})
}

func (s *Service) startAgainstComputer(tx store.Tx, req app.Request, p Plan) (ID, error) {
	if err := s.belowGameLimit(tx, req.Server, req.ID); err != nil {
		return ID{}, err
	}
	seat := p.Setup.Seats.Of(p.host().Other())
	*seat = engine.Seated(p.Computer, *seat)
	p.Title = text.Dotted(library.Title(p.Setup), string(p.Computer)+" computer")
	return s.In(tx).Start(p, string(req.Nonce))
}
