// Package chat is what the commands know of the place where people talk:
// requests in, messages out. Discord and the terminal both speak it.
package chat

import (
	"context"

	"umpire/app"
)

// Handler answers requests. It is called concurrently.
type Handler interface {
	// Commands lists what to register.
	Commands() []Command
	// Handle answers a command or a press, privately. Anything public is posted
	// through a Platform.
	Handle(context.Context, Request) Reply
	// Suggest completes the Focused option. It takes no lock and changes nothing.
	Suggest(context.Context, Request) []Suggestion
}

// Request is one command, press or autocomplete.
type Request struct {
	// ID is the same when a request is delivered twice.
	ID      app.RequestID
	Server  app.ServerID
	Channel app.ChannelID
	// Kind is Channel's.
	Kind ChannelKind
	// Parent is the channel that holds Channel, when that is a thread.
	Parent app.ChannelID
	From   Person
	// Missing names the permissions that the bot needs in Channel and lacks.
	Missing []Permission

	// Command is the full name, as in "game new". It is empty for a press.
	Command CommandName
	// Options hold what was typed. A person, channel or role is its id, and a flag is "true" or "false".
	Options map[OptionName]string
	People  map[app.UserID]Person
	Files   map[OptionName]Attachment
	Focused OptionName

	// Control is the button pressed or the menu used, and Picked the menu's values.
	Control ControlID
	Picked  []string

	// Scripted is set where nobody is there to press Confirm.
	Scripted bool
}

// Person is a member of a server.
type Person struct {
	ID    app.UserID
	Name  string
	Roles []app.RoleID
	// Manager may manage the server.
	Manager bool
	Bot     bool
	// Umpire marks the bot itself, which is how a person names the computer.
	Umpire bool
}

// Person gives the member as the use-cases know them.
func (p Person) Person() app.Person { return app.Person{ID: p.ID, Name: p.Name} }

// Permission is a right's name as the server's settings show it.
type Permission string

// Attachment is a file that came with a command.
type Attachment struct {
	Name string
	Size int64
	// Read gives the content, or an error if it is longer than limit.
	Read func(ctx context.Context, limit int64) ([]byte, error)
}

// Suggestion is one line of autocomplete.
type Suggestion struct {
	Label string
	Value string
}
