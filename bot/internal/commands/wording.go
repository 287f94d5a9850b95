package commands

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
)

// clip cuts text short. It counts as Discord may, in UTF-16 units.
func clip(text string, limit int) string {
	if len(utf16.Encode([]rune(text))) <= limit {
		return text
	}
	length := 0
	for i, r := range text {
		if length += utf16.RuneLen(r); length >= limit {
			return text[:i] + "…"
		}
	}
	return text
}

// paragraphs puts an empty line between the parts that are not empty.
func paragraphs(parts ...chat.Text) chat.Text {
	var text chat.Text
	for _, part := range parts {
		if len(part) > 0 && len(text) > 0 {
			text = append(text, chat.Plain("\n\n")...)
		}
		text = append(text, part...)
	}
	return text
}

// line is plain text that takes no line when it is empty.
func line(words string) chat.Text {
	if words == "" {
		return nil
	}
	return chat.Plain(words)
}

// mention names a person, or an empty seat by its side.
func mention(p records.Person) chat.Text {
	if p.ID == "" {
		return chat.Plain(p.Name)
	}
	return chat.Mention(p.ID, p.Name)
}

// ping lists those of the people who can be notified.
func ping(people ...records.Person) []chat.UserID {
	var ids []chat.UserID
	for _, p := range people {
		if p.ID != "" {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// narrate gives each event a line.
func narrate(events []game.Event) chat.Text {
	lines := make([]chat.Text, len(events))
	for i, e := range events {
		switch {
		case e.Text == "":
		case e.Kind == game.Began, e.Kind == game.Ended, e.Kind == game.Rescued:
			lines[i] = chat.Bold(e.Text)
		case e.Kind == game.Detailed:
			lines[i] = chat.Plain("› " + e.Text)
		case e.Kind == game.Warned:
			lines[i] = chat.Plain("⚠ " + e.Text)
		default:
			lines[i] = chat.Plain(e.Text)
		}
	}
	return chat.Lines(lines...)
}

// public gives the events that anyone may see.
func public(events []game.Event) []game.Event {
	return filter(events, func(e game.Event) bool { return !e.Secret })
}

// secrets gives the events that the side alone may see.
func secrets(events []game.Event, side game.Side) []game.Event {
	return filter(events, func(e game.Event) bool { return e.Secret && e.Side == side })
}

func filter[T any](items []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// moment says where a game stands, as in "Turn 2, movement".
func moment(view game.View) string {
	when := "Set-up"
	if view.Turn > 0 {
		when = fmt.Sprint("Turn ", view.Turn)
	}
	if view.Phase == "" {
		return when
	}
	return when + ", " + string(view.Phase)
}

func scoreLine(score game.Score) string { return fmt.Sprintf("Red %d, Blue %d", score.Red, score.Blue) }

// unitLabel gives a unit's number and name, unless the name is only its number.
func unitLabel(u game.Unit) string {
	if u.Name == fmt.Sprint("Unit ", u.ID) {
		return u.Name
	}
	return fmt.Sprintf("%d %s", u.ID, u.Name)
}

// dotted joins the parts that are not empty, for a label.
func dotted(parts ...string) string {
	return strings.Join(filter(parts, func(part string) bool { return part != "" }), labelDot)
}
