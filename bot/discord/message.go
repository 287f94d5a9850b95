package discord

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"umpire/app"
	"umpire/bot/chat"
	"umpire/internal/text"
)

// Discord's limits on the parts of a message.
const (
	maxRows, maxButtons, maxFiles, maxItems, maxPings = 5, 5, 10, 25, 100

	maxButtonLabel, maxLabel, maxPrompt, maxAlt = 80, 100, 150, 1024
)

// message is one message as it is sent. discordgo's own structs lack alt text and nonces.
// Its lists are never left out, because an edit keeps whatever is.
type message struct {
	Content      string                 `json:"content"`
	Rows         []component            `json:"components"`
	Attachments  []attachment           `json:"attachments"`
	Mentions     allowedMentions        `json:"allowed_mentions"`
	Flags        discordgo.MessageFlags `json:"flags,omitempty"`
	Nonce        string                 `json:"nonce,omitempty"`
	EnforceNonce bool                   `json:"enforce_nonce,omitempty"`

	files []chat.File
}

type attachment struct {
	ID   string `json:"id"`
	Name string `json:"filename"`
	Alt  string `json:"description,omitempty"`
}

type allowedMentions struct {
	// Parse is always empty: only those listed are notified.
	Parse [0]string    `json:"parse"`
	Users []app.UserID `json:"users,omitempty"`
}

type component struct {
	Type     discordgo.ComponentType `json:"type"`
	Children []component             `json:"components,omitempty"`
	ID       chat.ControlID          `json:"custom_id,omitempty"`
	URL      string                  `json:"url,omitempty"`
	Label    string                  `json:"label,omitempty"`
	Style    discordgo.ButtonStyle   `json:"style,omitempty"`
	Prompt   string                  `json:"placeholder,omitempty"`
	Items    []item                  `json:"options,omitempty"`
}

type item struct {
	Label  string `json:"label"`
	Value  string `json:"value"`
	Detail string `json:"description,omitempty"`
}

var buttonStyles = map[chat.Tone]discordgo.ButtonStyle{
	chat.Quiet: discordgo.SecondaryButton, chat.Primary: discordgo.PrimaryButton, chat.Danger: discordgo.DangerButton,
}

func plainMessage(content string) message {
	return message{Content: content, Rows: []component{}, Attachments: []attachment{}}
}

// compose gives the messages that carry m. Files and controls go under the last of the text.
func compose(m chat.Message) []message {
	var parts []message
	unpinged := slices.Clone(m.Ping)
	for _, page := range pages(m.Text) {
		part := plainMessage(page)
		unpinged = slices.DeleteFunc(unpinged, func(id app.UserID) bool {
			here := strings.Contains(page, "<@"+string(id)+">") && len(part.Mentions.Users) < maxPings
			if here && !slices.Contains(part.Mentions.Users, id) {
				part.Mentions.Users = append(part.Mentions.Users, id)
			}
			return here
		})
		parts = append(parts, part)
	}
	for files, rows := m.Files, rowsOf(m.Rows); ; parts = append(parts, plainMessage("")) {
		last := &parts[len(parts)-1]
		last.files, files = take(files, maxFiles)
		for i, f := range last.files {
			last.Attachments = append(last.Attachments, attachment{ID: strconv.Itoa(i), Name: f.Name, Alt: text.Clip(f.Alt, maxAlt)})
		}
		if len(files) == 0 {
			last.Rows, rows = take(rows, maxRows)
		}
		if len(files)+len(rows) == 0 {
			return parts
		}
	}
}

// composeOne fits m into one message. Text that is too long is also attached in full.
func composeOne(m chat.Message) message {
	text := pages(m.Text)
	if len(text) > 1 {
		m.Files = append([]chat.File{{Name: "in-full.txt", Data: []byte(m.Text.String())}}, m.Files...)
	}
	one := compose(chat.Message{Files: m.Files, Rows: m.Rows})[0]
	one.Content = text[0]
	return one
}

func take[T any](all []T, n int) (first, rest []T) {
	n = min(n, len(all))
	return all[:n], all[n:]
}

func rowsOf(rows []chat.Row) []component {
	all := []component{}
	for _, row := range rows {
		for buttons := range slices.Chunk(row.Buttons, maxButtons) {
			line := component{Type: discordgo.ActionsRowComponent}
			for _, b := range buttons {
				line.Children = append(line.Children, buttonOf(b))
			}
			all = append(all, line)
		}
		if row.Menu != nil && len(row.Menu.Items) > 0 {
			all = append(all, component{Type: discordgo.ActionsRowComponent, Children: []component{menuOf(row.Menu)}})
		}
	}
	return all
}

func buttonOf(b chat.Button) component {
	button := component{Type: discordgo.ButtonComponent, ID: b.ID, Label: label(b.Label, maxButtonLabel), Style: buttonStyles[b.Tone]}
	if b.URL != "" {
		button.ID, button.URL, button.Style = "", b.URL, discordgo.LinkButton
	}
	return button
}

func menuOf(m *chat.Menu) component {
	menu := component{Type: discordgo.SelectMenuComponent, ID: m.ID, Prompt: text.Clip(m.Prompt, maxPrompt)}
	items, _ := take(m.Items, maxItems)
	for _, i := range items {
		menu.Items = append(menu.Items, item{Label: label(i.Label, maxLabel), Value: i.Value, Detail: text.Clip(i.Detail, maxLabel)})
	}
	return menu
}

// label fits words to a place that Discord will not have empty.
func label(words string, limit int) string {
	return text.Clip(cmp.Or(strings.TrimSpace(words), "…"), limit)
}
