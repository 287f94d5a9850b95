package commands

import (
	"cmp"
	"fmt"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
)

const (
	leagueJoinControl controlKind = "league-join"
	leagueDropControl controlKind = "league-drop"
)

func leagueEntryCommands() []command {
	return []command{
		leagueCommand("join", "Join the league, or change your force", func(c leagueCall) (chat.Reply, error) { return c.join(c.seat()) },
			forceOption, firstOption, edgeOption),
		leagueCommand("add", "Add a member or a guest, or give a guest's place to a member (organisers)", forOrganisers("add a player", leagueAdd),
			chat.Option{Name: "player", About: "The member. Leave it out for a guest who plays on real tables", Kind: chat.PersonOption},
			suggestedOption("name", "The guest's name, new or already in the league"),
			suggestedOption(forceOption.Name, "The force that they will field"),
			wordOption(firstOption.Name, "Who goes first if they win the roll-off: me means the player (default: me)", firstOption.Values...),
			wordOption(edgeOption.Name, "The edge of an uneven map that they take if they win the roll-off (default: their side's)", edgeOption.Values...)),
		leagueCommand("drop", "Leave the league, forfeiting any unfinished match", func(c leagueCall) (chat.Reply, error) {
			p, err := c.subject()
			if err != nil {
				return chat.Reply{}, err
			}
			return c.drop(p)
		}, entrantOption, guestOption),
		leagueCommand("away", "Sit out a round that is yet to be paired, for no points", leagueAway,
			chat.Option{Name: "round", About: "The round (default: the next)", Kind: chat.NumberOption},
			flagOption("back", "Play that round after all"), entrantOption, guestOption),
	}
}

// pressLeagueJoin answers the Join button, and the menu of forces under its reply.
func pressLeagueJoin(c leagueCall, args arguments) (chat.Reply, error) {
	return c.join(game.Seat{Force: args.word(0)})
}

func (c leagueCall) join(seat game.Seat) (chat.Reply, error) {
	edges, err := c.edgeNote(seat.Edge)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := c.admit(records.Entrant{Person: personOf(c.From), MemberName: c.From.Name, Seat: seat})
	reply.Text = chat.Lines(reply.Text, edges)
	if seat.Force == "" && !c.state.InLastRound() {
		var forces []chat.Item
		for _, force := range forceSuggestions(c.Setup) {
			forces = append(forces, chat.Item{Value: force.Value, Label: force.Label})
		}
		reply.Rows = menu("Pick your force", leagueJoinControl.id(c.season.ID.Number), forces)
	}
	return reply, err
}

func leagueAdd(c leagueCall) (chat.Reply, error) {
	who, name := c.People[chat.UserID(c.option("player"))], league.Tidy(c.option("name"))
	switch {
	case who.Bot:
		return chat.Reply{}, refusef("%s is a bot, and cannot play in a league.", who.Name)
	case who.ID == "" && name == "":
		return chat.Reply{}, refusef("Give player to add a member, name to add a guest, or both to give a guest's place to a member.")
	case name != "":
		if err := league.CheckName(name); err != nil {
			return chat.Reply{}, err
		}
	}
	return c.admit(records.Entrant{Person: records.Person{ID: who.ID, Name: cmp.Or(name, who.Name)}, MemberName: who.Name, Seat: c.seat()})
}

// admit enters someone, in the place that they have or that a guest holds under the name.
func (c leagueCall) admit(who records.Entrant) (chat.Reply, error) {
	seat, err := c.resolveSeat(who.ID, who.Seat)
	if err != nil {
		return chat.Reply{}, err
	}
	setup := c.Setup
	setup.Seats.Red, who.Seat = seat, seat
	if err := engine.CheckSetup(setup); err != nil {
		return chat.Reply{}, asRefusal(err)
	}
	if err := mayField(c.League, seat); err != nil {
		return chat.Reply{}, err
	}
	if seat.ForceFile == nil && seat.Force != "" {
		who.Seat.Force = readyMadeForce(readyMadeForces(setup), seat.Force).Name
	}
	// An organiser who types a name means that place, whoever holds it.
	insist := c.option("name") != ""
	return c.change(func(a *amendment) (chat.Text, error) {
		p, namesake := a.player(who.ID), a.names.Find(who.Name)
		if namesake != league.Nobody && (insist || p == league.Nobody && a.person(namesake).ID == "") {
			if p != league.Nobody && p != namesake {
				return nil, refusef("That member is already in the league as %s.", a.names.Of(p))
			}
			p = namesake
		}
		who := who
		if p != league.Nobody {
			who.Seat = c.overlaid(a.entrants[p-1].Seat, who.Seat)
		}
		return a.enrol(p, who)
	})
}

// enrol seats someone and says from when that counts. It tries again any game of theirs that could not be opened.
func (a *amendment) enrol(p league.Player, who records.Entrant) (chat.Text, error) {
	stuck, err := a.unopened(p)
	if err == nil && a.state.InLastRound() && stuck == nil {
		err = a.checkLateEntry(p, who)
	}
	if err != nil {
		return nil, err
	}
	if p, err = a.seatEntrant(p, who); err != nil {
		return nil, err
	}
	if err := a.equip(p, who.Seat); err != nil {
		return nil, err
	}
	if stuck != nil {
		return chat.Lines(a.welcome(p), chat.Plainf("I will try again to open the game of match %d.", stuck[0].ID)), a.followMatches(stuck)
	}
	return chat.Lines(a.welcome(p), a.whatFollowsJoining()), nil
}

