package commands

import (
	"cmp"
	"context"
	"maps"
	"strconv"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/internal/names"
	"umpire/internal/notation"
)

// MaxUpload is the largest file that a command takes, other than a force or map.
const MaxUpload = 1 << 20

// call is one request being answered.
type call struct {
	*Service
	chat.Request
	ctx context.Context
	// about is the game that the request turned out to be about, if any.
	about *match
	// trail is the questions that have led here from Play. It is empty for what was typed.
	trail []records.Question
}

func (c *call) option(name chat.OptionName) string { return strings.TrimSpace(c.Options[name]) }

// flag reads a FlagOption.
func (c *call) flag(name chat.OptionName, otherwise bool) bool {
	if c.option(name) == "" {
		return otherwise
	}
	return c.option(name) == "true"
}

// file reads a FileOption. It is nil if none was given.
func (c *call) file(name chat.OptionName) ([]byte, error) { return c.fileUpTo(name, MaxUpload) }

func (c *call) fileUpTo(name chat.OptionName, limit int64) ([]byte, error) {
	attachment, given := c.Files[name]
	if !given {
		return nil, nil
	}
	if attachment.Size > limit {
		return nil, refusef("%s is too large: the limit is %d MB.", names.Quote(attachment.Name), limit>>20)
	}
	data, err := attachment.Read(c.ctx, limit)
	switch {
	case err != nil:
		return nil, refusef("I could not read %s: %v.", names.Quote(attachment.Name), err)
	case len(data) == 0:
		return nil, refusef("%s is empty.", names.Quote(attachment.Name))
	}
	return data, nil
}

// home is the channel that the request came from, or that holds its thread.
func (c *call) home() chat.ChannelID { return cmp.Or(c.Parent, c.Channel) }

func personOf(p chat.Person) records.Person { return records.Person{ID: p.ID, Name: p.Name} }

// tidyOptions checks what was typed against the table, and spells flags and fixed values one way.
func (c *call) tidyOptions(known []chat.Option) error {
	c.Options = maps.Clone(c.Options)
	for _, o := range known {
		typed := c.option(o.Name)
		_, attached := c.Files[o.Name]
		switch {
		case typed == "" && o.Required && !attached:
			return misusef("/%s needs the option %s. %s.", c.Command, o.Name, o.About)
		case typed == "":
		case o.Kind == chat.FlagOption:
			set, err := notation.Flag(typed)
			if err != nil {
				return misusef("In %s: %v", o.Name, err)
			}
			c.Options[o.Name] = strconv.FormatBool(set)
		case o.Values != nil:
			i, found := names.Find(typed, o.Values)
			if !found {
				return misusef("The option %s takes %s, not %s.", o.Name, names.Or(o.Values), names.Quote(typed))
			}
			c.Options[o.Name] = o.Values[i]
		}
	}
	return nil
}

// say is a reply of lines of text.
func say(lines ...chat.Text) chat.Reply {
	return chat.Reply{Message: chat.Message{Text: chat.Lines(lines...)}}
}
