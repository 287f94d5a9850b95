package commands

import (
	"cmp"
	"encoding/binary"
	"slices"
	"time"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/internal/names"
	"umpire/store"
)

const maxLiveLeagues = 25

func leagueCreateCommand() command {
	shared := filter(gameNewCommand().Options, func(o chat.Option) bool {
		return slices.Contains([]chat.OptionName{"rules", "mission", "size", "pace"}, o.Name)
	})
	shared[slices.IndexFunc(shared, func(o chat.Option) bool { return o.Name == "size" })] = sizeOption("that of the maps")
	return command{
		Command: chat.Command{Name: "league create", About: "Open a league for sign-up (organisers)", Options: slices.Concat(
			[]chat.Option{
				{Name: "name", About: "What it is called", Required: true},
				wordOption("format", "How opponents are found (default: swiss)", league.Swiss, league.RoundRobin, league.Ladder),
			},
			shared,
			leagueForceOptions,
			[]chat.Option{
				suggestedOption("maps", "Maps to use in turn, with ; between (default: the dice pick)"),
				{Name: "rounds", About: "How many rounds (default: as many as the entry needs)", Kind: chat.NumberOption},
				{Name: "days", About: "Days for each round (default: enough for a game at the pace, such as 50 at 2d)", Kind: chat.NumberOption},
				{Name: "win", About: "Points for a win or a bye (default: 1)"},
				{Name: "draw", About: "Points for a draw (default: 0.5)"},
				{Name: "channel", About: "Where it runs (default: the /setup channel, or else here)", Kind: chat.ChannelOption},
			},
		)},
		run:     leagueCreate,
		suggest: suggestMapList,
	}
}

func leagueCreate(c *call) (chat.Reply, error) {
	if err := c.requireOrganiser("create a league"); err != nil {
		return chat.Reply{}, err
	}
	l, err := c.proposedLeague()
	if err != nil {
		return chat.Reply{}, err
	}
	server, err := c.server(c.Server)
	if err != nil {
		return chat.Reply{}, err
	}
	l.Channel = cmp.Or(chat.ChannelID(c.option("channel")), server.Channel, c.home())
	if err := c.mayPostIn(l.Channel); err != nil {
		return chat.Reply{}, err
	}
	err = c.update(c.receipt(), func(tx *store.Tx) error { return c.storeLeague(tx, l) })
	return say(
		chat.Join(chat.Bold(l.Name), chat.Plain(" is open for sign-up in "), channelLink(l.Channel), chat.Plain(".")),
		chat.Plainf("Size: %s. Forces: %s.", l.Setup.Size, forceTerms(l.Forces)),
		roundLengthAdvice(l),
		chat.Join(chat.Plain("When everyone is in, use "), chat.Code("/league start"), chat.Plain(". To bring a season in progress, first use "),
			chat.Code("/league import"), chat.Plain(".")),
	), err
}

func (c *call) proposedLeague() (l records.League, err error) {
	l.Name = league.Tidy(c.option("name"))
	if err := league.CheckName(l.Name); err != nil {
		return l, err
	}
	if l.Settings, err = c.leagueSettings(); err != nil {
		return l, err
	}
	if l.Settings.Format == league.Ladder && c.option("days") != "" {
		return l, refusef("A ladder has no rounds, so it has no use for days.")
	}
	days, err := c.wholeNumber("days", usualRoundDays(c.pace()), mostRoundDays)
	if err != nil {
		return l, err
	}
	l.RoundTime, l.Pace = time.Duration(days)*records.Day, c.pace()
	l.Setup = c.typedSetup()
	l.Setup.Rules, l.Setup.Values = rulesetEntry(l.Setup.Rules).ID, c.Values
	if l.Maps, err = c.leagueMaps(c.option("maps")); err != nil {
		return l, err
	}
	if l.Setup.Size, err = leagueSize(l); err != nil {
		return l, err
	}
	if l.Forces, err = c.forceRule(l.Setup); err != nil {
		return l, err
	}
	return l, c.checkRounds(l)
}

func (c *call) leagueSettings() (s league.Settings, err error) {
	seed := c.Secrets()
	s.Format, s.Seed = cmp.Or(league.Format(c.option("format")), league.Swiss), binary.BigEndian.Uint64(seed[:])
	if s.Rounds, err = c.wholeNumber("rounds", 0, league.MaxRounds); err != nil {
		return s, err
	}
	if s.Win, err = league.ParsePoints(cmp.Or(c.option("win"), league.OnePoint.String())); err != nil {
		return s, err
	}
	if s.Draw, err = league.ParsePoints(cmp.Or(c.option("draw"), league.HalfPoint.String())); err != nil {
		return s, err
	}
	return s, s.Check()
}

func (c *call) storeLeague(tx *store.Tx, l records.League) error {
	all, err := records.Leagues.All(tx, records.KeyOf(c.Server))
	switch {
	case err != nil:
		return err
	case leagueNames(all).Find(l.Name) != league.Nobody:
		return refusef("This server already has a league called %s. Give this one another name.", names.Quote(l.Name))
	case len(liveLeagues(all)) >= maxLiveLeagues:
		return refusef("This server has %d leagues running, which is the limit. End one first.", maxLiveLeagues)
	}
	if err := c.serverHasRoom(tx, c.Server); err != nil {
		return err
	}
	if l.ID, err = records.NewLeagueID(tx, c.Server); err != nil {
		return err
	}
	if err := charged(tx, c.Server, "", func() error { return copyLeagueMaps(tx, l) }); err != nil {
		return err
	}
	if err := records.Leagues.Put(tx, l.ID.Key(), l); err != nil {
		return err
	}
	return c.amend(tx, l.ID, personOf(c.From), func(a *amendment) error {
		return records.LeagueNotes.Put(tx, l.ID.Key()+records.Numbered(0), records.LeagueNote{By: a.by})
	})
}

func leagueListCommand() command {
	return command{
		Command: chat.Command{Name: "league list", About: "List this server's leagues"},
		run: func(c *call) (chat.Reply, error) {
			all, err := c.leagues()
			if len(all) == 0 {
				return say(chat.Plain("This server has no league yet. An organiser can make one with /league create.")), err
			}
			var lines []chat.Text
			for _, l := range all {
				where := chat.Join(chat.Plain(" · in "), channelLink(l.Channel))
				if l.Over {
					where = chat.Plain(" · finished")
				}
				lines = append(lines, chat.Join(chat.Bold(l.Name), chat.Plain(" · "+dotted(formatTitles[l.Settings.Format], setupTitle(l.Setup))), where))
			}
			return say(lines...), err
		},
	}
}
