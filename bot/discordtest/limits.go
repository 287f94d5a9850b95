package discordtest

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"
)

const (
	maxFileBytes    = 10 << 20
	maxRequestBytes = 25 << 20
)

// limitCheck collects the limits that a payload breaks.
type limitCheck struct{ first *apiError }

func (a *limitCheck) require(ok bool, format string, args ...any) {
	if !ok && a.first == nil {
		a.first = invalid(format, args...)
	}
}

func (a *limitCheck) count(what string, n, least, most int) {
	a.require(least <= n && n <= most, "%s: %d is outside %d to %d", what, n, least, most)
}

// length counts in UTF-16 units, the strictest reading of "characters".
func (a *limitCheck) length(what, text string, least, most int) int {
	n := len(utf16.Encode([]rune(text)))
	a.count("length of "+what, n, least, most)
	return n
}

func (a *limitCheck) unique(what, value string, seen map[string]bool) {
	a.require(!seen[value], "%s %q is repeated", what, value)
	seen[value] = true
}

func checkMessage(m *Message, mentions *allowedMentions) *apiError {
	if strings.TrimSpace(m.Content) == "" && len(m.embeds)+len(m.rows)+len(m.Files) == 0 {
		return errEmptyMessage
	}
	var a limitCheck
	a.length("content", m.Content, 0, 2000)
	a.embeds(m.embeds)
	a.rows(m.rows)
	a.count("files", len(m.Files), 0, 10)
	for _, f := range m.Files {
		a.length("alt text", f.Alt, 0, 1024)
		if f.Size > maxFileBytes {
			return errTooLarge
		}
	}
	if mentions != nil {
		a.count("allowed users", len(mentions.Users), 0, 100)
		a.require(len(mentions.Users) == 0 || !slices.Contains(mentions.Parse, "users"), "users are both parsed and listed")
		a.require(len(mentions.Roles) == 0 || !slices.Contains(mentions.Parse, "roles"), "roles are both parsed and listed")
	}
	return a.first
}

func (a *limitCheck) embeds(embeds []embed) {
	a.count("embeds", len(embeds), 0, 10)
	total := 0
	for _, e := range embeds {
		total += a.length("title", e.Title, 0, 256) + a.length("description", e.Description, 0, 4096) +
			a.length("footer", e.Footer.Text, 0, 2048) + a.length("author", e.Author.Name, 0, 256)
		a.count("fields", len(e.Fields), 0, 25)
		for _, f := range e.Fields {
			total += a.length("field name", f.Name, 1, 256) + a.length("field value", f.Value, 1, 1024)
		}
	}
	a.count("characters in embeds", total, 0, 6000)
}

func (a *limitCheck) rows(rows []component) {
	a.count("rows", len(rows), 0, 5)
	ids := map[string]bool{}
	for _, row := range rows {
		a.require(row.Type == rowComponent, "a component of type %d is not in a row", row.Type)
		a.count("components in a row", len(row.Components), 1, 5)
		for _, c := range row.Components {
			if c.Style == linkStyle {
				a.length("url", c.URL, 1, 512)
				a.require(c.CustomID == "", "a link button has a custom_id")
			} else {
				a.length("custom_id", c.CustomID, 1, 100)
				a.unique("custom_id", c.CustomID, ids)
			}
			if c.Type == menuComponent {
				a.require(len(row.Components) == 1, "a menu shares its row")
				a.menu(c)
			} else {
				a.require(c.Type == buttonComponent, "a message cannot hold a component of type %d", c.Type)
				a.count("button style", c.Style, 1, linkStyle)
				a.length("button label", c.Label, 1, 80)
			}
		}
	}
}

func (a *limitCheck) menu(c component) {
	a.length("placeholder", c.Placeholder, 0, 150)
	a.count("menu items", len(c.Options), 1, 25)
	values := map[string]bool{}
	for _, item := range c.Options {
		a.length("item label", item.Label, 1, 100)
		a.length("item value", item.Value, 1, 100)
		a.length("item description", item.Detail, 0, 100)
		a.unique("item value", item.Value, values)
	}
}

func checkModal(p callbackPayload) *apiError {
	var a limitCheck
	a.length("modal title", p.Data.Title, 1, 45)
	a.length("custom_id", p.Data.CustomID, 1, 100)
	if p.Data.Components == nil {
		return invalid("a modal has no components")
	}
	a.count("modal components", len(*p.Data.Components), 1, 5)
	for _, row := range *p.Data.Components {
		for _, c := range row.Components {
			a.require(c.Type == inputComponent, "a modal's row cannot hold a component of type %d", c.Type)
			a.count("max_length", c.MaxLength, 0, 4000)
		}
	}
	return a.first
}

// choices gives the number of characters that they add to a command.
func (a *limitCheck) choices(choices []choice, kind optionKind) (size int) {
	a.count("choices", len(choices), 0, 25)
	for _, c := range choices {
		value, quoted := c.text()
		a.require(quoted == (kind == stringOption), "choice %s has the wrong type for its option", c.Value)
		size += a.length("choice name", c.Name, 1, 100) + a.length("choice value", value, 1, 100)
	}
	return size
}

var commandName = regexp.MustCompile(`^[-_'\p{Ll}\p{Lo}\p{N}]+$`)

func checkCommands(commands []command) *apiError {
	var a limitCheck
	a.count("commands", len(commands), 0, 100)
	names := map[string]bool{}
	for _, c := range commands {
		a.unique("command", c.Name, names)
		a.count("characters in /"+c.Name, a.option(c.option, true), 0, 8000)
	}
	return a.first
}

// option checks a command or an option, and gives its number of characters.
func (a *limitCheck) option(o option, top bool) int {
	a.require(commandName.MatchString(o.Name), "%q is not a valid name", o.Name)
	size := a.length("name", o.Name, 1, 32) + a.length("description of "+o.Name, o.Description, 1, 100) + a.choices(o.Choices, o.Type)
	a.count("max_length of "+o.Name, o.MaxLength, 0, 6000)
	a.count("options of "+o.Name, len(o.Options), 0, 25)
	takesChoices := o.Type == stringOption || o.Type == integerOption || o.Type == numberOption
	a.require(takesChoices || !o.Autocomplete && len(o.Choices) == 0, "%s cannot have choices", o.Name)
	a.require(!o.Autocomplete || len(o.Choices) == 0, "%s has both choices and autocomplete", o.Name)
	names := map[string]bool{}
	for i, child := range o.Options {
		a.unique("option", child.Name, names)
		a.require(top || o.holds(child), "%s cannot hold %s", o.Name, child.Name)
		a.require(child.nests() == o.Options[0].nests(), "%s mixes subcommands and options", o.Name)
		a.require(i == 0 || !child.Required || o.Options[i-1].Required, "required %s follows an optional option", child.Name)
		size += a.option(child, false)
	}
	return size
}

func (o option) holds(child option) bool {
	return o.Type == subcommandGroup && child.Type == subcommand || o.Type == subcommand && !child.nests()
}
