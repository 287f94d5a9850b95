package discord

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"umpire/bot/chat"
)

// definition is a command, a subcommand or an option, as it is registered.
type definition struct {
	Type         discordgo.ApplicationCommandOptionType `json:"type"`
	Name         string                                 `json:"name"`
	About        string                                 `json:"description"`
	Required     bool                                   `json:"required,omitempty"`
	Autocomplete bool                                   `json:"autocomplete,omitempty"`
	Choices      []choice                               `json:"choices,omitempty"`
	Options      []*definition                          `json:"options,omitempty"`

	Contexts          []int  `json:"contexts,omitempty"`
	MemberPermissions string `json:"default_member_permissions,omitempty"`
}

type choice struct {
	Name string `json:"name"`
	// Value is a string, or a number for a number option.
	Value any `json:"value"`
}

const serversOnly = 0

var optionTypes = map[chat.OptionKind]discordgo.ApplicationCommandOptionType{
	chat.TextOption:    discordgo.ApplicationCommandOptionString,
	chat.NumberOption:  discordgo.ApplicationCommandOptionNumber,
	chat.FlagOption:    discordgo.ApplicationCommandOptionBoolean,
	chat.PersonOption:  discordgo.ApplicationCommandOptionUser,
	chat.ChannelOption: discordgo.ApplicationCommandOptionChannel,
	chat.RoleOption:    discordgo.ApplicationCommandOptionRole,
	chat.FileOption:    discordgo.ApplicationCommandOptionAttachment,
}

// entryPoints picks out, untouched, the command that launches an Activity. Discord refuses an overwrite that leaves it out.
func entryPoints(registered []json.RawMessage) []any {
	const primaryEntryPoint = 4
	kept := []any{}
	for _, raw := range registered {
		var command struct{ Type int }
		if json.Unmarshal(raw, &command) == nil && command.Type == primaryEntryPoint {
			kept = append(kept, raw)
		}
	}
	return kept
}

// definitions nests the commands by the words of their names.
func definitions(commands []chat.Command) []*definition {
	root := &definition{Options: []*definition{}}
	forAll := map[string]bool{}
	for _, command := range commands {
		words, at := strings.Fields(string(command.Name)), root
		for _, word := range words {
			at.Type = discordgo.ApplicationCommandOptionSubCommandGroup
			at = at.child(word)
		}
		at.About, at.Options = label(command.About, maxLabel), optionDefinitions(command.Options)
		forAll[words[0]] = forAll[words[0]] || !command.ForManagers
	}
	for _, top := range root.Options {
		top.Type = discordgo.ApplicationCommandOptionType(discordgo.ChatApplicationCommand)
		top.Contexts = []int{serversOnly}
		// Discord can hide only a whole command, never one subcommand.
		if !forAll[top.Name] {
			top.MemberPermissions = strconv.FormatInt(int64(manageServer), 10)
		}
	}
	return root.Options
}

func (d *definition) child(name string) *definition {
	if i := slices.IndexFunc(d.Options, func(o *definition) bool { return o.Name == name }); i >= 0 {
		return d.Options[i]
	}
	child := &definition{Type: discordgo.ApplicationCommandOptionSubCommand, Name: name, About: "The " + name + " commands"}
	d.Options = append(d.Options, child)
	return child
}

func optionDefinitions(options []chat.Option) []*definition {
	var required, optional []*definition
	for _, o := range options {
		d := &definition{Type: optionTypes[o.Kind], Name: string(o.Name), About: label(o.About, maxLabel), Required: o.Required, Autocomplete: o.Suggested}
		if !o.Suggested {
			var fixed []chat.Suggestion
			for _, value := range o.Values {
				fixed = append(fixed, chat.Suggestion{Label: value, Value: value})
			}
			d.Choices = choices(fixed, d.Type)
		}
		if o.Required {
			required = append(required, d)
		} else {
			optional = append(optional, d)
		}
	}
	return append(required, optional...)
}

// choices keeps those that Discord can carry. A value is never clipped, for it would then mean something else.
func choices(suggestions []chat.Suggestion, kind discordgo.ApplicationCommandOptionType) []choice {
	kept := []choice{}
	for _, s := range suggestions {
		c, fits := choice{Name: label(s.Label, maxLabel), Value: s.Value}, s.Value != "" && width(s.Value) <= maxLabel
		if kind == discordgo.ApplicationCommandOptionNumber {
			number, err := strconv.ParseFloat(s.Value, 64)
			c.Value, fits = number, err == nil
		}
		if fits && len(kept) < maxItems {
			kept = append(kept, c)
		}
	}
	return kept
}
