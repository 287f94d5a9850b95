package commands

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/store"
)

// maxGames is how many games and challenges a person may have before they must finish one to offer another.
const maxGames = 50

var (
	forceOption = suggestedOption("force", "The force that you will field")
	firstOption = wordOption("first", "Who goes first if you win the roll-off (default: you)", "me", "opponent")
)

func sizeOption(usual string) chat.Option {
	return wordOption("size", "The size of the table and the forces (default: "+usual+", or else quick)", game.Quick, game.Standard)
}

func gameNewCommand() command {
	rulesets := rulesetIDs()
	var missions []game.MissionID
	for _, mission := range engine.Catalogue().Missions {
		missions = append(missions, mission.ID)
	}
	return command{
		Command: chat.Command{Name: "game new", About: "Challenge a player, anyone or the computer to a game", Options: []chat.Option{
			{Name: "opponent", About: "Who to challenge: pick Umpire to play the computer, or leave it out to take on anyone", Kind: chat.PersonOption},
			wordOption("rules", fmt.Sprintf("The ruleset (default: %s)", rulesets[0]), rulesets...),
			wordOption("mission", fmt.Sprintf("The mission (default: %s)", missions[0]), missions...),
			sizeOption("that of the map or force"),
			suggestedOption("map", "The map (default: the dice pick one)"),
			forceOption,
			firstOption,
			edgeOption,
			paceOption,
			levelOption,
			{Name: "position", About: "A position file, to start in the middle of a game", Kind: chat.FileOption},
		}},
		run:     gameNew,
		suggest: suggestNew,
	}
}

func gameNew(c *call) (chat.Reply, error) {
	opponent, err := c.opponent()
	if err != nil {
		return chat.Reply{}, err
	}
	if err := c.mayPostIn(c.home()); err != nil {
		return chat.Reply{}, err
	}
	setup, err := c.proposal()
	if err != nil {
		return chat.Reply{}, err
	}
	switch level, err := c.level(); {
	case err != nil:
		return chat.Reply{}, err
	case level != "":
		return c.playComputer(setup, level)
	}
	players := game.PerSide[records.Person]{Red: personOf(c.From), Blue: opponent}
	err = c.update(c.receipt(), func(tx *store.Tx) error {
		if err := c.makeRoom(tx, opponent); err != nil {
			return err
		}
		m, err := c.createGame(tx, c.Server, c.home(), players, setup, c.pace())
		if err != nil {
			return err
		}
		if err := records.Challenges.Put(tx, challengeKey(m), m.ID); err != nil {
			return err
		}
		return challengeJob.Add(c.Queue, tx, gameLane(m.ID), m.ID)
	})
	return say(chat.Lines(chat.Plain("Challenge sent. You play Red, and I will ping you when it is accepted."), edgeNote(setup, setup.Seats.Red.Edge))), err
}

// opponent gives the person challenged, who has no ID if anyone may accept.
func (c *call) opponent() (records.Person, error) {
	id := chat.UserID(c.option("opponent"))
	switch who := c.People[id]; {
	case id == c.From.ID:
		return records.Person{}, refusef("You cannot challenge yourself. Leave opponent out to take on anyone.")
	case who.Bot && !who.Umpire:
		return records.Person{}, refusef("%s is a bot, and cannot accept a challenge. To play the computer, pick Umpire.", who.Name)
	default:
		return records.Person{ID: id, Name: who.Name}, nil
	}
}

// proposal reads the options of /game new.
func (c *call) proposal() (game.Setup, error) {
	position, err := c.file("position")
	if err != nil {
		return game.Setup{}, err
	}
	setup := c.typedSetup()
	setup.Position, setup.Values, setup.Seats.Red = position, c.Values, c.seat()
	if setup, err = c.resolveSetup(setup); err != nil {
		return game.Setup{}, err
	}
	if err := engine.CheckSetup(setup); err != nil {
		return game.Setup{}, asRefusal(err)
	}
	return setup, nil
}

func (c *call) typedSetup() game.Setup {
	return game.Setup{
		Rules:   game.RulesetID(c.option("rules")),
		Mission: game.MissionID(c.option("mission")),
		Size:    game.Size(c.option("size")),
		Map:     c.option("map"),
	}
}

// seat reads the caller's own part of a setup.
func (c *call) seat() game.Seat {
	return game.Seat{Force: c.option(forceOption.Name), GoSecond: c.option(firstOption.Name) == "opponent", Edge: game.Edge(c.option(edgeOption.Name))}
}

