package games

import (
	"errors"

	"umpire/app"
	"umpire/app/jobs"
	"umpire/app/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/store"
)

// ErrNotInPlay refuses what needs a game in play.
var ErrNotInPlay error = &app.Error{Code: app.Stale, Reason: "This game is over.", Remedy: app.StartGame, Rule: "whose-turn"}

// match is a game as it was loaded, with nothing left out.
type match struct {
	Game
	diceSecrets
	// table is empty until the game has started, and where only the heading was loaded.
	table engine.Game
}

// loadHeading reads all of a game but its table.
func loadHeading(tx store.Reader, id ID) (*match, error) {
	g, found, err := headings.Find(tx, id.Key())
	if err != nil {
		return nil, err
	}
	if !found {
		return nil, app.NotFound.Errorf("This server has no such game.").With(app.SeeGames)
	}
	m := &match{Game: Game{Heading: g.Heading}, diceSecrets: g.diceSecrets}
	if m.Players, err = readPlayers(tx, id); err != nil {
		return nil, err
	}
	if g.Computer != "" {
		m.Players.Of(g.HostSide().Other()).Name = computerName
	}
	parking, _, err := jobs.Parked(tx, id.Lane())
	m.Parked = parking.Why
	return m, err
}

func load(tx store.Reader, id ID) (*match, error) {
	m, err := loadHeading(tx, id)
	if err == nil && m.Started() {
		m.table, err = readState(tx, id, m.Head)
	}
	return m, err
}

// onLatest loads a game and acts on it, starting again whenever it changes meanwhile.
func (s *Service) onLatest(id ID, act func(*match) error) error {
	for {
		m, err := records.Read(s.env.Store, func(tx store.Reader) (*match, error) { return load(tx, id) })
		if err == nil {
			err = act(m)
		}
		if !errors.Is(err, app.ErrConflict) {
			return err
		}
	}
}

// unchanged is app.ErrConflict if the game has a new entry since it was loaded.
func (m *match) unchanged(tx store.Reader) error {
	now, err := headings.Get(tx, m.ID.Key())
	if err == nil && now.Head != m.Head {
		return app.ErrConflict
	}
	return err
}

// public leaves out how many secret orders have been given.
func (m *match) public() Game {
	g := m.Game
	g.Head.Aside = 0
	return g
}

func (m *match) view(side game.Side) game.View { return m.seenBy(side).View() }

// Seat gives a person's side in a game in play, or says why they have none.
func (g Game) Seat(user app.UserID) (game.Side, error) {
	side := g.Side(user)
	switch {
	case g.Stage != Playing:
		return game.Nobody, ErrNotInPlay
	case side == game.Nobody:
		return side, app.Forbidden.Errorf("Only %s and %s can do that in this game.", g.Players.Red.Name, g.Players.Blue.Name).With(app.WatchGame)
	}
	return side, nil
}

// sideOf gives Nobody for an actor on another server.
func (m *match) sideOf(actor app.Actor) game.Side {
	if actor.Server != m.ID.Server {
		return game.Nobody
	}
	return m.Side(actor.ID)
}

func (m *match) seatOf(actor app.Actor) (game.Side, error) {
	if actor.Server != m.ID.Server {
		return m.Seat("")
	}
	return m.Seat(actor.ID)
}
