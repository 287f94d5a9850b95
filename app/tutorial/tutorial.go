// Package tutorial runs the short guided game.
package tutorial

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/jobs"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/store"
)

// tutorJob plays Blue in a lesson, and ends it when every step is done.
const tutorJob jobs.Kind[games.ID] = "tutor"

// Service has the use-cases.
type Service struct {
	env   *app.Env
	games *games.Service
}

// New makes the service, and joins it to the games and the queue, which must not have started.
func New(env *app.Env, played *games.Service) *Service {
	s := &Service{env, played}
	tutorJob.Handle(env.Queue, s.tutor)
	played.Listen(func(tx store.Tx, ch games.Change) error {
		if ch.After.Lesson == "" || ch.After.Stage != games.Playing {
			return nil
		}
		return tutorJob.Add(env.Queue, tx, ch.After.ID.Lane(), ch.After.ID)
	})
	return s
}

// InPlay gives the actor's lesson, if they have one.
func (s *Service) InPlay(actor app.Actor) (games.Game, bool, error) {
	current, err := s.games.Current(actor)
	if i := slices.IndexFunc(current, func(g games.Game) bool { return g.Lesson != "" }); i >= 0 {
		return current[i], true, nil
	}
	return games.Game{}, false, err
}

// Start begins a lesson at a step, in place of any other, so that nobody has two.
func (s *Service) Start(req app.Request, channel app.ChannelID, from games.LessonTopic) error {
	return s.env.Update(req, func(tx store.Tx) error {
		current, err := games.ReadCurrent(tx, req.Actor)
		for _, old := range lists.Filter(current, func(g games.Game) bool { return g.Lesson != "" }) {
			err = errors.Join(err, s.end(tx, old.ID, "This lesson gives way to a new one."))
		}
		if err != nil {
			return err
		}
		_, err = s.games.In(tx).Start(games.Plan{
			Server: req.Server, Channel: channel, Players: game.PerSide[app.Person]{Red: req.Person}, Setup: game.Setup{Position: position},
			Pace: app.Untimed, Title: "A lesson", Lesson: cmp.Or(from, steps[0].Topic),
		}, string(req.Nonce))
		return err
	})
}

func (s *Service) end(tx store.Tx, id games.ID, why string) error {
	return s.games.In(tx).End(id, games.Ending{Kind: games.Settled, Why: why})
}

// Progress is how far a lesson had come at one entry. Steps may be done in any order.
type Progress struct {
	Left []Step
	// JustDone are the steps that the entry itself did.
	JustDone []Step
}

// Progress reads a lesson's log up to the game's head. Any other game has none.
func (s *Service) Progress(g games.Game) (p Progress, err error) {
	if g.Lesson == "" {
		return p, nil
	}
	p.Left = slices.Clone(steps[max(0, slices.Index(Topics(), g.Lesson)):])
	history, err := s.games.History(g.ID, 1, g.Head.Number)
	for _, entry := range history {
		done := func(step Step) bool { return entry.Side == game.Red && slices.ContainsFunc(entry.Events, step.shownBy) }
		p.JustDone = lists.Filter(p.Left, done)
		p.Left = slices.DeleteFunc(p.Left, done)
	}
	return p, err
}

func (s *Service) tutor(_ context.Context, _ jobs.Job, id games.ID) error {
	g, err := s.games.Watch(id)
	if err != nil || g.Stage != games.Playing {
		return err
	}
	switch p, err := s.Progress(g.Game); {
	case err != nil:
		return err
	case len(p.Left) == 0:
		return s.env.Change(id.Server, func(tx store.Tx) error { return s.end(tx, id, "That is the whole lesson.") })
	case g.ToAct == game.Blue:
		return s.games.PlayEmptySeat(g, game.Order{Verb: game.Done, ThroughTurn: true}, fmt.Sprint("tutor-", g.Head.Number))
	}
	return nil
}