// overlaid gives a seat that was entered earlier, with whatever the caller has typed in place of its parts.
func (c *call) overlaid(entered, typed game.Seat) game.Seat {
	if typed.Force != "" {
		entered.Force, entered.ForceFile = typed.Force, typed.ForceFile
	}
	if c.option(firstOption.Name) != "" {
		entered.GoSecond = typed.GoSecond
	}
	entered.Edge = cmp.Or(typed.Edge, entered.Edge)
	return entered
}

// makeRoom withdraws the challenge that a new one replaces, and holds the limit on games.
func (c *call) makeRoom(tx *store.Tx, opponent records.Person) error {
	current, err := loadHeadings(tx, records.Current, records.PersonKey(c.Server, c.From.ID))
	if err != nil {
		return err
	}
	for _, m := range current {
		if m.Stage == records.Offered && m.Channel == c.home() && m.Players.Red.ID == c.From.ID && m.Players.Blue.ID == opponent.ID {
			return c.withdraw(tx, m)
		}
	}
	return c.belowGameLimit(tx)
}

func (c *call) belowGameLimit(tx *store.Tx) error {
	if current := slices.Collect(records.Current.Keys(tx, records.PersonKey(c.Server, c.From.ID))); len(current) >= maxGames {
		return refusef("You have %d games and challenges, which is the limit. Finish or withdraw one first.", len(current))
	}
	return c.personHasRoom(tx, c.Server, c.From.ID)
}

// createGame stores a game that is offered but not started. A player with no ID leaves the seat empty.
func (s *Service) createGame(tx *store.Tx, server chat.ServerID, channel chat.ChannelID,
	players game.PerSide[records.Person], setup game.Setup, pace records.Pace) (*match, error) {
	if err := s.serverHasRoom(tx, server); err != nil {
		return nil, err
	}
	id, err := records.NewGameID(tx, server)
	if err != nil {
		return nil, err
	}
	for _, side := range []game.Side{game.Red, game.Blue} {
		if who := *players.Of(side); who.ID != "" {
			if err := records.Sit(tx, id, side, who); err != nil {
				return nil, err
			}
		}
	}
	g := records.Game{
		ID: id, Title: setupTitle(setup), FromPosition: setup.Position != nil, Secret: s.Secrets(), Channel: channel, Pace: pace,
		Progress: records.Progress{Stage: records.Offered, Waiting: s.Clock.Now()},
	}
	if err := records.Setups.Put(tx, id.Key(), setup); err != nil {
		return nil, err
	}
	if err := charged(tx, server, players.Red.ID, func() error { return records.Games.Put(tx, id.Key(), g) }); err != nil {
		return nil, err
	}
	return loadHeading(tx, id)
}

func setupTitle(setup game.Setup) string {
	if setup.Position != nil {
		return "A set position"
	}
	missions := engine.Catalogue().Missions
	mission := missions[max(0, slices.IndexFunc(missions, func(m game.MissionEntry) bool { return m.ID == setup.Mission }))]
	return fmt.Sprintf("%s (%s, %s)", mission.Title, rulesetEntry(setup.Rules).ID, engine.SizeOf(setup))
}

// rulesetEntry describes a ruleset, or the default one.
func rulesetEntry(id game.RulesetID) game.RulesetEntry {
	rulesets := engine.Catalogue().Rulesets
	return rulesets[max(0, slices.IndexFunc(rulesets, func(r game.RulesetEntry) bool { return r.ID == id }))]
}

func suggestNew(c *call) ([]chat.Suggestion, error) {
	setup := c.typedSetup()
	if c.Focused != forceOption.Name {
		setup.Map, setup.Seats.Red = "", c.seat()
	}
	// A slip in another option is refused when the command is sent. Until then it settles nothing.
	if resolved, err := c.resolveSetup(setup); err == nil {
		setup = resolved
	} else if !isRefusal(err) {
		return nil, err
	}
	if c.Focused == forceOption.Name {
		return c.suggestForces(setup, setup.Rules == "")
	}
	if seat := setup.Seats.Red; seat.Force != "" && seat.ForceFile == nil {
		setup.Size = engine.SizeOf(setup)
	}
	return c.suggestMaps(setup.Size)
}

// suggestMaps lists the maps of a size or, while the map is still to settle that, of every size.
func (c *call) suggestMaps(size game.Size) ([]chat.Suggestion, error) {
	var list []chat.Suggestion
	for _, m := range engine.Catalogue().Maps {
		if size == "" || m.Size == size {
			list = append(list, chat.Suggestion{Label: dotted(m.Name, string(m.Size)), Value: m.Name})
		}
	}
	return c.withOwnMaps(list)
}

func forceSuggestions(setup game.Setup) []chat.Suggestion {
	var list []chat.Suggestion
	for _, force := range readyMadeForces(setup) {
		list = append(list, chat.Suggestion{Label: dotted(force.Name, pointsOf(force.Points)), Value: force.Name})
	}
	return list
}
