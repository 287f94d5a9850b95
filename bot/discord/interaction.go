package discord

import (
	"cmp"
	"encoding/json"

	"github.com/bwmarrin/discordgo"

	"umpire/app"
	"umpire/bot/chat"
)

// interaction is read from Discord's own JSON. discordgo's struct lacks
// the channel's parent, and its accessors panic on values that Discord sends.
type interaction struct {
	ID          app.RequestID             `json:"id"`
	Application string                    `json:"application_id"`
	Type        discordgo.InteractionType `json:"type"`
	Token       string                    `json:"token"`
	Server      app.ServerID              `json:"guild_id"`
	ChannelID   app.ChannelID             `json:"channel_id"`
	Channel     channel                   `json:"channel"`
	Member      member                    `json:"member"`
	User        user                      `json:"user"`
	Permissions permissions               `json:"app_permissions,string"`
	Message     struct {
		ID    string                 `json:"id"`
		Flags discordgo.MessageFlags `json:"flags"`
	} `json:"message"`
	Data struct {
		Name     string         `json:"name"`
		Options  []argument     `json:"options"`
		Control  chat.ControlID `json:"custom_id"`
		Values   []string       `json:"values"`
		Resolved struct {
			Users       map[app.UserID]user   `json:"users"`
			Members     map[app.UserID]member `json:"members"`
			Attachments map[string]upload     `json:"attachments"`
		} `json:"resolved"`
	} `json:"data"`

	// acknowledged, if set, is called once that has been tried.
	acknowledged func()
}

type channel struct {
	Type   discordgo.ChannelType `json:"type"`
	Parent app.ChannelID         `json:"parent_id"`
}

func (c channel) isThread() bool { return (&discordgo.Channel{Type: c.Type}).IsThread() }

type user struct {
	ID       app.UserID `json:"id"`
	Username string     `json:"username"`
	Name     string     `json:"global_name"`
	Bot      bool       `json:"bot"`
}

type member struct {
	User        user         `json:"user"`
	Nick        string       `json:"nick"`
	Roles       []app.RoleID `json:"roles"`
	Permissions permissions  `json:"permissions,string"`
}

func (m member) person(u user) chat.Person {
	return chat.Person{ID: u.ID, Name: cmp.Or(m.Nick, u.Name, u.Username), Roles: m.Roles, Manager: m.Permissions.allow(manageServer), Bot: u.Bot}
}

type argument struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   json.RawMessage                        `json:"value"`
	Focused bool                                   `json:"focused"`
	Options []argument                             `json:"options"`
}

// text gives the value as typed, whichever JSON type it came as.
func (a argument) text() string {
	var text string
	if json.Unmarshal(a.Value, &text) != nil {
		return string(a.Value)
	}
	return text
}

// command gives the full name, and the arguments of the innermost subcommand.
func (i *interaction) command() (chat.CommandName, []argument) {
	name, arguments := i.Data.Name, i.Data.Options
	for len(arguments) == 1 && arguments[0].Type <= discordgo.ApplicationCommandOptionSubCommandGroup {
		name, arguments = name+" "+arguments[0].Name, arguments[0].Options
	}
	return chat.CommandName(name), arguments
}

func (c *Client) request(i *interaction) chat.Request {
	r := chat.Request{
		ID: i.ID, Server: i.Server, Channel: i.ChannelID, Kind: kindOf(i.Channel.Type), From: i.Member.person(cmp.Or(i.Member.User, i.User)),
		Control: i.Data.Control, Picked: i.Data.Values,
		Options: map[chat.OptionName]string{}, People: map[app.UserID]chat.Person{}, Files: map[chat.OptionName]chat.Attachment{},
	}
	if i.Channel.isThread() {
		r.Parent = i.Channel.Parent // An ordinary channel's parent is only its category.
	}
	if i.Server != "" {
		r.Missing = i.Permissions.missing(i.Channel.isThread())
	}
	for id, u := range i.Data.Resolved.Users {
		who := i.Data.Resolved.Members[id].person(u)
		who.Umpire = string(id) == i.Application
		r.People[id] = who
	}
	var arguments []argument
	r.Command, arguments = i.command()
	for _, a := range arguments {
		name := chat.OptionName(a.Name)
		if a.Focused {
			r.Focused = name
		}
		if a.Type != discordgo.ApplicationCommandOptionAttachment {
			r.Options[name] = a.text()
		} else if file, found := i.Data.Resolved.Attachments[a.text()]; found {
			r.Options[name], r.Files[name] = file.Name, c.attachment(file)
		}
	}
	return r
}
