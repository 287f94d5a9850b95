package discordtest

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Message is one of the bot's messages, as it stood when it was asked for.
type Message struct {
	ID      ID
	Channel *Channel
	// Content is what was sent. Markdown is the same with mentions and times written out.
	Content  string
	Markdown string
	Files    []File
	Controls []Control
	// For is the one person who sees a private message, and nil for a public one.
	For    *Person
	Pinged []*Person
	Pinned bool
	Posted time.Time

	embeds   []embed
	rows     []component
	loading  bool
	deleted  bool
	nonce    string
	response *Interaction
}

// File is an upload.
type File struct {
	Name string
	Alt  string
	Size int
	Data []byte

	id ID
}

// Control is a button, or a menu if it has Items.
type Control struct {
	// URL is what a link button opens.
	URL   string
	ID    string
	Label string
	Items []Item

	disabled bool
}

// Item is a line of a menu.
type Item struct {
	Label  string `json:"label"`
	Value  string `json:"value"`
	Detail string `json:"description,omitempty"`
}

var (
	reference = regexp.MustCompile(`\\.|<(@&|@|#|t:)(\d+)(?::\w)?>`)
	markup    = regexp.MustCompile("(?s)\\\\(.)|```\n?(.*?)\n?```|`` (.*?) ``|`(.*?)`|\\*\\*")
)

// Text is the message as a person reads it, without markup.
func (m Message) Text() string {
	return strings.ReplaceAll(markup.ReplaceAllString(m.Markdown, "$1$2$3$4"), "\u200b", "")
}

// Button finds the first button whose label starts so.
func (m Message) Button(label string) (Control, bool) {
	for _, c := range m.Controls {
		if c.Items == nil && strings.HasPrefix(c.Label, label) {
			return c, true
		}
	}
	return Control{}, false
}

func (m *Message) visibleTo(p *Person) bool { return !m.deleted && (m.For == nil || m.For == p) }

// writeOut puts names in the place of mentions.
func (c *Channel) writeOut(content string) string {
	return reference.ReplaceAllStringFunc(content, func(found string) string {
		parts := reference.FindStringSubmatch(found)
		switch kind, id := parts[1], ID(parts[2]); {
		case kind == "@" && c.d.people[id] != nil:
			return "@" + c.d.people[id].Name
		case kind == "#" && c.d.channels[id] != nil:
			return "#" + c.d.channels[id].Name
		case kind == "@&" && c.server != nil:
			return "@" + c.server.roles[id]
		case kind == "t:":
			seconds, _ := strconv.ParseInt(parts[2], 10, 64)
			return time.Unix(seconds, 0).UTC().Format("2 Jan 15:04 MST")
		}
		return found
	})
}

// post makes a new message from a payload. Without allowed_mentions, the given kinds of mention notify.
func (c *Channel) post(p messagePayload, files []File, private *Person, byDefault ...string) (*Message, *apiError) {
	m := &Message{ID: c.d.newID(messageIDs), Channel: c, For: private, Posted: c.d.now()}
	if err := m.edit(p, files); err != nil {
		return nil, err
	}
	if p.Mentions == nil {
		p.Mentions = &allowedMentions{Parse: byDefault}
	}
	if private == nil && p.Flags&silentFlag == 0 {
		m.notify(*p.Mentions)
	}
	c.messages = append(c.messages, m)
	return m, nil
}

func (m *Message) notify(allowed allowedMentions) {
	c := m.Channel
	audience := []*Person{c.recipient}
	if c.server != nil {
		audience = c.server.members
	}
	mentions := func(kind string, listed []ID, id ID, prefix string) bool {
		return (slices.Contains(allowed.Parse, kind) || slices.Contains(listed, id)) && strings.Contains(m.Content, prefix+string(id)+">")
	}
	everyone := slices.Contains(allowed.Parse, "everyone") &&
		(strings.Contains(m.Content, "@everyone") || strings.Contains(m.Content, "@here"))
	for _, p := range audience {
		named := mentions("users", allowed.Users, p.ID, "<@")
		byRole := slices.ContainsFunc(p.roles, func(role ID) bool { return mentions("roles", allowed.Roles, role, "<@&") })
		if named || byRole || everyone {
			p.pings++
			m.Pinged = append(m.Pinged, p)
		}
		if named && c.parent != nil {
			c.members[p.ID] = true
		}
	}
}

// edit applies a payload, or nothing of it: what is left out stays, and an empty list clears.
func (m *Message) edit(p messagePayload, files []File) *apiError {
	d, next := m.Channel.d, *m
	if server := m.Channel.server; server != nil && server.noUploads && len(files) > 0 {
		return errUploadsLimited
	}
	if p.Content != nil {
		next.Content, next.Markdown = *p.Content, m.Channel.writeOut(*p.Content)
	}
	if p.Embeds != nil {
		next.embeds = *p.Embeds
	}
	if p.Components != nil {
		next.rows, next.Controls = *p.Components, controls(*p.Components)
	}
	var err *apiError
	if next.Files, err = d.attach(m.Files, p.Attachments, files); err != nil {
		return err
	}
	if err := checkMessage(&next, p.Mentions); err != nil {
		return err
	}
	if p.Mentions == nil {
		d.violate("a message was sent or edited without allowed_mentions: %q", next.Content)
	}
	next.loading = false
	*m = next
	m.Channel.changed.raise()
	return nil
}

// attach gives a message's files after an edit: the old ones still listed, then the uploads.
func (d *Discord) attach(old []File, listed *[]attachment, uploads []File) ([]File, *apiError) {
	var files []File
	if listed == nil {
		files, listed = slices.Clone(old), new([]attachment)
	}
	for _, a := range *listed {
		if i, err := strconv.Atoi(a.ID.String()); err == nil && i >= 0 && i < len(uploads) {
			uploads[i].Alt = a.Description
		} else if i := slices.IndexFunc(old, func(f File) bool { return f.id == ID(a.ID) }); i >= 0 {
			files = append(files, old[i])
		} else {
			return nil, invalid("attachment %s is neither uploaded nor on the message", a.ID)
		}
	}
	for _, f := range uploads {
		f.id = d.newID(messageIDs)
		files = append(files, f)
	}
	return files, nil
}

func controls(rows []component) []Control {
	var all []Control
	for _, row := range rows {
		for _, c := range row.Components {
			all = append(all, Control{ID: c.CustomID, URL: c.URL, Label: c.Label + c.Placeholder, Items: c.Options, disabled: c.Disabled || c.URL != ""})
		}
	}
	return all
}

func (m *Message) wire() object {
	flags, files := 0, []object{}
	if m.For != nil {
		flags = privateFlag
	}
	for _, f := range m.Files {
		files = append(files, object{"id": f.id, "filename": f.Name, "size": f.Size})
	}
	return object{
		"id": m.ID, "channel_id": m.Channel.ID, "author": object{"id": BotID, "bot": true}, "content": m.Content,
		"flags": flags, "components": m.rows, "attachments": files, "pinned": m.Pinned,
	}
}
