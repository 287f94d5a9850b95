package commands

import (
	"maps"
	"strconv"
	"strings"

	"umpire/app"
	"umpire/bot/chat"
	"umpire/engine/notation"
	"umpire/internal/names"
)

// MaxUpload is the largest file that a command takes, other than a force or map.
const MaxUpload = 1 << 20

// SuggestedOption is one with autocomplete.
func SuggestedOption(name chat.OptionName, about string) chat.Option {
	return chat.Option{Name: name, About: about, Suggested: true}
}

// FlagOption is one that is on or off.
func FlagOption(name chat.OptionName, about string) chat.Option {
	return chat.Option{Name: name, About: about, Kind: chat.FlagOption}
}

// WordOption is one with a fixed list of values.
func WordOption[Word ~string](name chat.OptionName, about string, words ...Word) chat.Option {
	option := chat.Option{Name: name, About: about}
	for _, word := range words {
		option.Values = append(option.Values, string(word))
	}
	return option
}

// Required makes an option one that must be given.
func Required(option chat.Option) chat.Option {
	option.Required = true
	return option
}

// Option gives what was typed.
func (c *Call) Option(name chat.OptionName) string { return strings.TrimSpace(c.Options[name]) }

// Flag reads a FlagOption.
func (c *Call) Flag(name chat.OptionName, otherwise bool) bool {
	if c.Option(name) == "" {
		return otherwise
	}
	return c.Option(name) == "true"
}

// WholeNumber reads a numeric option, or gives otherwise if it was left out.
func (c *Call) WholeNumber(name chat.OptionName, otherwise, most int) (int, error) {
	if c.Option(name) == "" {
		return otherwise, nil
	}
	n, err := strconv.Atoi(c.Option(name))
	if err != nil || n < 1 || n > most {
		return 0, Refusef("The option %s takes a whole number from 1 to %d, not %s.", name, most, names.Quote(c.Option(name)))
	}
	return n, nil
}

// Typed gives the options in the form that notation reads.
func (c *Call) Typed() map[string]string {
	options := make(map[string]string, len(c.Options))
	for name := range c.Options {
		options[string(name)] = c.Option(name)
	}
	return options
}

// File reads an attachment of at most MaxUpload bytes.
func (c *Call) File(name chat.OptionName) ([]byte, error) { return c.FileUpTo(name, MaxUpload) }

// FileUpTo is File with another limit.
func (c *Call) FileUpTo(name chat.OptionName, limit int64) ([]byte, error) {
	attachment, given := c.Files[name]
	if !given {
		return nil, nil
	}
	if attachment.Size > limit {
		return nil, Refusef("%s is too large: the limit is %d MB.", names.Quote(attachment.Name), limit>>20)
	}
	data, err := attachment.Read(c.Context, limit)
	switch {
	case err != nil:
		return nil, Refusef("I could not read %s: %v.", names.Quote(attachment.Name), err)
	case len(data) == 0:
		return nil, Refusef("%s is empty.", names.Quote(attachment.Name))
	}
	return data, nil
}

// TidyOptions checks what was typed against the table, and spells flags and fixed values one way.
func (c *Call) TidyOptions(known []chat.Option) error {
	c.Options = maps.Clone(c.Options)
	for _, o := range known {
		typed := c.Option(o.Name)
		_, attached := c.Files[o.Name]
		switch {
		case typed == "" && o.Required && !attached:
			return Misusef("/%s needs the option %s. %s.", c.Command, o.Name, o.About)
		case typed == "":
		case o.Kind == chat.FlagOption:
			set, err := notation.Flag(typed)
			if err != nil {
				return Misusef("In %s: %v", o.Name, err)
			}
			c.Options[o.Name] = strconv.FormatBool(set)
		case o.Values != nil:
			i, found := names.Find(typed, o.Values)
			if !found {
				return Misusef("The option %s takes %s, not %s.", o.Name, names.Or(o.Values), names.Quote(typed))
			}
			c.Options[o.Name] = o.Values[i]
		}
	}
	return nil
}

// Person reads a PersonOption.
func (c *Call) Person(name chat.OptionName) chat.Person {
	id := app.UserID(c.Option(name))
	who := c.People[id]
	who.ID = id
	return who
}
