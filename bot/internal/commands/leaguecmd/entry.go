package leaguecmd

import (
	"cmp"

	"umpire/app"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/engine/game"
	"umpire/internal/lists"
)

func entryCommands() []commands.Command {
	return []commands.Command{
		command("join", "Join the league, or change your force", func(c call) (chat.Reply, error) { return c.join(c.Seat()) },
			commands.ForceOption, commands.FirstOption, commands.EdgeOption),
		command("add", "Add a member or a guest, or give a guest's place to a member (organisers)", forOrganisers("add a player", add),
			chat.Option{Name: "player", About: "The member. Leave it out for a guest who plays on real tables", Kind: chat.PersonOption},
			commands.SuggestedOption("name", "The guest's name, new or already in the league"),
			commands.SuggestedOption(commands.ForceOption.Name, "The force that they will field"),
			commands.WordOption(commands.FirstOption.Name, "Who goes first if they win the roll-off: me means the player (default: me)", commands.FirstOption.Values...),
			commands.WordOption(commands.EdgeOption.Name, "The edge of an uneven map that they take if they win the roll-off (default: their side's)", commands.EdgeOption.Values...)),
		command("drop", "Leave the league, forfeiting any unfinished match", func(c call) (chat.Reply, error) {
			p, err := c.subject()
			if err != nil {
				return chat.Reply{}, err
			}
			return c.drop(p)
		}, entrantOption, guestOption),
		command("away", "Sit out a round that is yet to be paired, for no points", away,
			chat.Option{Name: "round", About: "The round (default: the next)", Kind: chat.NumberOption},
			commands.FlagOption("back", "Play that round after all"), entrantOption, guestOption),
	}
}

func (c call) join(seat library.SeatChoice) (chat.Reply, error) {
	edges, err := c.edgeNote(seat.Edge)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := admitted(c.Leagues.Join(c.Req(), c.League, seat))
	reply.Text = chat.Lines(reply.Text, edges)
	if seat.Force == "" && !c.State.InLastRound() {
		readyMade, failure := c.Leagues.ReadyMade(c.Heading)
		err = cmp.Or(err, failure)
		forces := lists.Map(commands.ForceSuggestions(readyMade), func(s chat.Suggestion) chat.Item { return chat.Item{Value: s.Value, Label: s.Label} })
		reply.Rows = controls.Menu("Pick your force", controls.LeagueJoin.ID(c.League.ID.Number), forces)
	}
	return reply, err
}

func suggestLeagueForces(c *commands.Call, l leagues.Heading) ([]chat.Suggestion, error) {
	readyMade, err := c.Leagues.ReadyMade(l)
	if err != nil || l.Forces.Allowed == leagues.ReadyMadeForces {
		return commands.ForceSuggestions(readyMade), err
	}
	own, err := c.SuggestOwnForces(l.Setup, false)
	return append(own, commands.ForceSuggestions(readyMade)...), err
}

// edgeNote tells a player who joins whether any of the league's maps gives a choice of edge.
func (c call) edgeNote(edge game.Edge) (chat.Text, error) {
	uneven, err := c.Leagues.HasUnevenMap(c.League.ID)
	switch p := c.Player(c.From.ID); {
	case uneven && edge == "" && (p == season.Nobody || c.Entrants[p-1].Seat.Edge == ""):
		return chat.Join(chat.Plain("This league has a map whose edges differ, and the winner of the roll-off chooses one. Give your preference with "), chat.Code("/league join edge:south"), chat.Plain(" or north.")), err
	case !uneven && edge != "":
		return chat.Plain("This league's maps are the same from both edges, so there is no edge to choose."), err
	}
	return nil, err
}

func add(c call) (chat.Reply, error) {
	who, name := c.People[app.UserID(c.Option("player"))], season.Tidy(c.Option("name"))
	switch {
	case who.Bot:
		return chat.Reply{}, commands.Refusef("%s is a bot, and cannot play in a league.", who.Name)
	case who.ID == "" && name == "":
		return chat.Reply{}, commands.Refusef("Give player to add a member, name to add a guest, or both to give a guest's place to a member.")
	}
	return admitted(c.Leagues.Add(c.Req(), c.League, who.Person(), name, c.Seat()))
}

// admitted welcomes someone, and says from when their place counts.
func admitted(done leagues.Admitted, err error) (chat.Reply, error) {
	l := league{done.League}
	switch {
	case err != nil:
		return chat.Reply{}, err
	case done.Retried != 0:
		return chat.Say(l.welcome(done.Place), chat.Plainf("I will try again to open the game of match %d.", done.Retried)), nil
	}
	return chat.Say(l.welcome(done.Place), l.whatFollowsJoining()), nil
}

func (l league) welcome(p season.Player) chat.Text {
	force := "a ready-made force"
	if seat := l.Entrants[p-1].Seat; seat.Force != "" {
		force = library.ForceWords(seat.Force, library.CostOf(l.Setup, seat))
	}
	if l.Person(p).ID == "" {
		return chat.Plainf("%s is in %s as a guest, whose games are played on a real table.", l.Names.Of(p), l.Name)
	}
	if l.Entrants[p-1].Seat.GoSecond {
		force += ", going second on winning a roll-off that gives the choice"
	}
	if edge := l.Entrants[p-1].Seat.Edge; edge != "" {
		force += ", preferring the " + string(edge) + " edge of an uneven map"
	}
	return chat.Plainf("%s is in %s, with %s.", l.Names.Of(p), l.Name, force)
}

func (l league) whatFollowsJoining() chat.Text {
	switch {
	case l.State.Stage != season.Running:
		return nil
	case l.Settings.Format == season.Ladder:
		return chat.Plain("Pick an opponent with /league challenge.")
	case l.State.InLastRound():
		return chat.Plain("This is the last round, so no more matches will be paired.")
	}
	return chat.Plain("This takes effect from the next round that is paired.")
}

func away(c call) (chat.Reply, error) {
	p, err := c.subject()
	round, roundErr := c.WholeNumber("round", c.State.Round+1, season.MaxRounds)
	if err := cmp.Or(err, roundErr); err != nil {
		return chat.Reply{}, err
	}
	e, err := c.Leagues.SitOut(c.Req(), c.League, p, round, c.Flag("back", false))
	return chat.Say(c.tell(e)), err
}
