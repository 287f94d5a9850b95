package commands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/internal/names"
	"umpire/store"
)

const longestReason = 300

var (
	leagueOption      = suggestedOption("league", "Which league, if there are several")
	leagueMatchOption = suggestedOption("match", "The match's number (default: yours in this thread, or your latest)")
	entrantOption     = chat.Option{Name: "player", About: "The member, if not you (organisers only)", Kind: chat.PersonOption}
	guestOption       = suggestedOption("name", "Their name in the league, in place of player (organisers only)")
)

func leagueCommands() []command {
	return slices.Concat(
		[]command{leagueCreateCommand(), leagueListCommand()},
		leagueEntryCommands(), leagueRoundCommands(), leagueViewCommands(), leagueResultCommands(), leagueFileCommands(),
	)
}

// leagueCall is a request about one league. In a change, use the amendment's copy of the league.
type leagueCall struct {
	*call
	*season
}

// leagueCommand makes a subcommand that first finds its league.
func leagueCommand(name chat.CommandName, about string, run func(leagueCall) (chat.Reply, error), options ...chat.Option) command {
	return command{
		Command: chat.Command{Name: "league " + name, About: about, Options: append(options, leagueOption)},
		run: func(c *call) (chat.Reply, error) {
			id, err := c.whichLeague()
			if err != nil {
				return chat.Reply{}, err
			}
			return c.inLeague(id, run)
		},
		suggest: suggestForLeague,
	}
}

// leaguePress answers a control whose first argument is its league's number.
func leaguePress(run func(leagueCall, arguments) (chat.Reply, error)) press {
	return func(c *call, args arguments) (chat.Reply, error) {
		return c.inLeague(records.LeagueID{Server: c.Server, Number: args.number(0)}, func(lc leagueCall) (chat.Reply, error) {
			return run(lc, args[1:])
		})
	}
}

// forOrganisers lets only an organiser do the deed.
func forOrganisers(deed string, run func(leagueCall) (chat.Reply, error)) func(leagueCall) (chat.Reply, error) {
	return func(c leagueCall) (chat.Reply, error) {
		if err := c.requireOrganiser(deed); err != nil {
			return chat.Reply{}, err
		}
		return run(c)
	}
}

