package leagues

import (
	"cmp"
	"encoding/binary"
	"errors"
	"slices"
	"time"

	"umpire/app"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/internal/lists"
	"umpire/internal/names"
	"umpire/store"
)

const maxLiveLeagues = 25

const (
	// HandOffsInGame is about how often play passes in a game.
	HandOffsInGame = 25
	// MostRoundDays bounds a round, and each extension of one.
	MostRoundDays = 90
	// leastUsualDays leaves people time to meet, however fast they then play.
	leastUsualDays = 7
)

// DaysForGame is how long a game takes if every move uses all its time. It is 0 where there is no clock.
func DaysForGame(pace app.Pace) int {
	return int((HandOffsInGame*pace.Limit() + clock.Day - time.Nanosecond) / clock.Day)
}

// usualRoundTime is long enough for a game at the pace, unless no game is played at one.
func (l Heading) usualRoundTime() time.Duration {
	if l.Settings.Venue == season.Tables {
		return leastUsualDays * clock.Day
	}
	return time.Duration(max(leastUsualDays, DaysForGame(l.Pace))) * clock.Day
}

// NextSeason gives what to Create for a league like this one. It has no name, and no dates.
func (l *League) NextSeason() Heading {
	next := l.Editable()
	next.Settings = l.State.NextSeason()
	next.Settings.CheckIn = false // It is opened on the day.
	return Heading{
		Settings: next.Settings, Setup: next.Setup, Values: next.Values, Pace: next.Pace, RoundTime: next.RoundTime, Forces: next.Forces, Channel: next.Channel,
	}
}

// Create opens a league for sign-up, and gives it with the defaults for what was left out.
func (s *Service) Create(req app.Request, proposed Heading) (made *League, err error) {
	if err := s.accounts.RequireOrganiser(req.Actor, "create a league"); err != nil {
		return nil, err
	}
	l, err := s.complete(req.Actor, proposed)
	if err != nil {
		return nil, err
	}
	err = s.env.Update(req, func(tx store.Tx) (err error) {
		t := &leagueTx{s: s, tx: tx, League: &League{Heading: l, missions: map[records.Key][]byte{}}}
		if t.ID, err = s.nextID(tx, req.Server, l.Name); err != nil {
			return err
		}
		if err := t.furnish(proposed.Setup.Mission != "" || proposed.Setup.MissionFile != nil); err != nil {
			return err
		}
		if err := errors.Join(notes.Put(tx, t.ID.Key()+records.Numbered(0), Note{By: req.Person}), s.redraw(tx, t.Heading)); err != nil {
			return err
		}
		if t.League, err = load(tx, t.ID); err != nil {
			return err
		}
		made = t.League
		return t.watchDates()
	})
	return made, err
}

func (s *Service) nextID(tx store.Tx, server app.ServerID, name string) (ID, error) {
	all, err := headings.All(tx, records.KeyOf(server))
	if err = cmp.Or(err, checkNameIsFree(all, name), s.env.Allowance.ServerHasRoom(tx, server)); err != nil {
		return ID{}, err
	}
	if len(Live(all)) >= maxLiveLeagues {
		return ID{}, app.Limit.Errorf("This server has %d leagues running, which is the limit. End one first.", maxLiveLeagues)
	}
	number, err := records.Next(tx, Counter(server))
	return ID{server, number}, err
}

func checkNameIsFree(others []Heading, name string) error {
	if NamesOf(others).Find(name) != season.Nobody {
		return app.Invalid.Errorf("This server already has a league called %s. Give this one another name.", names.Quote(name))
	}
	return nil
}

// complete checks a proposed league, and fills in its defaults.
func (s *Service) complete(actor app.Actor, l Heading) (_ Heading, err error) {
	seed := s.env.Secrets()
	if l.Settings.Minutes != 0 {
		l.Pace = cmp.Or(l.Pace, app.Live)
	}
	l.Name, l.Pace = season.Tidy(l.Name), s.env.Pace(l.Pace)
	l.Settings.Format, l.Settings.Seed = cmp.Or(l.Settings.Format, season.Swiss), binary.BigEndian.Uint64(seed[:])
	if err := cmp.Or(season.CheckName(l.Name), l.Settings.Check(), l.checkRoundTime()); err != nil {
		return l, err
	}
	l.RoundTime = cmp.Or(l.RoundTime, l.usualRoundTime())
	l.Setup.Rules, l.Setup.Values = library.Ruleset(l.Setup.Rules).ID, s.env.Values
	if l.Settings.Maps, err = s.library.MapNames(actor, l.Settings.Maps); err != nil {
		return l, err
	}
	if l.Setup, err = s.library.WithMission(actor.Server, l.Setup); err != nil {
		return l, err
	}
	if l.Setup.Size, err = leagueSize(l); err != nil {
		return l, err
	}
	l.Forces.Allowed = cmp.Or(l.Forces.Allowed, PricedForces)
	return l, l.Forces.check(l.Setup)
}

func (l Heading) checkRoundTime() error {
	switch {
	case l.RoundTime == 0:
		return nil
	case l.Settings.Format == season.Ladder:
		return app.Invalid.Errorf("A ladder has no rounds, so it has no use for days.")
	case l.Settings.Minutes != 0:
		return app.Invalid.Errorf("A round lasts for days or for minutes. Give one of them.")
	}
	return nil
}

// furnish gives a new league its copies of the server's files, and its house values.
func (t *leagueTx) furnish(missionChosen bool) (err error) {
	if t.Settings.Missions, err = t.copyMissions(t.Settings.Missions); err != nil {
		return err
	}
	if err := t.copyMaps(t.Settings.Maps); err != nil {
		return err
	}
	t.varyCampaign(&t.Settings, missionChosen)
	if err := t.setValues(t.Values, t.Settings); err != nil {
		return err
	}
	if err := t.checkScenarios(t.Settings); err != nil {
		return err
	}
	return app.Charge(t.tx, t.ID.Server, "", func() error { return copyFactions(t.tx, &t.Heading) })
}

func (t *leagueTx) setValues(asked game.Values, under season.Settings) (err error) {
	missions := slices.Compact(slices.Sorted(slices.Values(under.Missions)))
	setups := lists.Map(scenarios(season.Settings{Missions: missions}), t.setupFor)
	t.Values = asked
	t.Setup.Values, err = t.s.library.HouseValues(asked, setups...)
	return err
}

func leagueSize(l Heading) (game.Size, error) {
	maps := BuiltInMaps(l.Settings.Maps)
	for _, m := range maps {
		switch {
		case l.Setup.Size != "" && m.Size != l.Setup.Size:
			return "", app.Invalid.Errorf("%s is a %s map, but you gave size:%s. Change the size or the map.", m.Name, m.Size, l.Setup.Size)
		case m.Size != maps[0].Size:
			return "", app.Invalid.Errorf("%s is a %s map and %s is a %s one. A league has one size, so pick maps that share it.",
				maps[0].Name, maps[0].Size, m.Name, m.Size)
		}
	}
	if len(maps) > 0 {
		return maps[0].Size, nil
	}
	return cmp.Or(l.Setup.Size, game.Quick), nil
}
