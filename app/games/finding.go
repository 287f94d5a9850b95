package games

import (
	"umpire/app"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/store"
)

// Open gives a game as the actor may know it. Anyone on its server may look.
func (s *Service) Open(actor app.Actor, number int) (Seen, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (Seen, error) {
		m, err := load(tx, ID{actor.Server, number})
		if err != nil {
			return Seen{}, err
		}
		return m.seenBy(m.sideOf(actor)), nil
	})
}

// Watch gives a game as a spectator may know it.
func (s *Service) Watch(id ID) (Seen, error) { return s.Open(app.Actor{Server: id.Server}, id.Number) }

// Review is Open, for looking back on a game. Anyone may from its thread; elsewhere only its
// players and organisers may, since the thread may be in a private channel.
func (s *Service) Review(actor app.Actor, number int, from app.ChannelID) (Seen, error) {
	g, err := s.Open(actor, number)
	switch {
	case err != nil:
	case !g.Started():
		err = app.NotFound.Errorf("Game %d has not been played.", number)
	case g.viewer == game.Nobody && (g.Thread == "" || g.Thread != from):
		err = s.accounts.RequireOrganiser(actor, "look at other people's games outside their threads")
	}
	return g, err
}

// Get gives a game without its table.
func (s *Service) Get(id ID) (Game, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (Game, error) { return Read(tx, id) })
}

// Read is Get inside a transaction.
func Read(tx store.Reader, id ID) (Game, error) {
	m, err := loadHeading(tx, id)
	if err != nil {
		return Game{}, err
	}
	return m.public(), nil
}

// ReadTable is Watch inside a transaction. It opens the table only of a game in play.
func ReadTable(tx store.Reader, id ID) (Seen, error) {
	m, err := loadHeading(tx, id)
	if err == nil && m.Stage == Playing {
		m.table, err = readState(tx, id, m.Head)
	}
	if err != nil {
		return Seen{}, err
	}
	return m.seenBy(game.Nobody), nil
}

// InThread gives the game whose thread a channel is, or the zero ID.
func (s *Service) InThread(server app.ServerID, channel app.ChannelID) (ID, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (ID, error) { return threads.OrZero(tx, channelKey(server, channel)) })
}

// listed reads the games that an index has under a prefix.
func listed(tx store.Reader, index records.Table[ID], prefix records.Key) ([]Game, error) {
	ids, err := index.All(tx, prefix)
	found := make([]Game, len(ids))
	for i, id := range ids {
		if found[i], err = Read(tx, id); err != nil {
			return nil, err
		}
	}
	return found, err
}

func (s *Service) list(index records.Table[ID], prefix records.Key) ([]Game, error) {
	return records.Read(s.env.Store, func(tx store.Reader) ([]Game, error) { return listed(tx, index, prefix) })
}

// Current lists the actor's challenges and games in play.
func (s *Service) Current(actor app.Actor) ([]Game, error) { return s.list(current, actor.Key()) }

// ReadCurrent is Current inside a transaction.
func ReadCurrent(tx store.Reader, actor app.Actor) ([]Game, error) {
	return listed(tx, current, actor.Key())
}

// Played lists all the actor's games and challenges, the oldest first.
func (s *Service) Played(actor app.Actor) ([]Game, error) { return s.list(played, actor.Key()) }

// ChallengesIn lists those that are open in a channel.
func (s *Service) ChallengesIn(server app.ServerID, channel app.ChannelID) ([]Game, error) {
	return s.list(challenges, channelKey(server, channel))
}

// Latest finds the actor's latest current game, or else their latest game, or else the server's, or
// else the zero ID. It reads every key of a list, so it is not for a large server.
func (s *Service) Latest(actor app.Actor) (ID, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (ID, error) {
		for _, index := range []records.Table[ID]{current, played} {
			if key := last(tx, index, actor.Key()); key != "" {
				return index.Get(tx, key)
			}
		}
		g, err := headings.OrZero(tx, last(tx, headings, records.KeyOf(actor.Server)))
		return g.ID, err
	})
}

func last[V any](tx store.Reader, table records.Table[V], prefix records.Key) (key records.Key) {
	for next := range table.Keys(tx, prefix) {
		key = next
	}
	return key
}
