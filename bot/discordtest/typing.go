package discordtest

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Run types a command, as in "/game new opponent:@Bea", and waits for the reply. A person,
// role or channel is given by name or id, and an attachment by the name of one of the files.
// What Discord's own app would not send is an error.
func (p *Person) Run(ctx context.Context, in *Channel, line string, files ...File) (Message, error) {
	i, err := p.Send(in, line, files...)
	if err != nil {
		return Message{}, err
	}
	return i.Reply(ctx)
}

// Send is Run without the wait.
func (p *Person) Send(in *Channel, line string, files ...File) (*Interaction, error) {
	return p.enter(&Interaction{kind: commandInteraction, from: p, channel: in}, line, files)
}

// Suggest types part of a command, and gives the autocomplete for its last option.
func (p *Person) Suggest(ctx context.Context, in *Channel, line string) ([]Item, error) {
	i, err := p.enter(&Interaction{kind: autocompleteInteraction, from: p, channel: in}, line, nil)
	if err != nil {
		return nil, err
	}
	if _, err := i.Acknowledged(ctx); err != nil {
		return nil, err
	}
	return i.suggestions, nil
}

func (p *Person) enter(i *Interaction, line string, files []File) (*Interaction, error) {
	p.server.d.mu.Lock()
	defer p.server.d.mu.Unlock()
	name, rest, _ := strings.Cut(strings.TrimPrefix(line, "/"), " ")
	known := slices.Concat(p.server.d.commands[p.server.ID], p.server.d.commands[""])
	at := slices.IndexFunc(known, func(c command) bool { return c.Name == name })
	if at < 0 || !p.mayUse(known[at]) {
		return nil, fmt.Errorf("%s has no command /%s", p.Name, name)
	}
	f := form{Interaction: i, files: files, resolved: map[string]map[ID]object{}}
	options, err := f.fill(known[at].option, rest)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", line, err)
	}
	return i.send(object{"id": known[at].ID, "name": name, "type": 1, "options": options, "resolved": f.resolved})
}

func (p *Person) mayUse(c command) bool {
	if c.MemberPermissions == nil {
		return true
	}
	needed, _ := strconv.ParseInt(*c.MemberPermissions, 10, 64)
	return needed != 0 && int64(p.permissions)&needed == needed
}

// form is a command being filled in.
type form struct {
	*Interaction
	files    []File
	resolved map[string]map[ID]object
}

var optionLabel = regexp.MustCompile(`(?:^|\s)([a-z][a-z0-9_-]*):`)

func (f *form) fill(c option, typed string) ([]object, error) {
	if len(c.Options) == 0 || !c.Options[0].nests() {
		return f.fillOptions(c, typed)
	}
	name, rest, _ := strings.Cut(typed, " ")
	sub, found := c.child(name)
	if !found {
		return nil, fmt.Errorf("no subcommand %q", name)
	}
	options, err := f.fill(sub, rest)
	return []object{{"name": name, "type": sub.Type, "options": options}}, err
}

func (f *form) fillOptions(c option, typed string) ([]object, error) {
	labels := slices.DeleteFunc(optionLabel.FindAllStringSubmatchIndex(typed, -1), func(at []int) bool {
		_, found := c.child(typed[at[2]:at[3]])
		return !found
	})
	labels = append(labels, []int{len(typed)})
	if stray := strings.TrimSpace(typed[:labels[0][0]]); stray != "" {
		return nil, fmt.Errorf("%q is not an option", stray)
	}
	options, given := []object{}, map[string]bool{}
	for n, at := range labels[:len(labels)-1] {
		o, _ := c.child(typed[at[2]:at[3]])
		text := strings.TrimSpace(typed[at[1]:labels[n+1][0]])
		given[o.Name] = true
		if f.kind == autocompleteInteraction && n == len(labels)-2 {
			if !o.Autocomplete {
				return nil, fmt.Errorf("%s has no autocomplete", o.Name)
			}
			// Even a number is a string while it is being typed.
			f.focused = o.Type
			return append(options, object{"name": o.Name, "type": o.Type, "value": text, "focused": true}), nil
		}
		value, ok := f.value(o, text)
		if !ok {
			return nil, fmt.Errorf("%q is not a value of %s", text, o.Name)
		}
		options = append(options, object{"name": o.Name, "type": o.Type, "value": value})
	}
	for _, o := range c.Options {
		if o.Required && !given[o.Name] {
			return nil, fmt.Errorf("%s is required", o.Name)
		}
	}
	return options, nil
}

func (o option) child(name string) (option, bool) {
	for _, child := range o.Options {
		if child.Name == name {
			return child, true
		}
	}
	return option{}, false
}

// value gives what Discord's app sends for some typed text.
func (f *form) value(o option, text string) (value any, ok bool) {
	if len(o.Choices) > 0 && !slices.ContainsFunc(o.Choices, func(c choice) bool { value, _ := c.text(); return value == text }) {
		return nil, false
	}
	var err error
	switch o.Type {
	case stringOption:
		return f.mention(text), text != "" && (o.MaxLength == 0 || len([]rune(text)) <= o.MaxLength)
	case integerOption:
		value, err = strconv.Atoi(text)
	case numberOption:
		value, err = strconv.ParseFloat(text, 64)
	case booleanOption:
		value, err = strconv.ParseBool(text)
	default:
		id := f.lookUp(o.Type, text)
		return id, id != ""
	}
	return value, err == nil
}

// mention turns a member's @name in a text option into markup, as picking them from the app's list does.
func (f *form) mention(text string) string {
	if strings.HasPrefix(text, "@") {
		if id := f.lookUp(userOption, text); id != "" {
			return "<@" + string(id) + ">"
		}
	}
	return text
}

// lookUp finds what an option names, and adds it to the resolved data.
func (f *form) lookUp(kind optionKind, text string) ID {
	server := f.from.server
	names := func(id ID, name string) bool {
		return text == string(id) || text == name || len(text) > 1 && text[1:] == name
	}
	switch kind {
	case userOption:
		if names(BotID, "Umpire") {
			return f.resolve("users", BotID, object{"id": BotID, "username": "Umpire", "bot": true})
		}
		if i := slices.IndexFunc(server.members, func(p *Person) bool { return names(p.ID, p.Name) }); i >= 0 {
			p := server.members[i]
			member := p.wireMember()
			delete(member, "user")
			f.resolve("members", p.ID, member)
			return f.resolve("users", p.ID, p.wireUser())
		}
	case channelOption:
		if i := slices.IndexFunc(server.channels, func(c *Channel) bool { return names(c.ID, c.Name) }); i >= 0 {
			return f.resolve("channels", server.channels[i].ID, server.channels[i].wire())
		}
	case roleOption:
		for id, name := range server.roles {
			if names(id, name) {
				return f.resolve("roles", id, object{"id": id, "name": name})
			}
		}
	case attachmentOption:
		if i := slices.IndexFunc(f.files, func(file File) bool { return file.Name == text }); i >= 0 {
			id, described := server.d.upload(f.files[i])
			return f.resolve("attachments", id, described)
		}
	}
	return ""
}

func (f *form) resolve(kind string, id ID, o object) ID {
	if f.resolved[kind] == nil {
		f.resolved[kind] = map[ID]object{}
	}
	f.resolved[kind][id] = o
	return id
}
