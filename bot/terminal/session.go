// Package terminal gives the bot's commands to a keyboard or a script.
package terminal

import (
	"bufio"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"umpire/app"
	"umpire/app/records"
	"umpire/app/services"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/engine/game"
	"umpire/store"
)

// Everyone in a terminal is in this one channel of this one server.
const (
	server  app.ServerID  = "terminal"
	channel app.ChannelID = "table"
)

// longestLine is far above what a command may be, which has a limit and a refusal of its own.
const longestLine = 1 << 20

// Session is one run of the terminal.
type Session struct {
	Bot    chat.Handler
	App    *services.Services
	Screen *Screen
	// Pictures is the directory for pictures and other files.
	Pictures string
	JSON     bool
	Out      io.Writer
	// Refused counts the lines that were refused.
	Refused int

	scripted bool
	saved    savedSession
	// unreadable is the latest reason logged for a game that cannot be read.
	unreadable string
}

// savedSession is what one run leaves for the next.
type savedSession struct {
	Files int `json:"files"`
	// Position is the SHA-256 of the position file that was last set up.
	Position string    `json:"position,omitempty"`
	Controls []control `json:"controls,omitempty"`
}

const savedSessions records.Table[savedSession] = "terminal"

// Open takes up where the last run left off. Given a position file other than
// the last, it seats red and blue at it. What is posted meanwhile goes to aside.
func (s *Session) Open(ctx context.Context, position string, aside io.Writer) (err error) {
	s.saved, err = records.Read(s.App.Store, func(tx store.Reader) (savedSession, error) {
		kept, _, err := savedSessions.Find(tx, records.KeyOf(server))
		return kept, err
	})
	if err != nil {
		return err
	}
	if position != "" {
		if err := s.sitDown(ctx, position); err != nil {
			return err
		}
	}
	posted, err := s.posts(ctx)
	if err != nil {
		return err
	}
	shown, err := s.present("", chat.Reply{}, posted)
	if err != nil {
		return err
	}
	return shown.print(aside)
}

func (s *Session) sitDown(ctx context.Context, path string) error {
	position := attach(path)
	data, err := position.Read(ctx, commands.MaxUpload)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	sum := fmt.Sprintf("%x", sha256.Sum256(data))
	if sum == s.saved.Position {
		return nil
	}
	red, blue := person(string(game.Red)), person(string(game.Blue))
	for _, request := range []chat.Request{{
		From: red, Command: "game new", Options: map[chat.OptionName]string{"opponent": string(blue.ID)},
		People: map[app.UserID]chat.Person{blue.ID: blue}, Files: map[chat.OptionName]chat.Attachment{"position": position},
	}, {
		From: blue, Command: "game accept", Options: map[chat.OptionName]string{"opponent": string(red.ID)},
	}} {
		// The challenge is a formality, so what is posted of it is not shown.
		if _, err := s.posts(ctx); err != nil {
			return err
		}
		request.Server, request.Channel = server, channel
		if reply := s.Bot.Handle(ctx, request); reply.Refused {
			return fmt.Errorf("%s: %s", path, reply.Text)
		}
	}
	s.saved.Position = sum
	return nil
}

// RunScript answers each line before it reads the next.
func (s *Session) RunScript(ctx context.Context, script io.Reader) error {
	s.scripted = true
	newlines := runes.Map(func(r rune) rune {
		if r == '\r' {
			return '\n'
		}
		return r
	})
	lines := bufio.NewScanner(transform.NewReader(script, transform.Chain(unicode.BOMOverride(unicode.UTF8.NewDecoder()), newlines)))
	lines.Buffer(nil, longestLine)
	for lines.Scan() {
		if err := s.runLine(ctx, lines.Text()); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("a line is longer than %d kB, so this is not a script", longestLine>>10)
	}
	return lines.Err()
}

func (s *Session) runLine(ctx context.Context, text string) error {
	var reply chat.Reply
	request, err := s.request(text)
	refusal, refused := errors.AsType[*game.Refusal](err)
	switch {
	case refused:
		reply = chat.Reply{Message: chat.Message{Text: chat.Plain(refusal.Error())}, Refused: true, Rule: refusal.Rule}
	case err != nil:
		return err
	case request.Command == "" && request.Control == "":
		return nil
	default:
		reply = s.saved.explainStale(request.Control, s.Bot.Handle(ctx, request))
	}
	if reply.Refused {
		s.Refused++
	}
	if reply.Forgotten {
		s.saved.Controls = nil
		if err := s.App.Store.Update(store.Everything, ForgetNames); err != nil {
			return err
		}
	}
	posted, err := s.posts(ctx)
	if err != nil {
		return err
	}
	shown, err := s.present(request.From.ID, reply, posted)
	if err != nil {
		return err
	}
	if s.JSON {
		latest, _ := s.latest(request.From.ID)
		return shown.encode(s.Out, latest.View)
	}
	if s.scripted {
		fmt.Fprintln(s.Out, ">", Printable(text))
	}
	return shown.print(s.Out)
}

// latest is empty for a game that cannot be read, so that only the commands that need it are refused.
func (s *Session) latest(user app.UserID) (_ latestGame, readable bool) {
	latest, err := s.findLatest(user)
	if err != nil && err.Error() != s.unreadable {
		s.unreadable = err.Error()
		s.App.Log.Error("cannot read a game", "error", err)
	}
	return latest, err == nil
}

// posts waits for all that the bot has to say.
func (s *Session) posts(ctx context.Context) ([]chat.Message, error) {
	err := s.App.Queue.Idle(ctx)
	return s.Screen.take(), err
}

func (s *Session) remember() error {
	return s.App.Store.Update(store.Everything, func(tx store.Tx) error { return savedSessions.Put(tx, records.KeyOf(server), s.saved) })
}
