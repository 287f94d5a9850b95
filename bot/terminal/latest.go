package terminal

import (
	"umpire/app"
	"umpire/app/games"
	"umpire/engine/game"
)

// latestGame is a person's latest game, since a terminal has no threads to tell games apart.
type latestGame struct {
	Thread app.ChannelID
	// Awaited is who should speak next. They have no ID where their seat is empty.
	Awaited app.Person
	// View is the person's own. It is nil until the game starts.
	View *game.View
}

func (s *Session) findLatest(user app.UserID) (latestGame, error) {
	actor := app.Actor{Person: app.Person{ID: user}, Server: server}
	id, err := s.App.Games.Latest(actor)
	if err != nil || id == (games.ID{}) {
		return latestGame{}, err
	}
	g, err := s.App.Games.Open(actor, id.Number)
	latest := latestGame{Thread: g.Thread, Awaited: *g.Players.Of(g.ToAct)}
	if g.Stage == games.Offered {
		latest.Awaited = g.Challenged()
	}
	if g.Started() {
		latest.View = new(g.View())
	}
	return latest, err
}
