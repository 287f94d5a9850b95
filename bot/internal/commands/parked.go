package commands

import (
	"context"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

const (
	parkedJob jobs.Kind[records.GameID] = "parked"
	// lockedJob parks a game for as long as its thread is locked.
	lockedJob     jobs.Kind[records.GameID] = "locked"
	resumeControl controlKind               = "resume"
)

// laneGame gives the game whose posts a lane holds, if it is a game's.
func laneGame(tx *store.Tx, lane jobs.Lane) (records.Game, bool, error) {
	key, isGame := strings.CutPrefix(string(lane), gameLanePrefix)
	if !isGame {
		return records.Game{}, false, nil
	}
	return records.Games.Find(tx, records.Key(key))
}

// gameParked tells the game's channel, from a lane that is not held up.
func (s *Service) gameParked(tx *store.Tx, lane jobs.Lane, _ jobs.Parking) error {
	g, found, err := laneGame(tx, lane)
	if !found {
		return err
	}
	return parkedJob.Add(s.Queue, tx, "parked/"+jobs.Lane(g.ID.Key()), g.ID)
}

func (s *Service) postParked(ctx context.Context, job jobs.Job, id records.GameID) error {
	m, err := s.heading(id)
	if err != nil || m.Parked == "" {
		return err
	}
	_, err = s.Platform.Post(ctx, m.Channel, job.PostKey(), chat.Message{
		Text: chat.Lines(chat.Join(m.player(game.Red), chat.Plain(", "), m.player(game.Blue)), parkedNote(m)),
		Ping: ping(m.Players.Red, m.Players.Blue),
		Rows: rows(button("Try again", chat.Primary, resumeControl.id(id.Number))),
	})
	return unlessLasting(err)
}

func parkedNote(m *match) chat.Text {
	return chat.Lines(
		chat.Join(chat.Plain("⚠ I could not post in "), m.link(), chat.Plain(": "+m.Parked)),
		chat.Plain("Someone who manages the server can mend that. Nothing is lost: the posts will follow."),
	)
}

// withParking tries a parked game's posts again whenever someone uses it, and says why they were held.
func (c *call) withParking(reply chat.Reply) chat.Reply {
	if c.about == nil || c.about.Parked == "" {
		return reply
	}
	if len(c.Missing) == 0 {
		c.Queue.Resume(gameLane(c.about.ID))
	}
	reply.Text = paragraphs(reply.Text, parkedNote(c.about))
	return reply
}

func pressResume(c *call, args arguments) (chat.Reply, error) {
	m, err := c.heading(records.GameID{Server: c.Server, Number: args.number(0)})
	if err != nil {
		return chat.Reply{}, err
	}
	if m.Parked == "" {
		return say(chat.Join(chat.Plain("That is mended: I am posting in "), m.link(), chat.Plain(" again."))), nil
	}
	c.Queue.Resume(gameLane(m.ID))
	return say(chat.Join(chat.Plain("Trying again now. If it is mended, the posts will appear in "), m.link(), chat.Plain("."))), nil
}

// ThreadChanged stops a game when its thread is locked, and lets it go on when that is unlocked.
func (s *Service) ThreadChanged(server chat.ServerID, thread chat.ChannelID, locked bool) {
	id, err := records.Read(s.Store, func(tx *store.Tx) (records.GameID, error) {
		id, _, err := records.Threads.Find(tx, records.ChannelKey(server, thread))
		return id, err
	})
	switch {
	case err != nil || id == records.GameID{}:
	case locked:
		err = s.Store.Update(func(tx *store.Tx) error { return lockedJob.Add(s.Queue, tx, gameLane(id), id) })
	default:
		s.Queue.Resume(gameLane(id))
	}
	if err != nil {
		s.Log.Error("cannot follow a change to a thread", "server", server, "error", err)
	}
}

func (s *Service) awaitUnlocking(ctx context.Context, _ jobs.Job, id records.GameID) error {
	m, err := s.heading(id)
	if err != nil || m.Stage != records.Playing {
		return err
	}
	if err := s.Link.CheckOpen(ctx, m.Thread); !isFault(err, chat.ChannelGone) {
		return err
	}
	return nil
}
