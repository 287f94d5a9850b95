package chat

import "umpire/internal/names"

// CommandName is a command as typed, without the slash: "move" or "game new".
type CommandName string

// OptionName is the word before an option's colon.
type OptionName string

// Command describes a slash command. Those that share a first word are
// subcommands of it.
type Command struct {
	Name    CommandName
	About   string
	Options []Option
	// ForManagers hides the command from members who cannot manage the server.
	ForManagers bool
}

// Option describes one option of a command.
type Option struct {
	Name     OptionName
	About    string
	Kind     OptionKind
	Required bool
	// Values is the fixed list to pick from, if there is one.
	Values []string
	// Suggested turns on autocomplete.
	Suggested bool
}

// Describe gives an option as a sentence, with any values that it takes.
func (option Option) Describe() string {
	if option.Values == nil {
		return option.About + "."
	}
	return option.About + ". One of " + names.Or(option.Values) + "."
}

// OptionKind is the type of an option's value.
type OptionKind int

// The kinds of option.
const (
	TextOption OptionKind = iota
	NumberOption
	FlagOption
	PersonOption
	ChannelOption
	RoleOption
	FileOption
)
