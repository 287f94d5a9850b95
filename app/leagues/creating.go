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
	"umpire/engine"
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

// Create opens a league for sign-up, and gives it with the defaults for what was left out.
func (s *Service) Create(req app.Request, l Heading) (_ Heading, err error) {
	if err := s.accounts.RequireOrganiser(req.Actor, "create a league"); err != nil {
		return l, err
	}
	if l, err = s.complete(req.Actor, l); err != nil {
		return l, err
	}
	typed := l.Forces.Factions
	err = s.env.Update(req, func(tx store.Tx) error {
		l.Forces.Factions = typed
		all, err := headings.All(tx, records.KeyOf(req.Server))
		switch {
		case err != nil:
			return err
		case NamesOf(all).Find(l.Name) != season.Nobody:
			return app.Invalid.Errorf("This server already has a league called %s. Give this one another name.", names.Quote(l.Name))
		case len(Live(all)) >= maxLiveLeagues:
			return app.Limit.Errorf("This server has %d leagues running, which is the limit. End one first.", maxLiveLeagues)
		}
		if err := s.env.Allowance.ServerHasRoom(tx, req.Server); err != nil {
			return err
		}
		number, err := records.Next(tx, Counter(req.Server))
		if l.ID = (ID{req.Server, number}); err != nil {
			return err
		}
		if err := app.Charge(tx, req.Server, "", func() error { return cmp.Or(copyMaps(tx, l), copyFactions(tx, &l)) }); err != nil {
			return err
		}
		return errors.Join(notes.Put(tx, l.ID.Key()+records.Numbered(0), Note{By: req.Person}), s.redraw(tx, l))
	})
	return l, err
}

// complete checks a proposed league, and fills in its defaults.
func (s *Service) complete(actor app.Actor, l Heading) (_ Heading, err error) {
	seed := s.env.Secrets()
	l.Name, l.Pace = season.Tidy(l.Name), s.env.Pace(l.Pace)
	l.Settings.Format, l.Settings.Seed = cmp.Or(l.Settings.Format, season.Swiss), binary.BigEndian.Uint64(seed[:])
	if err := cmp.Or(season.CheckName(l.Name), l.Settings.Check()); err != nil {
		return l, err
	}
	if l.Settings.Format == season.Ladder && l.RoundTime != 0 {
		return l, app.Invalid.Errorf("A ladder has no rounds, so it has no use for days.")
	}
	l.RoundTime = cmp.Or(l.RoundTime, time.Duration(max(leastUsualDays, DaysForGame(l.Pace)))*clock.Day)
	l.Setup.Rules, l.Setup.Values = library.Ruleset(l.Setup.Rules).ID, s.env.Values
	if len(l.Maps) > season.MaxRounds {
		return l, app.Limit.Errorf("That is %d maps, and the limit is %d.", len(l.Maps), season.MaxRounds)
	}
	if l.Maps, err = s.library.MapNames(actor, l.Maps); err != nil {
		return l, err
	}
	if l.Setup, err = s.library.WithMission(actor.Server, l.Setup); err != nil {
		return l, err
	}
	if l.Setup.Size, err = leagueSize(l); err != nil {
		return l, err
	}
	l.Forces.Allowed = cmp.Or(l.Forces.Allowed, PricedForces)
	err = l.Forces.check(l.Setup)
	// Every round's game must be one that can be set up.
	round := l.Setup
	for _, round.Map = range append(slices.Clone(l.Maps), "") {
		if err == nil {
			_, err = s.library.Startable(actor, round)
		}
	}
	return l, err
}

// BuiltInMaps picks out the maps that have a size. A server's own map, or a random one, suits either.
func BuiltInMaps(maps []string) (sized []game.MapEntry) {
	for _, name := range maps {
		sized = append(sized, lists.Filter(engine.Catalogue().Maps, func(m game.MapEntry) bool { return m.Name == name })...)
	}
	return sized
}

func leagueSize(l Heading) (game.Size, error) {
	maps := BuiltInMaps(l.Maps)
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

// copyMaps gives a league its own copies, so that deleting a map cannot spoil a later round.
func copyMaps(tx store.Tx, l Heading) error {
	for _, name := range l.Maps {
		setup, err := library.ResolveMap(tx, l.ID.Server, game.Setup{Map: name})
		if setup.MapFile != nil {
			err = mapFiles.Put(tx, l.ID.Key()+library.NameKey(name), setup.MapFile)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// HasUnevenMap reports whether any of a league's maps gives a choice of edge.
func (s *Service) HasUnevenMap(id ID) (bool, error) {
	files, err := records.Read(s.env.Store, func(tx store.Reader) ([][]byte, error) { return mapFiles.All(tx, id.Key()) })
	return slices.ContainsFunc(files, func(file []byte) bool {
		_, uneven := engine.UnevenMap(game.Setup{MapFile: file})
		return uneven
	}), err
}
