package terminal

import (
	"fmt"
	"slices"
	"strconv"

	"umpire/app"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/engine/game"
	"umpire/internal/names"
)

// keptControls is how many earlier buttons can still be pressed by name.
const keptControls = 100

// control is a button, or one item of a menu.
type control struct {
	// Number counts those of the latest answer that had any. It is 0 for older ones.
	Number int            `json:"number,omitempty"`
	Label  string         `json:"label"`
	Detail string         `json:"detail,omitempty"`
	Menu   string         `json:"menu,omitempty"`
	ID     chat.ControlID `json:"id"`
	Picked []string       `json:"picked,omitempty"`
	// Owner alone can see a control of a private message.
	Owner app.UserID `json:"owner,omitempty"`
}

func controlsOf(message chat.Message, owner app.UserID) []control {
	var list []control
	for _, row := range message.Rows {
		for _, button := range row.Buttons {
			list = append(list, control{Label: button.Label, ID: button.ID, Owner: owner})
		}
		if row.Menu == nil {
			continue
		}
		for _, item := range row.Menu.Items {
			list = append(list, control{
				Label: item.Label, Detail: item.Detail, Menu: row.Menu.Prompt,
				ID: row.Menu.ID, Picked: []string{item.Value}, Owner: owner,
			})
		}
	}
	return list
}

// offer numbers the latest controls, and keeps them ahead of the older ones.
func (m *savedSession) offer(latest []control) {
	if len(latest) == 0 {
		return
	}
	for i := range latest {
		latest[i].Number = i + 1
	}
	older := m.Controls[:min(len(m.Controls), keptControls)]
	for i := range older {
		older[i].Number = 0
	}
	m.Controls = slices.Concat(latest, older)
}

func (m *savedSession) latestLabels() (labels []string) {
	for _, c := range m.Controls {
		if c.Number > 0 {
			labels = append(labels, c.Label)
		}
	}
	return labels
}

// press makes the request a press of the control with that number or, the latest first, that label.
func (s *Session) press(request *chat.Request, which string) error {
	visible := slices.DeleteFunc(slices.Clone(s.saved.Controls), func(c control) bool {
		return c.Owner != "" && request.From.ID != "" && c.Owner != request.From.ID
	})
	var labels, latest []string
	for _, c := range visible {
		labels = append(labels, c.Label)
		if c.Number > 0 {
			latest = append(latest, c.Label)
		}
	}
	i := slices.IndexFunc(visible, func(c control) bool { return c.Number > 0 && strconv.Itoa(c.Number) == which })
	if i < 0 {
		var found bool
		if i, found = names.Find(which, latest); !found {
			i = slices.IndexFunc(labels, func(label string) bool { return names.Same(label, which) })
		}
	}
	if i < 0 {
		return &game.Refusal{Why: fmt.Sprintf("There is no button %s for you.%s Give its number or its label, as in /press Confirm.",
			names.Quote(which), names.DidYouMean(which, latest))}
	}
	request.Control, request.Picked = visible[i].ID, visible[i].Picked
	if request.From.ID == "" {
		request.From = person(string(visible[i].Owner))
	}
	return nil
}

// explainStale rewords the refusal of a button that was found by name on an earlier screen, which its player may not have meant.
func (m *savedSession) explainStale(pressed chat.ControlID, reply chat.Reply) chat.Reply {
	i := slices.IndexFunc(m.Controls, func(c control) bool { return c.ID == pressed })
	if i >= 0 && m.Controls[i].Number == 0 && reply.Refused && reply.Text.String() == commands.StaleButton {
		reply.Text = chat.Plainf("There is no button %s on this screen, so that did nothing. Press %s.", names.Quote(m.Controls[i].Label), names.Or(m.latestLabels()))
	}
	return reply
}
