package commands

import (
	"umpire/app/sessions"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
)

// WebButtons gives the button that asks for a link, or none where there is no web board.
func (c *Call) WebButtons(id chat.ControlID) []chat.Button {
	if c.Links == nil {
		return nil
	}
	return []chat.Button{controls.Button("Open on the web", chat.Quiet, id)}
}

// LinkTo replies with the caller's own link to a page.
func (c *Call) LinkTo(page sessions.Page, label string) (chat.Reply, error) {
	if c.Links == nil {
		return chat.Reply{}, Refusef("This Umpire has no web board. Whoever runs it can set one up.")
	}
	link, err := c.Links.PageLink(c.Actor(), page)
	return LinkReply(label, link), err
}

// LinkReply hands over a link that signs the caller in.
func LinkReply(label, link string) chat.Reply {
	reply := chat.Say(chat.Plainf("This link signs in as you, so keep it to yourself. It works once, within %.0f minutes.", sessions.LinkLife.Minutes()))
	reply.Rows = controls.Rows(chat.Button{Label: label, URL: link}, controls.Button("Sign out everywhere", chat.Quiet, controls.SignOut.ID()))
	return reply
}
