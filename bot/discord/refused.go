package discord

import (
	"fmt"
	"slices"
	"strings"

	"umpire/app/delivery"
	"umpire/bot/chat"
)

// uploadRefusals are the errors that a message may have earned by its files alone.
var uploadRefusals = []errorCode{codeExplicit, codeTooLarge, codeNoPermission, codeUploadsLimited}

// orTextAlone sends a message and, if its files are refused, sends it again with words in their place.
func orTextAlone(m message, send func(message) *failure) *failure {
	failed := send(m)
	if failed == nil || len(m.files) == 0 || !slices.Contains(uploadRefusals, failed.code) {
		return failed
	}
	why := failed.Why
	if failed.code == codeNoPermission {
		why = "Umpire needs the Attach Files permission here."
	}
	var names []string
	for _, f := range m.files {
		names = append(names, f.Name)
	}
	m.addIfRoom(fmt.Sprintf("⚠ I could not attach %s. %s", strings.Join(names, ", "), why))
	for _, f := range m.files {
		m.addIfRoom(f.Alt)
	}
	m.files, m.Attachments = nil, []attachment{}
	return send(m)
}

// addIfRoom adds a line, unless that would cost some of the message's own words.
func (m *message) addIfRoom(words string) {
	if content := strings.TrimSpace(m.Content + "\n" + pages(chat.Plain(words))[0]); width(content) <= maxContent {
		m.Content = content
	}
}

// orNotice is orTextAlone for a public message. If that will never be taken, it sends a notice in
// its place, which pings the same people and, unless those are the trouble, has the same buttons.
func orNotice(m message, send func(message) *failure) *failure {
	failed := orTextAlone(m, send)
	if failed == nil || failed.Kind != delivery.Rejected {
		return failed
	}
	notice := plainMessage("")
	notice.Mentions = m.Mentions
	for _, id := range m.Mentions.Users {
		if mention := "<@" + string(id) + "> "; width(notice.Content+mention) < maxContent/2 {
			notice.Content += mention
		}
	}
	notice.addIfRoom("⚠ Discord refused a post of mine here. " + failed.Why +
		" Nothing is lost: /game log, /board and /league standings show how things stand.")
	withButtons := notice
	withButtons.Rows = m.Rows
	if failed = send(withButtons); failed != nil && failed.Kind == delivery.Rejected && len(m.Rows) > 0 {
		failed = send(notice)
	}
	if failed != nil && failed.Kind == delivery.Rejected {
		// AutoMod may object to the mentions themselves.
		failed = send(plainMessage("⚠ Discord refused a post of mine here. Try /board or /league standings."))
	}
	return blamePlace(failed)
}

// blamePlace is for when even the plainest words are refused. The post is then held, and people are told, rather than dropped.
func blamePlace(failed *failure) *failure {
	if failed != nil && failed.Kind == delivery.Rejected {
		failed.Kind = delivery.Forbidden
	}
	return failed
}
