package discordtest

import "encoding/json"

// object is JSON on its way to the bot.
type object map[string]any

func (o object) encode() json.RawMessage {
	data, err := json.Marshal(o)
	if err != nil {
		panic(err) // The stand-in builds every object itself.
	}
	return data
}

const (
	privateFlag = 1 << 6
	silentFlag  = 1 << 12
)

// messagePayload has pointers where an edit tells a missing field from an empty one.
type messagePayload struct {
	Content      *string          `json:"content"`
	Embeds       *[]embed         `json:"embeds"`
	Components   *[]component     `json:"components"`
	Attachments  *[]attachment    `json:"attachments"`
	Mentions     *allowedMentions `json:"allowed_mentions"`
	Flags        int              `json:"flags"`
	Nonce        string           `json:"nonce"`
	EnforceNonce bool             `json:"enforce_nonce"`
}

type attachment struct {
	ID          json.Number `json:"id"`
	Description string      `json:"description"`
}

type allowedMentions struct {
	Parse []string `json:"parse"`
	Users []ID     `json:"users"`
	Roles []ID     `json:"roles"`
}

type embed struct {
	Title       string
	Description string
	Fields      []struct{ Name, Value string }
	Footer      struct{ Text string }
	Author      struct{ Name string }
}

const (
	rowComponent = iota + 1
	buttonComponent
	menuComponent
	inputComponent
)

const linkStyle = 5

type component struct {
	Type        int         `json:"type"`
	Components  []component `json:"components,omitempty"`
	CustomID    string      `json:"custom_id,omitempty"`
	Label       string      `json:"label,omitempty"`
	Style       int         `json:"style,omitempty"`
	URL         string      `json:"url,omitempty"`
	Disabled    bool        `json:"disabled,omitempty"`
	Placeholder string      `json:"placeholder,omitempty"`
	Options     []Item      `json:"options,omitempty"`
	MaxLength   int         `json:"max_length,omitempty"`
}

type callbackKind int

const (
	replyNow callbackKind = iota + 4
	replyLater
	updateLater
	updateNow
	suggest
	showModal
)

type callbackPayload struct {
	Type callbackKind `json:"type"`
	Data struct {
		messagePayload
		Choices  *[]choice `json:"choices"`
		Title    string    `json:"title"`
		CustomID string    `json:"custom_id"`
	} `json:"data"`
}

type choice struct {
	Name  string          `json:"name"`
	Value json.RawMessage `json:"value"`
}

// text gives the value as typed, and whether it is a string.
func (c choice) text() (value string, quoted bool) {
	if json.Unmarshal(c.Value, &value) != nil {
		return string(c.Value), false
	}
	return value, true
}

type optionKind int

const (
	subcommand optionKind = iota + 1
	subcommandGroup
	stringOption
	integerOption
	booleanOption
	userOption
	channelOption
	roleOption
	_
	numberOption
	attachmentOption
)

type command struct {
	ID ID `json:"id"`
	option
	MemberPermissions *string `json:"default_member_permissions"`
	Handler           int     `json:"handler,omitempty"`
}

type option struct {
	Type         optionKind `json:"type"`
	Name         string     `json:"name"`
	Description  string     `json:"description"`
	Required     bool       `json:"required,omitempty"`
	Autocomplete bool       `json:"autocomplete,omitempty"`
	MaxLength    int        `json:"max_length,omitempty"`
	Choices      []choice   `json:"choices,omitempty"`
	Options      []option   `json:"options,omitempty"`
}

func (o option) nests() bool { return o.Type == subcommand || o.Type == subcommandGroup }
