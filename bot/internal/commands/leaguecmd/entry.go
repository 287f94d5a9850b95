package leaguecmd

import (
	"cmp"
	"slices"

	"umpire/app"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/names"
)

var clubOption = commands.SuggestedOption("club", "A club, whose players are kept apart in round 1")

func entryCommands() []commands.Command {
	return []commands.Command{
		command("join", "Join the league, or change your force", func(c call) (chat.Reply, error) { return c.join(c.entering()) },
			commands.ForceOption, teamOption, clubOption, commands.FirstOption, commands.EdgeOption),
		command("add", "Add a member or a guest, or change their entry (organisers)", forOrganisers("add a player", add),
			chat.Option{Name: "player", About: "The member. Leave it out for a guest", Kind: chat.PersonOption},
			commands.SuggestedOption("name", "A guest's name, or the place that the member takes"),
			commands.SuggestedOption(commands.ForceOption.Name, "Their force"),
			commands.SuggestedOption(teamOption.Name, "Their team"), commands.SuggestedOption(clubOption.Name, "Their club"),
			commands.WordOption(commands.FirstOption.Name, "Who goes first if they win the roll-off: me is the player", commands.FirstOption.Values...),
			commands.WordOption(commands.EdgeOption.Name, "Their edge of an uneven map", commands.EdgeOption.Values...)),
		command("check-in", "Say that you are here", func(c call) (chat.Reply, error) {
			p, err := c.subject()
			if err != nil {
				return chat.Reply{}, err
			}
			return c.checkIn(p, !c.Flag("out", false))
		}, commands.FlagOption("out", "Check out instead"), entrantOption, guestOption),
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

func (c call) entering() leagues.Entering {
	entry := leagues.Entering{SeatChoice: c.Seat(), Team: c.Option(teamOption.Name)}
	if club := c.Option(clubOption.Name); names.Same(club, none) {
		entry.Club = new("")
	} else if club != "" {
		entry.Club = &club
	}
	return entry
}

func (c call) join(entry leagues.Entering) (chat.Reply, error) {
	edges, err := c.edgeNote(entry.Edge)
	if err != nil {
		return chat.Reply{}, err
	}
	done, err := c.Leagues.Join(c.Req(), c.League, entry)
	if err != nil {
		return chat.Reply{}, err
	}
	l := league{done.League}
	reply, err := c.admitted(done)
	reply.Text, reply.Rows = chat.Lines(reply.Text, edges), l.teamMenu(done.Place)
	if entry.Force == "" && l.MayPickForce(done.Place, c.Clock.Now()) {
		readyMade, failure := c.Leagues.ReadyMade(c.Heading)
		err = cmp.Or(err, failure)
		forces := lists.Map(commands.ForceSuggestions(readyMade), func(s chat.Suggestion) chat.Item { return chat.Item{Value: s.Value, Label: s.Label} })
		reply.Rows = append(reply.Rows, controls.Menu("Pick your force", controls.LeagueJoin.ID(c.League.ID.Number), forces)...)
	}
	if slices.Contains(l.State.Absent(), done.Place) {
		reply.Rows = append(reply.Rows, controls.Rows(l.checkInButton())...)
	}
	return reply, err
}

func (l league) checkInButton() chat.Button {
	return controls.Button("Check in", chat.Primary, controls.LeagueCheckIn.ID(l.ID.Number))
}

func (c call) checkIn(p season.Player, here bool) (chat.Reply, error) {
	words := "%s has checked out, and will not be paired until they check in."
	switch {
	case here && c.State.Round > 0:
		words = "%s is checked in, from the next round that is paired."
	case here:
		words = "%s is checked in."
	}
	return chat.Say(chat.Plainf(words, c.Names.Of(p))), c.Leagues.CheckIn(c.Req(), c.League, p, here)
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
	done, err := c.Leagues.Add(c.Req(), c.League, who.Person(), name, c.entering())
	if err != nil {
		return chat.Reply{}, err
	}
	return c.admitted(done)
}

// admitted welcomes someone, and says from when their place counts.
func (c call) admitted(done leagues.Admitted) (chat.Reply, error) {
	l, p := league{done.League}, done.Place
	reader, err := c.Leagues.ListReader(c.Actor(), l.League)
	if place := slices.Index(l.State.WaitingList(), p); place >= 0 {
		return chat.Say(chat.Plainf("%s is full. %s is number %d on the waiting list, and will be told if a place comes free.", l.Name, l.Names.Of(p), place+1)), err
	}
	next := l.whatFollowsJoining()
	if done.Retried != 0 {
		next = chat.Plainf("I will try again to open the game of match %d.", done.Retried)
	}
	return chat.Say(l.welcome(l.ListAs(reader, p)), l.stillToDo(p), next), err
}

// stillToDo gives a player's club and team, and what they need before they can be paired.
func (l league) stillToDo(p season.Player) (lines chat.Text) {
	add := func(wanted bool, format string, args ...any) {
		if wanted {
			lines = chat.Lines(lines, chat.Plainf(format, args...))
		}
	}
	place := l.State.Entrant(p)
	add(place.Club != "", "Club: %s.", place.Club)
	add(place.Team != season.NoTeam, "Team: %s.", l.State.TeamName(place.Team))
	add(place.Team == season.NoTeam && l.State.Format == season.Teams, "No team yet. Name one with the option team, or Umpire will pick the smallest.")
	add(slices.Contains(l.UnreadLists(), p), "The list awaits an organiser's approval.")
	add(slices.Contains(l.State.Absent(), p), "Not checked in yet: /league check-in does that.")
	return lines
}

func (l league) welcome(list leagues.List) chat.Text {
	p, force := list.Player, "a ready-made force"
	switch {
	case list.Hidden:
		force = "a hidden list"
	case list.Force != "":
		force = library.ForceWords(list.Force, list.Cost)
	case slices.Contains(l.MissingLists(), p):
		force = "no list yet"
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
	case l.State.Format == season.Ladder:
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
