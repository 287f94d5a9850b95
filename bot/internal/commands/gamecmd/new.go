package gamecmd

import (
	"cmp"
	"slices"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/show"
	"umpire/engine/game"
)

var opponentForceOption = commands.SuggestedOption("opponent-force", "The computer's force: a ready-made one, or one of yours")

func newCommand() commands.Command {
	return commands.New("game new", "Challenge a player, anyone or the computer to a game", newGame, slices.Concat(
		[]chat.Option{{Name: "opponent", About: "Who to challenge: pick Umpire to play the computer, or leave it out to take on anyone", Kind: chat.PersonOption}},
		commands.SetupOptions("that of the map or force"),
		[]chat.Option{
			commands.SuggestedOption("map", "The map (default: the dice pick one)"),
			commands.ForceOption, commands.FirstOption, commands.EdgeOption, commands.PaceOption,
			commands.WordOption("level", "Play the computer, at this strength (default: easy)", games.Levels()...),
			opponentForceOption, commands.TiebreakOption, commands.ValuesOption,
			{Name: "position", About: "A position file, to start in the middle of a game", Kind: chat.FileOption},
		},
	)...).Suggesting(suggestNew)
}

func newGame(c *commands.Call) (_ chat.Reply, err error) {
	opponent, level, setup := c.Person("opponent"), game.Level(c.Option("level")), c.TypedSetup()
	setup.Seats.Blue.Force = c.Option(opponentForceOption.Name)
	switch {
	case opponent.Umpire, opponent.ID == "" && setup.Seats.Blue.Force != "":
		level = cmp.Or(level, game.Easy)
	case opponent.Bot:
		return chat.Reply{}, commands.Refusef("%s is a bot, and cannot accept a challenge. To play the computer, pick Umpire.", opponent.Name)
	case opponent.ID != "" && level != "":
		return chat.Reply{}, commands.Refusef("The option level is for a game against the computer. Leave out level or opponent.")
	case setup.Seats.Blue.Force != "":
		return chat.Reply{}, commands.Refusef("The option opponent-force is for a game against the computer. A person picks their own force as they accept.")
	}
	if err := c.MayPostIn(c.Home()); err != nil {
		return chat.Reply{}, err
	}
	if setup, err = c.WithTerms(setup); err != nil {
		return chat.Reply{}, err
	}
	if setup.Position, err = c.File("position"); err != nil {
		return chat.Reply{}, err
	}
	done := gameOn(game.Red)
	if setup.Seats.Red = c.Seat().Seat; level != "" {
		setup, err = c.Games.PlayComputer(c.Req(), c.Home(), setup, level)
	} else {
		done = "Challenge sent. You play Red, and I will ping you when it is accepted."
		setup, err = c.Games.Challenge(c.Req(), c.Home(), opponent.Person(), setup, app.Pace(c.Option("pace")))
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Say(chat.Plain(done), show.EdgeNote(setup, setup.Seats.Red.Edge)), nil
}

func suggestNew(c *commands.Call) ([]chat.Suggestion, error) {
	if c.Focused == commands.MissionOption.Name {
		return c.SuggestMissions()
	}
	setup := c.TypedSetup()
	if c.Focused == commands.ValuesOption.Name {
		return c.SuggestValues(setup), nil
	}
	setup.Mission = ""
	if c.Focused != commands.ForceOption.Name {
		setup.Map, setup.Seats.Red = "", c.Seat().Seat
	}
	// A slip in another option is refused when the command is sent. Until then it settles nothing.
	if resolved, err := c.Library.Resolve(c.Actor(), setup); err == nil {
		setup = resolved
	} else if !app.IsRefusal(err) {
		return nil, err
	}
	if c.Focused == commands.ForceOption.Name {
		return c.SuggestForces(setup, setup.Rules == "")
	}
	if c.Focused == opponentForceOption.Name {
		return c.SuggestForces(setup, setup.Rules == "" && setup.Seats.Red.Force == "")
	}
	if seat := setup.Seats.Red; seat.Force != "" && seat.ForceFile == nil {
		setup.Size = library.SizeOf(setup)
	}
	return c.SuggestMaps(setup.Size)
}

func callOff(c *commands.Call, id games.ID) (chat.Reply, error) {
	return chat.Say(chat.Plain("You have called the challenge off.")), c.Games.Withdraw(c.Req(), id.Number)
}