// inLeague also tries the league's posts again if they are held up, and says why they were.
func (c *call) inLeague(id records.LeagueID, run func(leagueCall) (chat.Reply, error)) (chat.Reply, error) {
	sn, err := c.season(id)
	if err != nil {
		return chat.Reply{}, err
	}
	held, err := records.Read(c.Store, func(tx *store.Tx) (jobs.Parking, error) {
		parking, _, err := jobs.Parked(tx, leagueLane(id))
		return parking, err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := run(leagueCall{c, sn})
	if held.Why != "" {
		c.Queue.Resume(leagueLane(id))
		reply.Text = paragraphs(reply.Text, chat.Plainf("⚠ My last post in this league's channel failed: %s\n"+
			"I am trying again. If the channel is gone, an organiser can use /league move in another.", held.Why))
	}
	return reply, err
}

// change amends the league on the caller's behalf, and replies with the text that the change gives.
func (c leagueCall) change(edit func(*amendment) (chat.Text, error)) (chat.Reply, error) {
	var done chat.Text
	err := c.update(c.receipt(), func(tx *store.Tx) error {
		return c.amend(tx, c.season.ID, personOf(c.From), func(a *amendment) (err error) {
			done, err = edit(a)
			return err
		})
	})
	return say(done), err
}

// askFirst gives a question with a button, unless that was just pressed or nobody is there to press it.
func (c leagueCall) askFirst(question, label string, control chat.ControlID) (reply chat.Reply, asked bool) {
	reply = say(chat.Plain(question))
	reply.Rows = rows(button(label, chat.Danger, control), cancelButton())
	return reply, !c.Scripted && c.Control == ""
}

func (c *call) leagues() ([]records.League, error) {
	return records.Read(c.Store, func(tx *store.Tx) ([]records.League, error) {
		all, err := records.Leagues.All(tx, records.KeyOf(c.Server))
		slices.Reverse(all)
		return all, err
	})
}

func liveLeagues(all []records.League) []records.League {
	return filter(all, func(l records.League) bool { return !l.Over })
}

func leagueNames(all []records.League) league.Names {
	list := make(league.Names, len(all))
	for i, l := range all {
		list[i] = l.Name
	}
	return list
}

// fixtureHere gives the league match whose thread the request came from, if any.
func (c *call) fixtureHere() (records.Fixture, error) {
	return records.Read(c.Store, func(tx *store.Tx) (records.Fixture, error) {
		id, found, err := records.Threads.Find(tx, records.ChannelKey(c.Server, c.Channel))
		if !found {
			return records.Fixture{}, err
		}
		fixture, _, err := records.Fixtures.Find(tx, id.Key())
		return fixture, err
	})
}

// whichLeague takes the league named, or else this thread's, or else the only one
// running in this channel or in the server, or else the latest.
func (c *call) whichLeague() (records.LeagueID, error) {
	all, err := c.leagues()
	if err != nil {
		return records.LeagueID{}, err
	}
	if len(all) == 0 {
		return records.LeagueID{}, refusef("This server has no league yet. An organiser can make one with /league create.")
	}
	if typed := c.option(leagueOption.Name); typed != "" {
		i, found := findName(typed, leagueNames(all))
		if !found {
			return records.LeagueID{}, refusef("No one league here is called %s.%s", names.Quote(typed), names.DidYouMean(typed, leagueNames(all)))
		}
		return all[i].ID, nil
	}
	if fixture, err := c.fixtureHere(); err != nil || fixture != (records.Fixture{}) {
		return fixture.League, err
	}
	live := liveLeagues(all)
	if here := filter(live, func(l records.League) bool { return l.Channel == c.home() }); len(here) > 0 {
		live = here
	}
	switch len(live) {
	case 0:
		return all[0].ID, nil
	case 1:
		return live[0].ID, nil
	}
	return records.LeagueID{}, refusef("Several leagues are running. Add the option league: %s.", names.Or(leagueNames(live)))
}

// findName prefers an exact name to a loose fit.
func findName(typed string, known league.Names) (int, bool) {
	if exact := known.Find(typed); exact != league.Nobody {
		return int(exact) - 1, true
	}
	return names.Find(typed, known)
}

// me gives the caller's number in the league.
func (c leagueCall) me() (league.Player, error) {
	p := c.player(c.From.ID)
	if p == league.Nobody {
		return p, refusef("You are not in %s. Join with /league join.", c.Name)
	}
	return p, nil
}

// named gives the player that the options name, or Nobody if they name none.
func (c leagueCall) named(member chat.OptionName) (league.Player, error) {
	if id := chat.UserID(c.option(member)); id != "" {
		if c.player(id) == league.Nobody {
			return league.Nobody, refusef("%s is not in %s.", c.People[id].Name, c.Name)
		}
		return c.player(id), nil
	}
	typed := c.option(guestOption.Name)
	i, found := findName(typed, c.names)
	if typed != "" && !found {
		return league.Nobody, refusef("No one player in %s is called %s.%s", c.Name, names.Quote(typed), names.DidYouMean(typed, c.names))
	}
	return league.Player(i + 1), nil
}

// subject gives the player named, or else the caller.
func (c leagueCall) subject() (league.Player, error) {
	if p, err := c.named(entrantOption.Name); p != league.Nobody || err != nil {
		return p, err
	}
	return c.me()
}

// mayActFor lets players act for themselves, and organisers for anyone.
func (c leagueCall) mayActFor(p league.Player, deed string) error {
	switch {
	case p < 1 || p >= c.state.NextPlayer():
		return refusef("%s has no such player.", c.Name)
	case p == c.player(c.From.ID):
		return nil
	}
	return c.requireOrganiser(deed)
}

// whichMatch takes the match numbered, or else the one that the fallback finds.
func (c leagueCall) whichMatch(fallback func() (league.Match, error)) (league.Match, error) {
	typed := c.option(leagueMatchOption.Name)
	if typed == "" {
		m, err := fallback()
		if err == nil && m.ID == 0 {
			err = refusef("Say which match, with the option match. /league pairings gives the numbers.")
		}
		return m, err
	}
	digits, _, _ := strings.Cut(strings.TrimPrefix(typed, "Match "), ":") // as its label has it
	number, _ := strconv.Atoi(strings.TrimPrefix(digits, "#"))
	m, found := c.state.Match(league.MatchID(number))
	if !found {
		return m, refusef("%s has no match %s. /league pairings gives the numbers.", c.Name, names.Quote(typed))
	}
	return m, nil
}

// matchOfThread gives a match with no ID outside the threads of the league's games.
func (c leagueCall) matchOfThread() (m league.Match, err error) {
	here, err := c.fixtureHere()
	if here.League == c.season.ID {
		m, _ = c.state.Match(here.Match)
	}
	return m, err
}

// wholeNumber reads a NumberOption that counts from 1.
func (c *call) wholeNumber(name chat.OptionName, otherwise, most int) (int, error) {
	if c.option(name) == "" {
		return otherwise, nil
	}
	n, err := strconv.Atoi(c.option(name))
	if err != nil || n < 1 || n > most {
		return 0, refusef("The option %s takes a whole number from 1 to %d, not %s.", name, most, names.Quote(c.option(name)))
	}
	return n, nil
}

func (c *call) reason() (string, error) {
	reason := league.Tidy(c.option("reason"))
	if length := utf8.RuneCountInString(reason); length > longestReason {
		return "", refusef("That reason has %d characters, and the limit is %d.", length, longestReason)
	}
	return reason, nil
}

func suggestForLeague(c *call) ([]chat.Suggestion, error) {
	if c.Focused == leagueOption.Name {
		all, err := c.leagues()
		return nameSuggestions(leagueNames(all)), err
	}
	id, err := c.whichLeague()
	if err != nil {
		return nil, err
	}
	sn, err := c.season(id)
	if err != nil {
		return nil, err
	}
	switch c.Focused {
	case forceOption.Name:
		if sn.Forces.Allowed == records.ReadyMadeForces {
			return forceSuggestions(sn.Setup), nil
		}
		return c.suggestForces(sn.Setup, false)
	case guestOption.Name:
		return nameSuggestions(sn.names), nil
	}
	var list []chat.Suggestion
	for _, m := range slices.Backward(sn.state.Matches) {
		if m.Result.Basis != league.Bye {
			list = append(list, chat.Suggestion{Label: sn.matchLine(m), Value: fmt.Sprint(m.ID)})
		}
	}
	return list, nil
}

func nameSuggestions(all league.Names) []chat.Suggestion {
	list := make([]chat.Suggestion, len(all))
	for i, name := range all {
		list[i] = chat.Suggestion{Label: name, Value: name}
	}
	return list
}
