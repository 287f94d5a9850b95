package leaguecmd

import (
	"cmp"
	"fmt"
	"slices"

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

var (
	factionsOption = commands.SuggestedOption("factions", "The factions that it takes, with ; between (default: built-in)")
	likeOption     = commands.SuggestedOption("like", "An earlier league, whose settings to start from")
)

func createCommand() commands.Command {
	return commands.New("league create", "Open a league for sign-up (organisers)", create, slices.Concat(
		[]chat.Option{
			{Name: "name", About: "What it is called", Required: true},
			commands.WordOption("format", "How opponents are found (default: swiss)", season.Formats()...),
			likeOption,
			numberOption("rounds", "How many rounds (default: as the entry needs)"), cutOption,
			numberOption("days", "Days a round (default: enough for a game)"), minutesOption,
			playOption, commands.PaceOption, capOption, boardsOption,
		},
		commands.SetupOptions("that of the maps"),
		[]chat.Option{
			missionsOption, mapsOption,
			commands.WordOption("forces", "What may be fielded (default: priced, which is ready-made forces and those that Umpire prices)", forceKinds...),
			numberOption("points", "The most that a player's own force may cost. Needed with forces:any"),
			factionsOption, listsOption, tiebreakOption, valuesOption,
			{Name: "win", About: "Points for a win or a bye (default: 1)"},
			{Name: "draw", About: "Points for a draw (default: 0.5)"},
			{Name: "channel", About: "Where it runs (default: the /setup channel, or here)", Kind: chat.ChannelOption},
		},
	)...).Suggesting(func(c *commands.Call) ([]chat.Suggestion, error) { return suggestSetting(c, c.TypedSetup()) })
}

func create(c *commands.Call) (chat.Reply, error) {
	if err := c.Accounts.RequireOrganiser(c.Actor(), "create a league"); err != nil {
		return chat.Reply{}, err
	}
	proposed, err := typedLeague(c)
	if err == nil {
		err = c.MayPostIn(proposed.Channel)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	made, err := c.Leagues.Create(c.Req(), proposed)
	if err != nil {
		return chat.Reply{}, err
	}
	l := league{made}
	return chat.Say(
		chat.Join(chat.Bold(l.Name), chat.Plain(" is open for sign-up in "), show.ChannelLink(l.Channel), chat.Plain(".")),
		chat.Plainf("Size: %s. Forces: %s.", l.Setup.Size, l.Forces.Terms()),
		l.roundLengthAdvice(), l.checkInAdvice(),
		chat.Join(chat.Code("/league edit"), chat.Plain(" has more settings, and "), chat.Code("/organise desk"), chat.Plain(" shows what needs you.")),
		chat.Join(chat.Plain("When everyone is in, use "), chat.Code("/league start"), chat.Plain(". To bring a season in progress, first use "),
			chat.Code("/league import"), chat.Plain(".")),
	), nil
}

func (l league) checkInAdvice() chat.Text {
	if l.State.Minutes == 0 {
		return nil
	}
	return chat.Join(chat.Plain("On the day, open check-in with "), chat.Code("/league edit check-in:true"), chat.Plain("."))
}

func typedLeague(c *commands.Call) (leagues.Heading, error) {
	server, serverErr := c.Accounts.Server(c.Server)
	l, err := startingPoint(c)
	if err := cmp.Or(serverErr, err); err != nil {
		return l, err
	}
	typed := c.TypedSetup()
	if typed.Mission != "" && c.Option(missionsOption.Name) != "" {
		return l, commands.Refusef("Give mission for the same one in every round, or missions for one each, but not both.")
	}
	if typed.Mission != "" {
		l.Setup.Mission, l.Setup.MissionFile, l.Settings.Missions = typed.Mission, nil, nil
	}
	if c.Option(mapsOption.Name) != "" {
		l.Setup.Size = ""
	}
	l.Setup.Rules, l.Setup.Size = cmp.Or(typed.Rules, l.Setup.Rules), cmp.Or(typed.Size, l.Setup.Size)
	l.Channel = cmp.Or(app.ChannelID(c.Option("channel")), l.Channel, server.Channel, c.Home())
	return withSettings(c, l)
}

// startingPoint gives the settings of the league named by like, or else the usual ones.
func startingPoint(c *commands.Call) (leagues.Heading, error) {
	if c.Option(likeOption.Name) == "" {
		return leagues.Heading{Settings: season.Settings{Win: season.OnePoint, Draw: season.HalfPoint}}, nil
	}
	all, err := c.Leagues.List(c.Server)
	if err != nil {
		return leagues.Heading{}, err
	}
	id, err := leagueCalled(c.Option(likeOption.Name), all)
	if err != nil {
		return leagues.Heading{}, err
	}
	last, err := c.Leagues.Get(id)
	if err != nil {
		return leagues.Heading{}, err
	}
	return last.NextSeason(), nil
}

// roundLength gives it as a line of a league's terms.
func (l league) roundLength() string {
	if l.State.Minutes != 0 {
		return fmt.Sprint("Minutes a round: ", l.State.Minutes)
	}
	return fmt.Sprint("Days a round: ", int(l.RoundTime/clock.Day))
}

// roundLengthAdvice gives the length of a league's rounds, and says if that is too short for its pace.
func (l league) roundLengthAdvice() chat.Text {
	days, needed := int(l.RoundTime/clock.Day), leagues.DaysForGame(l.Pace)
	late := "wait for you to settle them or use /league extend"
	if l.State.Format == season.Campaign {
		late = "are settled as they stand"
	}
	switch {
	case l.State.Format == season.Ladder:
		return nil
	case l.State.Minutes != 0 || l.State.Venue == season.Tables:
	case days < needed:
		return chat.Plainf("⚠ Days a round: %d, which is too short. Play passes about %d times in a game, so at %s it can take %d days. "+
			"Games still going at the deadline %s. Leave days out to get rounds that fit.",
			days, leagues.HandOffsInGame, show.PaceWords(l.Pace), needed, late)
	case days == needed:
		return chat.Plainf("Days a round: %d, enough for about %d moves at %s. A round ends sooner when its last result is in.", days, leagues.HandOffsInGame, show.PaceWords(l.Pace))
	}
	return chat.Plain(l.roundLength() + ".")
}

// gameTitle says what a league's games are, as in "Jailbreak (edge, quick)".
func gameTitle(l leagues.Heading) string {
	switch missions := slices.Compact(slices.Sorted(slices.Values(l.Current().Missions))); len(missions) {
	case 0:
		return library.Title(l.Setup)
	case 1:
		return fmt.Sprintf("%s (%s, %s)", missions[0], l.Setup.Rules, l.Setup.Size)
	default:
		return fmt.Sprintf("%d missions (%s, %s)", len(missions), l.Setup.Rules, l.Setup.Size)
	}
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
		return chat.Join(chat.Bold(l.Name), chat.Plain(" · "+text.Dotted(leagues.FormatTitles[l.Current().Format], gameTitle(l))), where)
	})...), err
}
