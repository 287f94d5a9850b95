package games

import (
	"encoding/json"

	"umpire/app/records"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/store"
)

// notices is keyed by ID and then side.
const notices records.Table[[]Notice] = "whispers"

// keptNotices is how many wait for a side.
const keptNotices = 12

// Notice is a line of news for one side's eyes.
type Notice struct {
	Text string `json:"text"`
	// Held says that it is about queued orders which have been handed back.
	Held bool `json:"held,omitempty"`
	Read bool `json:"read,omitempty"`
}

// UnmarshalJSON also takes the bare string that a store of format 1 has.
func (n *Notice) UnmarshalJSON(data []byte) error {
	type fields Notice
	if data[0] == '"' {
		return json.Unmarshal(data, &n.Text)
	}
	return json.Unmarshal(data, (*fields)(n))
}

func noticesIn(entry Entry, side game.Side) []Notice {
	return lists.Map(Secrets(entry.Events, side), func(e game.Event) Notice { return Notice{Text: e.Text} })
}

func keepNotices(tx store.Tx, ch *change) error {
	for _, side := range game.Sides() {
		if len(*ch.notices.Of(side)) == 0 {
			continue
		}
		_, err := notices.Edit(tx, ch.after.ID.forSide(side), func(kept *[]Notice) {
			*kept = append(*kept, *ch.notices.Of(side)...)
			*kept = (*kept)[max(0, len(*kept)-keptNotices):]
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// ReadNotices gives the viewer's notices that they have not had, and marks those as read.
func (s *Service) ReadNotices(g Seen) (unread []Notice, err error) {
	key, isUnread := g.ID.forSide(g.viewer), func(n Notice) bool { return !n.Read }
	kept, err := records.Read(s.env.Store, func(tx store.Reader) ([]Notice, error) { return viewersOwn(tx, notices, g) })
	if unread = lists.Filter(kept, isUnread); unread == nil {
		return nil, err
	}
	err = s.env.Change(g.ID.Server, func(tx store.Tx) error {
		kept, err := viewersOwn(tx, notices, g)
		if unread = lists.Filter(kept, isUnread); unread == nil {
			return err
		}
		for i := range kept {
			kept[i].Read = true
		}
		return notices.Put(tx, key, kept)
	})
	return unread, err
}
