package commands

import (
	"fmt"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/store"
)

// match is a game as it was loaded.
type match struct {
	records.Game
	Players game.PerSide[records.Person]
	// Table is empty until the game has started, and where only the heading was loaded.
	Table engine.Game
	// Parked is why the game's posts are held up, if they are.
	Parked string
	// endQueued is set on a table ahead, if the queue that leads to it closes by ending a phase or the turn.
	endQueued bool
}

// loadHeading reads all of a game but its table.
func loadHeading(tx *store.Tx, id records.GameID) (*match, error) {
	g, found, err := records.Games.Find(tx, id.Key())
	if err != nil {
		return nil, err
	}
	if !found {
		return nil, refusef("This server has no such game. /game list shows yours.")
	}
	m := &match{Game: g}
	if m.Players, err = records.Players(tx, id); err != nil {
		return nil, err
	}
	if g.Computer != "" {
		m.Players.Blue.Name = computerName
	}
	parking, _, err := jobs.Parked(tx, gameLane(id))
	m.Parked = parking.Why
	return m, err
}

// loadHeadings reads the games that an index lists under a prefix.
func loadHeadings(tx *store.Tx, index records.Table[records.GameID], prefix records.Key) ([]*match, error) {
	ids, err := index.All(tx, prefix)
	if err != nil {
		return nil, err
	}
	matches := make([]*match, len(ids))
	for i, id := range ids {
		if matches[i], err = loadHeading(tx, id); err != nil {
			return nil, err
		}
	}
	return matches, nil
}

func (s *Service) heading(id records.GameID) (*match, error) {
	return records.Read(s.Store, func(tx *store.Tx) (*match, error) { return loadHeading(tx, id) })
}

// load reads a game as it stands now.
func (s *Service) load(id records.GameID) (*match, error) {
	return records.Read(s.Store, func(tx *store.Tx) (*match, error) {
		m, err := loadHeading(tx, id)
		if err == nil && m.started() {
			m.Table, err = records.State(tx, id, m.Head)
		}
		return m, err
	})
}

func (m *match) started() bool { return m.Stage == records.Playing || m.Stage == records.Finished }

// side gives a person's seat, or Nobody.
func (m *match) side(user chat.UserID) game.Side {
	switch user {
	case "":
		return game.Nobody
	case m.Players.Red.ID:
		return game.Red
	case m.Players.Blue.ID:
		return game.Blue
	default:
		return game.Nobody
	}
}

// view is the engine's view, with any ending that happened away from the table.
func (m *match) view(side game.Side) game.View {
	view := m.Table.View(side)
	if m.Stage == records.Finished {
		view.Over, view.Winner, view.ToAct, view.Prompt = true, m.Result.Winner, game.Nobody, ""
		view.Score = m.Result.Score
	}
	return view
}

// player names a side's player, as in "@ann (Red)".
func (m *match) player(side game.Side) chat.Text {
	who := *m.Players.Of(side)
	if names.Same(who.Name, string(side)) {
		return mention(who)
	}
	return chat.Join(mention(who), chat.Plainf(" (%s)", side.Title()))
}

// name is the name of the game and its thread.
func (m *match) name() string {
	return clip(fmt.Sprintf("Game %d: %s v %s", m.ID.Number, m.Players.Red.Name, m.Players.Blue.Name), itemLength)
}

// link points at the game's thread, if it has one yet.
func (m *match) link() chat.Text {
	if m.Thread == "" {
		return chat.Plain(m.name())
	}
	return chat.Link(m.Thread, m.name())
}

// open loads the game that the request is about.
func (c *call) open(id records.GameID) (*match, error) {
	m, err := c.load(id)
	if err != nil {
		return nil, err
	}
	c.about = m
	return m, nil
}

// currentGames gives the headings of the caller's challenges and games in play.
func (c *call) currentGames() ([]*match, error) {
	return records.Read(c.Store, func(tx *store.Tx) ([]*match, error) {
		return loadHeadings(tx, records.Current, records.PersonKey(c.Server, c.From.ID))
	})
}

// match loads the game whose thread this is or, elsewhere, the caller's only game in play.
func (c *call) match() (*match, error) {
	id, err := records.Read(c.Store, func(tx *store.Tx) (records.GameID, error) {
		id, _, err := records.Threads.Find(tx, records.ChannelKey(c.Server, c.Channel))
		return id, err
	})
	if err != nil {
		return nil, err
	}
	if id != (records.GameID{}) {
		return c.open(id)
	}
	current, err := c.currentGames()
	if err != nil {
		return nil, err
	}
	switch playing := filter(current, (*match).started); {
	case len(playing) > 0 && c.mayBeLostThread():
		return nil, c.refuseLostThread(playing)
	case len(playing) == 1:
		return c.open(playing[0].ID)
	case len(playing) > 1:
		list := c.listGames(playing)
		list.Text = chat.Lines(chat.Plain("You are in several games. Say that in the thread of the one that you mean."), list.Text)
		return nil, (*declined)(&list)
	case len(current) > 0:
		return nil, refusef("Your game has not started: the challenge is waiting for /game accept.")
	default:
		return nil, refusef("There is no game here. Start one with /game new, or go to a game's thread.")
	}
}

// look is match, with the caller's view of it. Anyone may look.
func (c *call) look() (*match, game.View, error) {
	m, err := c.match()
	if err != nil {
		return nil, game.View{}, err
	}
	return m, m.view(m.side(c.From.ID)), nil
}

// seated is match, for one of the players of a game in play.
func (c *call) seated() (*match, game.Side, error) {
	m, err := c.match()
	if err != nil {
		return nil, game.Nobody, err
	}
	side, err := c.seatIn(m)
	return m, side, err
}

// seatIn gives the caller's side in a game in play.
func (c *call) seatIn(m *match) (game.Side, error) {
	side := m.side(c.From.ID)
	switch {
	case m.Stage != records.Playing:
		return game.Nobody, errNotInPlay
	case side == game.Nobody:
		return game.Nobody, refusef("Only %s and %s can do that in this game. You can watch with /board, or start your own with /game new.",
			m.Players.Red.Name, m.Players.Blue.Name)
	}
	return side, nil
}

var errNotInPlay error = &game.Refusal{Rule: "whose-turn", Why: "This game is over. Start another with /game new."}

// seatAnswer answers one of the players of a game in play.
type seatAnswer func(*call, *match, game.Side) (chat.Reply, error)

func inSeat(answer seatAnswer) func(*call) (chat.Reply, error) {
	return func(c *call) (chat.Reply, error) {
		m, side, err := c.seated()
		if err != nil {
			return chat.Reply{}, err
		}
		return answer(c, m, side)
	}
}

// pressedInSeat is inSeat for a control whose first argument is the game.
func pressedInSeat(answer seatAnswer) press {
	return func(c *call, args arguments) (chat.Reply, error) {
		m, err := c.pressed(args)
		if err != nil {
			return chat.Reply{}, err
		}
		side, err := c.seatIn(m)
		if err != nil {
			return chat.Reply{}, err
		}
		return answer(c, m, side)
	}
}
