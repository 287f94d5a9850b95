package commands

import (
	"context"
	"fmt"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

// tutorJob plays Blue in a lesson, and ends it when every step is done.
const tutorJob jobs.Kind[records.GameID] = "tutor"

func (s *Service) callTutor(tx *store.Tx, ch *change) error {
	if ch.After.Lesson == "" || ch.After.Stage != records.Playing {
		return nil
	}
	return tutorJob.Add(s.Queue, tx, gameLane(ch.After.ID), ch.After.ID)
}

func (s *Service) tutor(_ context.Context, _ jobs.Job, id records.GameID) error {
	m, err := s.load(id)
	if err != nil || m.Stage != records.Playing {
		return err
	}
	switch p, err := s.progress(m); {
	case err != nil:
		return err
	case len(p.left) == 0:
		return s.endLesson(m, "That is the whole lesson.")
	case m.ToAct == game.Blue:
		_, err := s.play(m, submission{
			Side: game.Blue, Order: game.Order{Verb: game.Done, ThroughTurn: true}, Release: fmt.Sprint("tutor-", m.Head.Number),
		})
		return err
	default:
		return nil
	}
}

func (s *Service) endLesson(m *match, why string) error {
	ch, err := s.conclude(m, records.Settled, game.Nobody, "", why)
	if err != nil {
		return err
	}
	return s.Store.Update(func(tx *store.Tx) error { return s.record(tx, ch, nil) })
}

// lessonWords words a lesson's post: what happened, what it shows, and what to do next.
func (r report) lessonWords() chat.Message {
	m := r.match
	message := chat.Message{Text: narrate(public(r.entry.Events))}
	if r.entry.Kind == records.Started {
		message.Text = chat.Join(mention(m.Players.Red), chat.Plain(", welcome. You are Red, at the bottom of the board. "+
			"Blue will only dig in, and nothing here counts, so try what you like."))
		message.Ping = ping(m.Players.Red)
	}
	for _, step := range r.lesson.justDone {
		message.Text = paragraphs(message.Text, chat.Join(chat.Bold(fmt.Sprintf("✓ That is %s.", step.topic)), chat.Plain(" "+step.moral)))
	}
	switch {
	case m.Stage == records.Finished:
		message.Text = paragraphs(message.Text, chat.Lines(
			chat.Join(chat.Plain("For a real game, use "), chat.Code("/game new"), chat.Plain(". Your opponent can be a friend, anyone or the computer.")),
			chat.Join(chat.Code("/help"), chat.Plain(" says what you can do at any moment, and "), chat.Code("/rules"), chat.Plain(" explains any rule.")),
		))
		message.Rows = rows(startAgainButton())
	case len(r.lesson.left) > 0 && m.view(game.Nobody).ToAct == game.Red:
		message.Text = paragraphs(message.Text, r.lesson.instruction())
		message.Rows = rows(lessonButtons(m)...)
	}
	return message
}
