package leaguecmd

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"umpire/app"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/internal/lists"
	"umpire/internal/names"
)

const noLeague = "This server has no league yet. An organiser can make one with /league create."

func whichLeague(c *commands.Call) (l league, err error) {
	id := leagues.ID{Server: c.Server, Number: c.Args.Number(0)}
	if c.Control == "" {
		id, err = leagueMeant(c)
	}
	if err == nil {
		l.League, err = c.Leagues.Get(id)
	}
	return l, err
}

// lookingBack are the commands that still mean a finished league, in the thread of one of its games.
var lookingBack = []chat.CommandName{
	"league standings", "league pairings", "league history", "league export", "league web", "league move", "league dispute", "league set-result",
}

// leagueMeant takes the league named, or else this thread's, or else the only one
// running in this channel or in the server, or else the latest.
func leagueMeant(c *commands.Call) (leagues.ID, error) {
	all, err := c.Leagues.List(c.Server)
	if err != nil {
		return leagues.ID{}, err
	}
	if len(all) == 0 {
		return leagues.ID{}, commands.Refusef(noLeague)
	}
	if typed := c.Option(leagueOption.Name); typed != "" {
		return leagueCalled(typed, all)
	}
	campaigns := lists.Filter(all, func(l leagues.Heading) bool { return l.Current().Format == season.Campaign })
	if strings.HasPrefix(string(c.Command), "campaign ") && len(campaigns) > 0 {
		all = campaigns
	}
	live, inThread := leagues.Live(all), all
	if len(live) > 0 && !slices.Contains(lookingBack, c.Command) {
		inThread = live
	}
	if fixture, err := fixtureHere(c); err != nil || slices.ContainsFunc(inThread, func(l leagues.Heading) bool { return l.ID == fixture.League }) {
		return fixture.League, err
	}
	if here := lists.Filter(live, func(l leagues.Heading) bool { return l.Channel == c.Home() }); len(here) > 0 {
		live = here
	}
	switch len(live) {
	case 0:
		return all[0].ID, nil
	case 1:
		return live[0].ID, nil
	}
	return leagues.ID{}, commands.Refusef("Several leagues are running. Add the option league: %s.", names.Or(leagues.NamesOf(live)))
}

func leagueCalled(typed string, all []leagues.Heading) (leagues.ID, error) {
	i, found := findName(typed, leagues.NamesOf(all))
	if !found {
		return leagues.ID{}, commands.Refusef("No one league here is called %s.%s", names.Quote(typed), names.DidYouMean(typed, leagues.NamesOf(all)))
	}
	return all[i].ID, nil
}

// fixtureHere gives the league match whose thread the request came from, if any.
func fixtureHere(c *commands.Call) (leagues.Fixture, error) {
	id, err := c.Games.InThread(c.Server, c.Channel)
	if err != nil {
		return leagues.Fixture{}, err
	}
	return c.Leagues.FixtureOf(id)
}

// findName prefers an exact name to a loose fit.
func findName(typed string, known season.Names) (int, bool) {
	if exact := known.Find(typed); exact != season.Nobody {
		return int(exact) - 1, true
	}
	return names.Find(typed, known)
}

func (c call) named(member chat.OptionName) (season.Player, error) {
	if id := app.UserID(c.Option(member)); id != "" {
		if c.Player(id) == season.Nobody {
			return season.Nobody, commands.Refusef("%s is not in %s.", c.People[id].Name, c.Name)
		}
		return c.Player(id), nil
	}
	return c.playerCalled(c.Option(guestOption.Name))
}

// mention is what Discord makes of @Ann in an option that takes text.
var mention = regexp.MustCompile(`^<@!?(\w+)>$`)

// playerCalled gives Nobody where nothing was typed.
func (l league) playerCalled(typed string) (season.Player, error) {
	if typed == "" {
		return season.Nobody, nil
	}
	if m := mention.FindStringSubmatch(typed); m != nil {
		if p := l.Player(app.UserID(m[1])); p != season.Nobody {
			return p, nil
		}
		return season.Nobody, commands.Refusef("That member is not in %s.", l.Name)
	}
	for _, name := range []string{typed, strings.TrimPrefix(typed, "@")} {
		if i, found := findName(name, l.Names); found {
			return season.Player(i + 1), nil
		}
	}
	return season.Nobody, commands.Refusef("No one player in %s is called %s.%s", l.Name, names.Quote(typed), names.DidYouMean(typed, l.Names))
}

// subject gives the player named, or else the caller.
func (c call) subject() (season.Player, error) {
	if p, err := c.named(entrantOption.Name); p != season.Nobody || err != nil {
		return p, err
	}
	return c.Member(c.Actor())
}

func (c call) whichMatch(fallback func() (season.Match, error)) (season.Match, error) {
	typed := c.Option(matchOption.Name)
	if typed == "" {
		m, err := fallback()
		if err == nil && m.ID == 0 {
			err = commands.Refusef("Say which match, with the option match. /league pairings gives the numbers.")
		}
		return m, err
	}
	digits, _, _ := strings.Cut(strings.TrimPrefix(typed, "Match "), ":") // as its label has it
	number, _ := strconv.Atoi(strings.TrimPrefix(digits, "#"))
	m, found := c.State.Match(season.MatchID(number))
	if !found {
		return m, commands.Refusef("%s has no match %s. /league pairings gives the numbers.", c.Name, names.Quote(typed))
	}
	return m, nil
}

// matchOfThread gives a match with no ID outside the threads of the league's games.
func (c call) matchOfThread() (m season.Match, err error) {
	here, err := fixtureHere(c.Call)
	if here.League == c.League.ID {
		m, _ = c.State.Match(here.Match)
	}
	return m, err
}

func (c call) matchToDispute() (season.Match, error) {
	me, err := c.Member(c.Actor())
	if err != nil {
		return season.Match{}, err
	}
	if m, err := c.matchOfThread(); err != nil || m.Has(me) {
		return m, err
	}
	mine := c.State.Select(func(m season.Match) bool {
		return m.Has(me) && m.Result.Basis != season.Bye && (!m.Open() || m.Report.By != season.Nobody)
	})
	if awaiting := lists.Filter(mine, func(m season.Match) bool { return m.Report.By == m.Opponent(me) }); len(awaiting) > 0 {
		mine = awaiting
	}
	if len(mine) == 0 {
		return season.Match{}, commands.Refusef("You have no result or report to dispute in %s.", c.Name)
	}
	return mine[len(mine)-1], nil
}
