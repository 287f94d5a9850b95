package web

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/library"
	"umpire/app/tutorial"
	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/internal/lists"
	"umpire/render"
	"umpire/web/internal/wire"
)

// maxFrames is how many entries one request may ask for.
const maxFrames = 40

// bare leaves out what the scenery has.
func bare(view game.View) game.View {
	view.Map.Terrain, view.Map.Picture = nil, nil
	return view
}

// outline is the cheap part of a state, which settles its revision.
func (b *Board) outline(c call, g games.Seen) (s wire.State, err error) {
	s = wire.State{Heading: heading(g.Game, c.ID), Head: g.Head.Number, Opponent: g.BetweenPeople(), Hints: !g.Rated(), HasReview: g.HasReview()}
	if g.Started() {
		s.Table = &wire.Table{View: bare(g.View())}
	}
	if g.Viewer() != game.Nobody {
		s.LastActed = *g.LastActed.Of(g.Viewer())
	}
	if g.Stage == games.Playing {
		if err := errors.Join(b.addClock(&s, g), b.addProposals(&s, g), b.addQueue(&s, g)); err != nil {
			return s, err
		}
	}
	words, err := json.Marshal(s)
	s.Revision = fmt.Sprintf("%.12x", sha256.Sum256(words))
	return s, err
}

// fillIn adds what follows from an outline.
func (b *Board) fillIn(s wire.State, g games.Seen) (wire.State, error) {
	switch {
	case g.Stage == games.Offered && b.options.Guests != "":
		setup, err := b.app.Games.Setup(g.ID)
		s.Forces, s.Terms = library.ReadyMadeForces(setup), library.TermsOf(setup)
		return s, err
	case g.Stage == games.Playing && g.Viewer() != game.Nobody:
		s.Table.Choices = g.Choices()
	}
	return s, b.addLesson(&s, g)
}

func (b *Board) addClock(s *wire.State, g games.Seen) error {
	clock, err := b.app.Games.Clock(g.Game)
	if clock.Timed && !clock.Unstarted {
		s.Clock = &wire.Clock{Due: clock.Due, Paused: clock.Paused, Claimable: clock.Claimable}
	}
	return err
}

func (b *Board) addProposals(s *wire.State, g games.Seen) error {
	open, err := b.app.Games.OpenProposals(g)
	s.Proposals = lists.Map(open, func(p games.Proposal) wire.Proposal {
		return wire.Proposal{
			Number: p.Number, Kind: p.Kind, By: p.By, Effect: p.Effect, Reason: p.Remark.Reason,
			Agreed: g.Viewer() != game.Nobody && *p.Agreed.Of(g.Viewer()),
		}
	})
	return err
}

func (b *Board) addQueue(s *wire.State, g games.Seen) error {
	if g.Viewer() == game.Nobody {
		return nil
	}
	queue, err := b.app.Games.Queue(g)
	view := g.View()
	s.Queue = wire.Queue{
		Revision: queue.Revision, Why: queue.Why,
		Orders: lists.Map(queue.Orders, func(q games.Queued) string { return notation.Describe(view, q.Order) }),
		Held:   lists.Map(queue.Held, func(o game.Order) game.Choice { return game.Choice{Order: o, Label: notation.Describe(view, o)} }),
	}
	return err
}

func (b *Board) addLesson(s *wire.State, g games.Seen) error {
	if g.Lesson == "" {
		return nil
	}
	p, err := b.app.Tutorial.Progress(g.Game)
	steps := len(tutorial.Topics())
	s.Lesson = &wire.Lesson{Step: steps - len(p.Left) + 1, Steps: steps, Morals: lists.Map(p.JustDone, func(s tutorial.Step) string { return cmp.Or(s.BoardMoral, s.Moral) })}
	if len(p.Left) == 0 || g.Stage != games.Playing {
		return err
	}
	step := p.Left[0]
	s.Lesson.Why, s.Lesson.Task = step.Why, step.Task
	if order, found := step.Example(g); found {
		s.Lesson.Example = &order
	} else if g.ToAct == g.Viewer() {
		s.Lesson.Why += " " + step.Otherwise
	}
	return err
}

func (b *Board) scenery(_ call, g games.Seen, _ none) (wire.Scenery, error) {
	view := g.View()
	s := wire.Scenery{
		Map: view.Map, Looks: lists.Map(view.Map.Terrain, render.StyleOf), Standing: library.Ruleset(view.Rules).Standing,
		Options: map[game.Verb][]string{},
	}
	for _, verb := range notation.Verbs() {
		s.Options[verb] = notation.OrderOptions(verb)
	}
	fixture, err := b.app.Leagues.FixtureOf(g.ID)
	s.League = fixture.League.Number
	return s, err
}

// frames gives a run of entries, as a spectator knew them.
func (b *Board) frames(c call, g games.Seen, _ none) (frames []wire.Frame, err error) {
	from, fromErr := strconv.ParseUint(c.FormValue("from"), 10, 32)
	to, toErr := strconv.ParseUint(c.FormValue("to"), 10, 32)
	if fromErr != nil || toErr != nil || to < from || to-from >= maxFrames || games.OrderNumber(to) > g.Head.Number {
		return nil, app.Invalid.Errorf("Ask for up to %d of the entries from 0 to %d.", maxFrames, g.Head.Number)
	}
	history, err := b.app.Games.History(g.ID, games.OrderNumber(from), games.OrderNumber(to))
	if err != nil {
		return nil, err
	}
	for _, entry := range history {
		then, err := b.app.Games.WatchAt(g.ID, entry.Step.Number)
		if err != nil {
			return nil, err
		}
		frames = append(frames, wire.Frame{Number: entry.Step.Number, Side: entry.Side, TakenBack: entry.TakenBack, Events: entry.Events, View: bare(then.View())})
	}
	return frames, nil
}

func (b *Board) notices(_ call, g games.Seen, _ none) ([]string, error) {
	unread, err := b.app.Games.ReadNotices(g)
	return lists.Map(unread, func(n games.Notice) string { return n.Text }), err
}
