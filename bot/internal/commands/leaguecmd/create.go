package leaguecmd

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"umpire/app"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/show"
	"umpire/internal/clock"
	"umpire/internal/lists"
	"umpire/internal/text"
)

const mostForcePoints = 99_999

var factionsOption = commands.SuggestedOption("factions", "The factions that it takes, with ; between (default: built-in, which is all of Umpire's own)")

func createCommand() commands.Command {
	return commands.New("league create", "Open a league for sign-up (organisers)", create, slices.Concat(
		[]chat.Option{
			{Name: "name", About: "What it is called", Required: true},
			commands.WordOption("format", "How opponents are found (default: swiss)", season.Swiss, season.RoundRobin, season.Ladder),
		},
		commands.SetupOptions("that of the maps"),
		[]chat.Option{
			commands.PaceOption,
			commands.WordOption("forces", "What may be fielded (default: priced, which is ready-made forces and those that Umpire prices)",
				leagues.ReadyMadeForces, leagues.PricedForces, leagues.AnyForces),
			{Name: "points", About: "The most that a player's own force may cost. Needed with forces:any", Kind: chat.NumberOption},
			factionsOption,
			commands.SuggestedOption("maps", "Maps to use in turn, with ; between (default: the dice pick)"),
			{Name: "rounds", About: "How many rounds (default: as many as the entry needs)", Kind: chat.NumberOption},
			{Name: "days", About: "Days for each round (default: enough for a game at the pace, such as 50 at 2d)", Kind: chat.NumberOption},
			{Name: "win", About: "Points for a win or a bye (default: 1)"},
			{Name: "draw", About: "Points for a draw (default: 0.5)"},
			{Name: "channel", About: "Where it runs (default: the /setup channel, or else here)", Kind: chat.ChannelOption},
		},
	)...).Suggesting(suggestForLeague)
}

func create(c *commands.Call) (chat.Reply, error) {
	if err := c.Accounts.RequireOrganiser(c.Actor(), "create a league"); err != nil {
		return chat.Reply{}, err
	}
	l, err := typedLeague(c)
	if err == nil {
		err = c.MayPostIn(l.Channel)
	}
	if err == nil {
		l, err = c.Leagues.Create(c.Req(), l)
	}
	return chat.Say(
		chat.Join(chat.Bold(l.Name), chat.Plain(" is open for sign-up in "), show.ChannelLink(l.Channel), chat.Plain(".")),
		chat.Plainf("Size: %s. Forces: %s.", l.Setup.Size, l.Forces.Terms()),
		roundLengthAdvice(l),
		chat.Join(chat.Plain("When everyone is in, use "), chat.Code("/league start"), chat.Plain(". To bring a season in progress, first use "),
			chat.Code("/league import"), chat.Plain(".")),
	), err
}

func typedLeague(c *commands.Call) (leagues.Heading, error) {
	server, serverErr := c.Accounts.Server(c.Server)
	rounds, roundsErr := c.WholeNumber("rounds", 0, season.MaxRounds)
	win, winErr := season.ParsePoints(cmp.Or(c.Option("win"), season.OnePoint.String()))
	draw, drawErr := season.ParsePoints(cmp.Or(c.Option("draw"), season.HalfPoint.String()))
	days, daysErr := c.WholeNumber("days", 0, leagues.MostRoundDays)
	points, pointsErr := c.WholeNumber("points", 0, mostForcePoints)
	return leagues.Heading{
		Name: c.Option("name"), Settings: season.Settings{Format: season.Format(c.Option("format")), Rounds: rounds, Win: win, Draw: draw},
		Setup: c.TypedSetup(), Maps: splitNames(c.Option("maps")), Pace: app.Pace(c.Option("pace")), RoundTime: time.Duration(days) * clock.Day,
		Forces:  leagues.ForceRule{Allowed: leagues.AllowedForces(c.Option("forces")), Points: points, Factions: splitNames(c.Option(factionsOption.Name))},
		Channel: cmp.Or(app.ChannelID(c.Option("channel")), server.Channel, c.Home()),
	}, cmp.Or(serverErr, roundsErr, winErr, drawErr, daysErr, pointsErr)
}

