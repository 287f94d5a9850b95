package commands

import (
	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/engine/game"
	"umpire/internal/lists"
)

// Open loads a game that the request is about.
func (c *Call) Open(number int) (games.Seen, error) {
	g, err := c.Games.Open(c.Actor(), number)
	if err == nil {
		c.About = &g
	}
	return g, err
}

// Game loads the game that a control names, or whose thread this is or, elsewhere, the caller's only game in play.
func (c *Call) Game() (none games.Seen, _ error) {
	if c.Control != "" {
		return c.Open(c.Args.Number(0))
	}
	switch id, err := c.Games.InThread(c.Server, c.Channel); {
	case err != nil:
		return none, err
	case id != games.ID{}:
		return c.Open(id.Number)
	}
	current, err := c.Games.Current(c.Actor())
	switch playing := lists.Filter(current, games.Game.Started); {
	case err != nil:
		return none, err
	case len(playing) > 0 && c.mayBeLostThread():
		return none, c.askWhich(playing, "This thread has no game. If it had one, that was deleted, or lost when Umpire went back to a backup. Say that in your game's own thread.")
	case len(playing) == 1:
		return c.Open(playing[0].ID.Number)
	case len(playing) > 1:
		return none, c.askWhich(playing, "You are in several games. Say that in the thread of the one that you mean.")
	case len(current) > 0:
		return none, Refusef("Your game has not started: the challenge is waiting for /game accept.")
	default:
		return none, Refusef("There is no game here. Start one with /game new, or go to a game's thread.")
	}
}

// mayBeLostThread reports whether a request that is in no game's thread may be in that of a
// game which was lost to a restore, or deleted with its server.
func (c *Call) mayBeLostThread() bool {
	return c.Parent != "" && (c.Era() != "" || c.Privacy.WasDeleted(c.Server))
}

func (c *Call) askWhich(playing []games.Game, why string) error {
	list := c.ListGames(playing)
	list.Text = chat.Lines(chat.Plain(why), list.Text)
	return (*Declined)(&list)
}

// View gives the caller's view of the game, or an empty one.
func (c *Call) View() (game.View, error) {
	g, err := c.Game()
	if err != nil {
		return game.View{}, err
	}
	return g.View(), nil
}

// Seated is Game, for one of the players of a game in play.
func (c *Call) Seated() (games.Seen, error) {
	g, err := c.Game()
	if err == nil {
		_, err = g.Seat(c.From.ID)
	}
	return g, err
}

// GameHandler answers a request about a game.
type GameHandler func(*Call, games.Seen) (chat.Reply, error)

// With finds the game first.
func With(find func(*Call) (games.Seen, error), answer GameHandler) Handler {
	return func(c *Call) (chat.Reply, error) {
		g, err := find(c)
		if err != nil {
			return chat.Reply{}, err
		}
		return answer(c, g)
	}
}

// InGame answers anyone.
func InGame(answer GameHandler) Handler { return With((*Call).Game, answer) }

// InSeat answers the players of a game in play.
func InSeat(answer GameHandler) Handler { return With((*Call).Seated, answer) }