// checkLateEntry refuses what only a later round could give. Claiming a guest's place, or coming back to one's results, still means something.
func (a *amendment) checkLateEntry(p league.Player, who records.Entrant) error {
	if p == league.Nobody {
		return refusef("%s is in its last round, so there is no round left to join. /league list shows any other leagues.", a.Name)
	}
	if place := a.entrants[p-1]; who.Seat.Force != "" && who.Seat.Force != place.Seat.Force && (who.ID == "" || who.ID == place.ID) {
		return refusef("%s is in its last round, so there is no round left for another force.", a.Name)
	}
	return nil
}

// seatEntrant puts someone in a place, or a new one, and sees that it is active.
func (a *amendment) seatEntrant(p league.Player, who records.Entrant) (league.Player, error) {
	if a.state.Stage == league.Over {
		return p, refusef("%s is over. /league list shows any others.", a.Name)
	}
	isNew := p == league.Nobody
	if isNew {
		p, a.entrants = a.state.NextPlayer(), append(a.entrants, records.Entrant{Person: who.Person, FromFile: who.FromFile})
		a.nameEntrants()
	}
	place := &a.entrants[p-1]
	takesOver := who.ID != "" && who.ID != place.ID
	place.ID, place.MemberName = cmp.Or(who.ID, place.ID), cmp.Or(who.MemberName, place.MemberName)
	if err := records.Entrants.Put(a.tx, a.ID.Key()+records.Numbered(p), *place); err != nil {
		return p, err
	}
	if isNew || a.state.Entrant(p).Dropped {
		if err := a.enter(league.Event{Kind: league.Joined, Player: p}, ""); err != nil {
			return p, err
		}
	}
	if !takesOver {
		return p, nil
	}
	if err := a.enter(league.Event{Kind: league.Linked, Player: p}, ""); err != nil {
		return p, err
	}
	return p, a.followMatches(a.state.Select(func(m league.Match) bool { return m.Has(p) }))
}

func (sn *season) welcome(p league.Player) chat.Text {
	force := "a ready-made force"
	if seat := sn.entrants[p-1].Seat; seat.Force != "" {
		force = forceWords(seat.Force, costOf(sn.Setup, seat))
	}
	if sn.person(p).ID == "" {
		return chat.Plainf("%s is in %s as a guest, whose games are played on a real table.", sn.names.Of(p), sn.Name)
	}
	if sn.entrants[p-1].Seat.GoSecond {
		force += ", going second on winning a roll-off that gives the choice"
	}
	if edge := sn.entrants[p-1].Seat.Edge; edge != "" {
		force += ", preferring the " + string(edge) + " edge of an uneven map"
	}
	return chat.Plainf("%s is in %s, with %s.", sn.names.Of(p), sn.Name, force)
}

func (sn *season) whatFollowsJoining() chat.Text {
	switch {
	case sn.state.Stage != league.Running:
		return nil
	case sn.Settings.Format == league.Ladder:
		return chat.Plain("Pick an opponent with /league challenge.")
	case sn.state.InLastRound():
		return chat.Plain("This is the last round, so no more matches will be paired.")
	}
	return chat.Plain("This takes effect from the next round that is paired.")
}

func pressLeagueDrop(c leagueCall, args arguments) (chat.Reply, error) {
	return c.drop(league.Player(args.number(0)))
}

func (c leagueCall) drop(p league.Player) (chat.Reply, error) {
	if err := c.mayActFor(p, "drop another player"); err != nil {
		return chat.Reply{}, err
	}
	stakes, err := c.atStake(p)
	if err != nil {
		return chat.Reply{}, err
	}
	if len(stakes) > 0 {
		question := fmt.Sprintf("Drop %s from %s? That forfeits %s. %s", c.names.Of(p), c.Name, strings.Join(stakes, ", "), forfeitTerms)
		if reply, asked := c.askFirst(question, "Drop out", leagueDropControl.id(c.season.ID.Number, p)); asked {
			return reply, nil
		}
	}
	return c.change(func(a *amendment) (chat.Text, error) {
		return chat.Plainf("%s has left %s. Results so far stand, and joining again carries on from them.", a.names.Of(p), a.Name), a.dropPlayer(p)
	})
}

func leagueAway(c leagueCall) (chat.Reply, error) {
	p, err := c.subject()
	if err == nil {
		err = c.mayActFor(p, "mark another player as away")
	}
	if err != nil {
		return chat.Reply{}, err
	}
	e := league.Event{Kind: league.WentAway, Player: p}
	if e.Round, err = c.wholeNumber("round", c.state.Round+1, league.MaxRounds); err != nil {
		return chat.Reply{}, err
	}
	if c.flag("back", false) {
		e.Kind = league.CameBack
	}
	return c.change(func(a *amendment) (chat.Text, error) { return a.tell(e), a.enter(e, "") })
}