func splitNames(list string) []string {
	typed := lists.Map(strings.FieldsFunc(list, func(r rune) bool { return r == ';' || r == ',' }), strings.TrimSpace)
	return lists.Filter(typed, func(name string) bool { return name != "" })
}

// roundLengthAdvice gives the length of a league's rounds, and says if that is too short for its pace.
func roundLengthAdvice(l leagues.Heading) chat.Text {
	days, needed := int(l.RoundTime/clock.Day), leagues.DaysForGame(l.Pace)
	switch {
	case l.Settings.Format == season.Ladder:
		return nil
	case days < needed:
		return chat.Plainf("⚠ Days a round: %d, which is too short. Play passes about %d times in a game, so at %s it can take %d days. "+
			"Games still going at the deadline wait for you to settle them or use /league extend. Leave days out to get rounds that fit.",
			days, leagues.HandOffsInGame, show.PaceWords(l.Pace), needed)
	case days == needed:
		return chat.Plainf("Days a round: %d, enough for about %d moves at %s. A round ends sooner when its last result is in.", days, leagues.HandOffsInGame, show.PaceWords(l.Pace))
	}
	return chat.Plainf("Days a round: %d.", days)
}

func suggestForLeague(c *commands.Call) ([]chat.Suggestion, error) {
	if c.Focused == commands.MissionOption.Name {
		return c.SuggestMissions()
	}
	if c.Focused == factionsOption.Name {
		return suggestFactionList(c)
	}
	return suggestMapList(c)
}

func suggestFactionList(c *commands.Call) ([]chat.Suggestion, error) {
	typed := c.Option(c.Focused)
	before := typed[:strings.LastIndexAny(typed, ";,")+1]
	if strings.HasPrefix(typed[len(before):], " ") {
		before += " "
	}
	list, err := c.SuggestFactions()
	return lists.Map(append(list, chat.Suggestion{Value: leagues.AllBuiltIn}), func(s chat.Suggestion) chat.Suggestion {
		return chat.Suggestion{Label: before + s.Value, Value: before + s.Value}
	}), err
}

func suggestMapList(c *commands.Call) ([]chat.Suggestion, error) {
	typed := c.Option(c.Focused)
	before := typed[:strings.LastIndexAny(typed, ";,")+1]
	if last := typed[len(before):]; before != "" && (last == "" || last[0] == ' ') {
		before += " "
	}
	named, err := withoutMapLabels(c, before)
	if err != nil {
		return nil, err
	}
	earlier, err := c.Library.MapNames(c.Actor(), splitNames(named))
	if err != nil {
		return nil, err
	}
	size := c.TypedSetup().Size
	for _, m := range leagues.BuiltInMaps(earlier) {
		size = cmp.Or(size, m.Size)
	}
	list, err := c.SuggestMaps(size)
	for i, s := range list {
		list[i] = chat.Suggestion{Label: before + s.Label, Value: named + s.Value}
	}
	return list, err
}

// withoutMapLabels puts names in place of labels in the start of a list, which ends with its separator.
func withoutMapLabels(c *commands.Call, start string) (string, error) {
	if !strings.Contains(start, text.Dot) {
		return start, nil
	}
	all, err := c.SuggestMaps("")
	separator := ","
	if strings.Contains(start, ";") {
		separator = ";" // A label may hold a comma.
	}
	items := strings.Split(strings.TrimRight(start, ";, "), separator)
	for i, item := range items {
		items[i] = commands.ValueOfOutdated(strings.TrimSpace(item), all)
	}
	return strings.Join(items, ";") + ";", err
}

func list(c *commands.Call) (chat.Reply, error) {
	all, err := c.Leagues.List(c.Server)
	if len(all) == 0 {
		return chat.Say(chat.Plain(noLeague)), err
	}
	return chat.Say(lists.Map(all, func(l leagues.Heading) chat.Text {
		where := chat.Join(chat.Plain(" · in "), show.ChannelLink(l.Channel))
		if l.Over {
			where = chat.Plain(" · finished")
		}
		return chat.Join(chat.Bold(l.Name), chat.Plain(" · "+text.Dotted(formatTitles[l.Settings.Format], library.Title(l.Setup))), where)
	})...), err
}
