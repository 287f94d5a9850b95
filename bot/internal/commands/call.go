// Package commands is what every family of commands is built from: a request being answered, its
// options, the game that it is about, and how a refusal is worded. The families are below it.
package commands

import (
	"cmp"
	"context"
	"slices"
	"time"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/services"
	"umpire/app/sessions"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/drafts"
	"umpire/bot/internal/posts"
	"umpire/bot/internal/show"
	"umpire/render"
)

// Handler answers a command or a press. Its error is shown if it is a refusal, and otherwise logged.
type Handler func(*Call) (chat.Reply, error)

// Command is a slash command, and how it is answered.
type Command struct {
	chat.Command
	Run Handler
	// Suggest lists the focused option's values; what has been typed narrows them afterwards.
	Suggest func(*Call) ([]chat.Suggestion, error)
}

// New describes a command that has no suggestions.
func New(name chat.CommandName, about string, run Handler, options ...chat.Option) Command {
	return Command{Command: chat.Command{Name: name, About: about, Options: options}, Run: run}
}

// Suggesting gives the command its suggestions.
func (c Command) Suggesting(suggest func(*Call) ([]chat.Suggestion, error)) Command {
	c.Suggest = suggest
	return c
}

// Family is some commands that belong together, with their buttons and menus.
type Family struct {
	Commands []Command
	Presses  map[controls.Kind]Handler
}

// AsScreens gives the family with each reply marked as a screen of a kind, refusals too.
func (f Family) AsScreens(kind chat.Screen) Family {
	mark := func(answer Handler) Handler {
		return func(c *Call) (chat.Reply, error) {
			c.Screen = kind
			return answer(c)
		}
	}
	for i, cmd := range f.Commands {
		f.Commands[i].Run = mark(cmd.Run)
	}
	for control, answer := range f.Presses {
		f.Presses[control] = mark(answer)
	}
	return f
}

// Parts are what every call works with.
type Parts struct {
	*services.Services
	Poster   *posts.Poster
	Commands []Command
	// Links is nil where there is no web board.
	Links Links
}

// Links makes addresses that sign someone in to the web board, at a game or another page.
type Links interface {
	Link(who app.Actor, game int, life time.Duration) (string, error)
	PageLink(who app.Actor, page sessions.Page) (string, error)
}

// Find gives the command of a name.
func (p *Parts) Find(name chat.CommandName) (Command, bool) {
	if i := slices.IndexFunc(p.Commands, func(c Command) bool { return c.Name == name }); i >= 0 {
		return p.Commands[i], true
	}
	return Command{}, false
}

// Call is one request being answered.
type Call struct {
	*Parts
	chat.Request
	Context context.Context
	// Args are those of the control that was pressed.
	Args controls.Args
	// About is the game that the request turned out to be about, if any.
	About *games.Seen
	// Screen is the kind of screen that the reply is, if any.
	Screen chat.Screen
	// Trail is the questions that have led here from Play. It is empty for what was typed.
	Trail []drafts.Question
}

// Actor is the caller.
func (c *Call) Actor() app.Actor {
	return app.Actor{Person: c.From.Person(), Server: c.Server, Roles: c.From.Roles, Manager: c.From.Manager}
}

// Req is the request, as a use-case takes it.
func (c *Call) Req() app.Request { return app.Request{Actor: c.Actor(), Nonce: c.ID} }

// Sure reports whether a question before a change has just been answered, or nobody is there to answer one.
func (c *Call) Sure() bool { return c.Scripted || c.Control != "" }

// Ask is a question before a change, with its button.
func Ask(label string, control chat.ControlID, lines ...chat.Text) chat.Reply {
	reply := chat.Say(lines...)
	reply.Rows = controls.Rows(controls.Button(label, chat.Danger, control), controls.CancelButton())
	return reply
}

// Home is the channel that the request came from, or that holds its thread.
func (c *Call) Home() app.ChannelID { return cmp.Or(c.Parent, c.Channel) }

// Draw gives a scene's picture.
func (c *Call) Draw(scene render.Scene) []chat.File { return show.Board(c.Log, scene) }

// Keep stores the orders or questions behind a reply's controls.
func (c *Call) Keep(g games.Seen, draft drafts.Draft) (drafts.Ref, error) {
	draft.Trail = c.Trail
	return drafts.Keep(c.Env, g, draft)
}

// Usage gives each command a line.
func (c *Call) Usage(wanted ...chat.CommandName) chat.Text {
	lines := make([]chat.Text, len(wanted))
	for i, name := range wanted {
		cmd, _ := c.Find(name)
		lines[i] = chat.Join(chat.Code("/"+string(name)), chat.Plainf(" %s.", cmd.About))
	}
	return chat.Lines(lines...)
}
