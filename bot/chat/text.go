package chat

import (
	"fmt"
	"slices"
	"time"

	"umpire/app"
)

// Text is formatted writing. Markup is carried by the spans alone, so whatever
// a player typed stays text.
type Text []Span

// Span is a run of Text in one style.
type Span struct {
	Style Style `json:"style,omitempty"`
	// Words is what to show. For a mention it is the name, and for a time the fallback.
	Words string `json:"words"`
	// Ref is the id of what is mentioned.
	Ref  string    `json:"ref,omitempty"`
	When time.Time `json:"when,omitzero"`
}

// Style is how a span is shown.
type Style string

// The styles.
const (
	PlainStyle   Style = ""
	BoldStyle    Style = "bold"
	CodeStyle    Style = "code"
	PersonStyle  Style = "person"
	RoleStyle    Style = "role"
	ChannelStyle Style = "channel"
	TimeStyle    Style = "time"
)

// Plain is text shown exactly as it is.
func Plain(words string) Text { return Text{{Words: words}} }

// Plainf formats plain text.
func Plainf(format string, args ...any) Text { return Plain(fmt.Sprintf(format, args...)) }

// Bold is emphasised text.
func Bold(words string) Text { return Text{{Style: BoldStyle, Words: words}} }

// Code is something to type.
func Code(words string) Text { return Text{{Style: CodeStyle, Words: words}} }

// Mention names a person. It notifies them only if the message pings them.
func Mention(id app.UserID, name string) Text {
	return Text{{Style: PersonStyle, Words: name, Ref: string(id)}}
}

// RoleMention names a role without notifying it.
func RoleMention(id app.RoleID) Text {
	return Text{{Style: RoleStyle, Words: string(id), Ref: string(id)}}
}

// Link points at a channel or thread.
func Link(id app.ChannelID, name string) Text {
	return Text{{Style: ChannelStyle, Words: name, Ref: string(id)}}
}

// Time shows a moment relative to now, as in "in 2 days".
func Time(when time.Time) Text {
	return Text{{Style: TimeStyle, Words: when.UTC().Format("2 Jan 15:04 MST"), When: when}}
}

// Join runs the parts together.
func Join(parts ...Text) Text { return slices.Concat(parts...) }

// Lines puts each part that is not empty on a line of its own.
func Lines(parts ...Text) Text {
	var text Text
	for _, part := range parts {
		if len(part) > 0 && len(text) > 0 {
			text = append(text, Span{Words: "\n"})
		}
		text = append(text, part...)
	}
	return text
}

// String gives the words without markup.
func (t Text) String() string {
	var words []byte
	for _, span := range t {
		words = append(words, span.Words...)
	}
	return string(words)
}
