package discordtest

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// Press presses the first button whose label starts so, and waits for the reply.
func (p *Person) Press(ctx context.Context, m Message, label string) (Message, error) {
	clicks, err := p.Click(m, label, 1)
	if err != nil {
		return Message{}, err
	}
	return clicks[0].Reply(ctx)
}

// Click presses a button several times before the bot can change it, and does not wait.
func (p *Person) Click(m Message, label string, times int) ([]*Interaction, error) {
	p.server.d.mu.Lock()
	defer p.server.d.mu.Unlock()
	button, found := m.Button(label)
	if !found {
		return nil, fmt.Errorf("no button %q under %q", label, m.Text())
	}
	var clicks []*Interaction
	for range times {
		click, err := p.use(m, button, object{"custom_id": button.ID, "component_type": buttonComponent})
		if err != nil {
			return nil, err
		}
		clicks = append(clicks, click)
	}
	return clicks, nil
}

// Pick chooses the first menu item whose label starts so, and waits for the reply.
func (p *Person) Pick(ctx context.Context, m Message, label string) (Message, error) {
	for _, menu := range m.Controls {
		for _, item := range menu.Items {
			if !strings.HasPrefix(item.Label, label) {
				continue
			}
			p.server.d.mu.Lock()
			pick, err := p.use(m, menu, object{"custom_id": menu.ID, "component_type": menuComponent, "values": []string{item.Value}})
			p.server.d.mu.Unlock()
			if err != nil {
				return Message{}, err
			}
			return pick.Reply(ctx)
		}
	}
	return Message{}, fmt.Errorf("no menu item %q under %q", label, m.Text())
}

func (p *Person) use(m Message, control Control, data object) (*Interaction, error) {
	current := m.Channel.find(m.ID)
	if current == nil || !current.visibleTo(p) {
		return nil, fmt.Errorf("%s cannot see the message %q", p.Name, m.Text())
	}
	if !p.Lags && !slices.ContainsFunc(current.Controls, func(c Control) bool { return c.ID == control.ID && !c.disabled }) {
		return nil, fmt.Errorf("%q is no longer there to be used", control.Label)
	}
	return (&Interaction{kind: componentInteraction, from: p, channel: m.Channel, pressed: current}).send(data)
}
