// Package commands answers what people ask of the bot, and words what it posts.
// Everything that it offers is listed in table.go.
package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"sync"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/clock"
	"umpire/bot/internal/deadlines"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/store"
)

// Parts are what the commands work with.
type Parts struct {
	Store    *store.Store
	Queue    *jobs.Queue
	Platform chat.Platform
	Clock    clock.Clock
	Log      *slog.Logger
	// Secrets gives each new game its dice secret. It is called concurrently.
	Secrets func() engine.Secret
	// Values override the tunable values of new games.
	Values game.Values
	// Faces, if any, are rolled in order, again and again, in place of fair dice.
	Faces []game.Face
	// UsualPace, if set, is the pace of a game that names none.
	UsualPace records.Pace
	// Allowance takes the default where it is 0.
	Allowance Allowance
	// Link, if set, is how people reach the bot.
	Link deadlines.Link
	// InServer, if set, reports whether the bot is in a server, where that is known.
	InServer func(chat.ServerID) (member, known bool)
	// Erased, if set, is called after a person, a server or a name has been forgotten.
	Erased func()
}

// Service is the chat.Handler.
type Service struct {
	Parts
	Deadlines *deadlines.Keeper
	commands  []command
	presses   map[controlKind]press
	dice      dice
	// replaying is held while a replay is drawn, and serverReplaying has the like for each server.
	replaying       chan struct{}
	serverReplaying sync.Map
	era             records.Era
}

// command is one row of the table.
type command struct {
	chat.Command
	// run's error is shown if it is a refusal, and otherwise logged.
	run func(*call) (chat.Reply, error)
	// suggest lists the focused option's values; what has been typed narrows them afterwards.
	suggest func(*call) ([]chat.Suggestion, error)
}

// New makes the service and tells the queue, which must not have started, how to run its jobs.
func New(parts Parts) *Service {
	s := &Service{Parts: parts, commands: table(), presses: presses(), dice: dice{faces: parts.Faces}}
	s.replaying = make(chan struct{}, 1)
	s.Allowance = s.Allowance.orDefault()
	s.Link = cmp.Or[deadlines.Link](s.Link, deadlines.Local{})
	s.Deadlines = deadlines.New(s.Queue, s.Link)
	s.Platform = eraPlatform{s.Platform, s}
	s.handleJobs()
	return s
}

// Start counts the time since the bot last ran as downtime, and then starts the queue.
func (s *Service) Start() error {
	if err := s.Store.Update(s.upgradeDeadlines); err != nil {
		return err
	}
	if err := s.Deadlines.Start(); err != nil {
		return err
	}
	if err := s.recoverRestored(); err != nil {
		return err
	}
	return s.Queue.Start()
}

// Stop stops the queue, and notes when. The jobs in hand are left for the next start.
func (s *Service) Stop() {
	s.Queue.Stop()
	s.Deadlines.Stop()
}

// Commands lists what to register.
func (s *Service) Commands() []chat.Command {
	list := make([]chat.Command, len(s.commands))
	for i, c := range s.commands {
		list[i] = c.Command
	}
	return list
}

func (s *Service) command(name chat.CommandName) (command, bool) {
	i := slices.IndexFunc(s.commands, func(c command) bool { return c.Name == name })
	if i < 0 {
		return command{}, false
	}
	return s.commands[i], true
}

// Handle answers a command or a press.
func (s *Service) Handle(ctx context.Context, request chat.Request) chat.Reply {
	const attempts = 5
	for attempt := 1; ; attempt++ {
		c := &call{Service: s, ctx: ctx, Request: legible(request)}
		reply, err := guarded(c.answer)
		if errors.Is(err, errOvertaken) && attempt < attempts {
			continue
		}
		if err != nil {
			reply = c.explain(err)
		}
		reply = c.withParking(c.withWhispers(reply))
		reply.Message = s.markEra(reply.Message)
		return reply
	}
}

func (c *call) answer() (chat.Reply, error) {
	if c.Server == "" {
		return chat.Reply{}, refusef("Umpire's commands work in a server, not in direct messages.")
	}
	if err := c.Store.View(func(tx *store.Tx) error { return c.receipt().check(tx) }); err != nil {
		return chat.Reply{}, err
	}
	if c.Control != "" {
		return c.press()
	}
	cmd, known := c.command(c.Command)
	if !known {
		return chat.Reply{}, refusef("There is no command /%s. Try /help.", c.Command)
	}
	c.readLabels(cmd)
	if err := c.tidyOptions(cmd.Options); err != nil {
		return chat.Reply{}, err
	}
	return cmd.run(c)
}

// Suggest completes the focused option.
func (s *Service) Suggest(ctx context.Context, request chat.Request) []chat.Suggestion {
	cmd, _ := s.command(request.Command)
	if cmd.suggest == nil {
		return nil
	}
	c := &call{Service: s, ctx: ctx, Request: legible(request)}
	all, err := guarded(func() ([]chat.Suggestion, error) {
		c.readLabels(cmd)
		return cmd.suggest(c)
	})
	if err != nil && !isRefusal(err) {
		s.Log.Error("cannot suggest", "command", request.Command, "error", err)
	}
	return narrow(all, c.option(c.Focused))
}

// guarded turns a panic into an error, so that one bad game harms no other.
func guarded[T any](run func() (T, error)) (result T, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return run()
}
