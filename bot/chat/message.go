package chat

import (
	"umpire/app"
	"umpire/engine/game"
)

// Message is something that the bot says.
type Message struct {
	Text Text `json:"text"`
	// Ping lists the people to notify, whom Text must mention. Nobody else is.
	Ping  []app.UserID `json:"ping,omitempty"`
	Files []File       `json:"files,omitempty"`
	Rows  []Row        `json:"rows,omitempty"`
	// Urgent has a post go before those that are not.
	Urgent bool `json:"-"`
}

// File is a picture or download.
type File struct {
	Name string `json:"name"`
	// Alt describes a picture to those who cannot see it.
	Alt  string `json:"alt,omitempty"`
	Data []byte `json:"data"`
}

// ControlID comes back in the Request when a button or menu is used. It is at
// most 100 characters long, and unique in its message.
type ControlID string

// Row is up to five buttons, or one menu. A message has up to five rows.
type Row struct {
	Buttons []Button `json:"buttons,omitempty"`
	Menu    *Menu    `json:"menu,omitempty"`
}

// Button is a button under a message.
type Button struct {
	ID    ControlID `json:"id"`
	Label string    `json:"label"`
	Tone  Tone      `json:"tone,omitempty"`
	// URL, if set, is opened by the button, which then has no ID.
	URL string `json:"url,omitempty"`
}

// Tone is how much a button stands out.
type Tone int

// The tones.
const (
	Quiet Tone = iota
	Primary
	Danger
)

// Menu is a list of up to 25 items to pick one from.
type Menu struct {
	ID     ControlID `json:"id"`
	Prompt string    `json:"prompt"`
	Items  []Item    `json:"items"`
}

// Item is one line of a menu.
type Item struct {
	Value  string `json:"value"`
	Label  string `json:"label"`
	Detail string `json:"detail,omitempty"`
}

// Screen is a kind of private reply of which only the latest matters.
type Screen string

// The kinds of screen. Looking at the table does not clear away the order in hand.
const (
	OrderScreen Screen = "order"
	TableScreen Screen = "table"
)

// Screens lists them.
var Screens = []Screen{OrderScreen, TableScreen}

// Reply is the private answer to a request. The answer to a press on a private
// message takes that message's place.
type Reply struct {
	Message
	// Refused is set when the request was turned down, and Rule when a rule did it.
	Refused bool
	Rule    game.Slug
	// Screen, if set, is the kind of screen that the reply is. It takes the place of the person's last of that
	// kind, and the next will take its place, unless it is Lasting.
	Screen  Screen
	Lasting bool
	// Forgotten is set when the person has just been forgotten, so a front end must drop what it keeps of them.
	Forgotten bool
	// Odds are given as figures too, for programs.
	Odds *game.Odds
}
