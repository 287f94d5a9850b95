package commands

import (
	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

// Glance is a person's latest game, for a front end that has no threads to tell games apart.
type Glance struct {
	Thread chat.ChannelID
	// Awaited is who should speak next. They have no ID where their seat is empty.
	Awaited records.Person
	// View is the person's own. It is nil until the game starts.
	View *game.View
}

// Glance finds the person's latest current game, or else their latest game, or else the
// server's. It reads every key of a list, so it is not for a large server.
func (s *Service) Glance(server chat.ServerID, user chat.UserID) (Glance, error) {
	id, err := records.Read(s.Store, func(tx *store.Tx) (records.GameID, error) {
		for _, index := range []records.Table[records.GameID]{records.Current, records.Played} {
			if key := last(tx, index, records.PersonKey(server, user)); key != "" {
				return index.Get(tx, key)
			}
		}
		g, _, err := records.Games.Find(tx, last(tx, records.Games, records.KeyOf(server)))
		return g.ID, err
	})
	if err != nil || id == (records.GameID{}) {
		return Glance{}, err
	}
	m, err := s.load(id)
	if err != nil {
		return Glance{}, err
	}
	glance := Glance{Thread: m.Thread, Awaited: *m.Players.Of(m.ToAct)}
	if m.Stage == records.Offered {
		glance.Awaited = m.Players.Blue
	}
	if m.started() {
		glance.View = new(m.view(m.side(user)))
	}
	return glance, nil
}

func last[V any](tx *store.Tx, table records.Table[V], prefix records.Key) (key records.Key) {
	for next := range table.Keys(tx, prefix) {
		key = next
	}
	return key
}
