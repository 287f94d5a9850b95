package leagues

import (
	"cmp"
	"errors"
	"slices"

	"umpire/app"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/app/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/names"
	"umpire/store"
)

// mostScenarios bounds the work of checking a campaign's missions against its maps. No league has more rounds.
const mostScenarios = 2 * season.MaxRounds

// MissionName gives the title of a scenario's mission.
func (l Heading) MissionName(s season.Scenario) string {
	if s.Mission != "" {
		return s.Mission
	}
	return engine.MissionTitle(l.Setup)
}

// setupFor gives a scenario's setup, but for its seats and any map file.
func (l *League) setupFor(s season.Scenario) game.Setup {
	setup := l.Setup
	setup.Map = cmp.Or(s.Map, setup.Map)
	if file, own := l.missions[l.ID.Key()+library.NameKey(s.Mission)]; own {
		setup.Mission, setup.MissionFile = "", file
	} else if id, builtIn := builtInMission(s.Mission); builtIn {
		setup.Mission, setup.MissionFile = id, nil
	}
	return setup
}

func builtInMission(title string) (game.MissionID, bool) {
	for _, m := range engine.Catalogue().Missions {
		if names.Same(m.Title, title) {
			return m.ID, true
		}
	}
	return "", false
}

func (l *League) fullSetup(tx store.Reader, s season.Scenario) (setup game.Setup, err error) {
	setup = l.setupFor(s)
	setup.MapFile, err = mapFiles.OrZero(tx, l.ID.Key()+library.NameKey(setup.Map))
	return setup, err
}

func readMissions(tx store.Reader, id ID) (files map[records.Key][]byte, err error) {
	files = map[records.Key][]byte{}
	for key := range missionFiles.Keys(tx, id.Key()) {
		if files[key], err = missionFiles.Get(tx, key); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// copyMissions spells out typed missions, and gives the league its own copies of the server's.
func (t *leagueTx) copyMissions(typed []string) (titles []string, err error) {
	if len(typed) > season.MaxRounds {
		return nil, app.Limit.Errorf("That is %d missions, and the limit is %d.", len(typed), season.MaxRounds)
	}
	for _, name := range typed {
		setup, err := library.ResolveMission(t.tx, t.ID.Server, game.Setup{Mission: game.MissionID(name)})
		if file, kept := t.missions[t.ID.Key()+library.NameKey(name)]; kept && app.IsRefusal(err) {
			setup, err = game.Setup{MissionFile: file}, nil
		}
		if err != nil {
			return nil, err
		}
		title := engine.MissionTitle(setup)
		if titles = append(titles, title); setup.MissionFile == nil {
			continue
		}
		key := t.ID.Key() + library.NameKey(title)
		t.missions[key] = setup.MissionFile
		if err := app.Charge(t.tx, t.ID.Server, "", func() error { return missionFiles.Put(t.tx, key, setup.MissionFile) }); err != nil {
			return nil, err
		}
	}
	return titles, nil
}

// copyMaps gives a league its own copies, so that deleting a map cannot spoil a later round.
func (t *leagueTx) copyMaps(maps []string) error {
	if len(maps) > season.MaxRounds {
		return app.Limit.Errorf("That is %d maps, and the limit is %d.", len(maps), season.MaxRounds)
	}
	return app.Charge(t.tx, t.ID.Server, "", func() error {
		for _, name := range maps {
			setup, err := library.ResolveMap(t.tx, t.ID.Server, game.Setup{Map: name})
			if setup.MapFile != nil {
				err = mapFiles.Put(t.tx, t.ID.Key()+library.NameKey(name), setup.MapFile)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// scenarios lists the pairs of a mission and a map that some settings come to. A territory may have any pair.
func scenarios(s season.Settings) (all []season.Scenario) {
	missions, maps := max(len(s.Missions), 1), max(len(s.Maps), 1)
	for turn := range min(missions*maps, mostScenarios) {
		scenario := s.Scenario(turn + 1)
		if s.Format == season.Campaign {
			scenario.Map = s.Scenario(turn/missions + 1).Map
		}
		if !slices.Contains(all, scenario) {
			all = append(all, scenario)
		}
	}
	return all
}

// HouseTerms says, a sentence for each, how the league's games depart from the usual rules.
func (l *League) HouseTerms() (all []string) {
	for _, scenario := range scenarios(season.Settings{Missions: l.State.Missions}) {
		all = append(all, lists.Filter(library.TermsOf(l.setupFor(scenario)), func(line string) bool { return !slices.Contains(all, line) })...)
	}
	return all
}

// checkScenarios makes sure that every round's game is one that can be set up.
func (t *leagueTx) checkScenarios(s season.Settings) error {
	if pairs := len(s.Missions) * len(s.Maps); s.Format == season.Campaign && pairs > mostScenarios {
		return app.Limit.Errorf("Those missions and maps make %d pairs, and a campaign takes %d. Name fewer.", pairs, mostScenarios)
	}
	for _, scenario := range scenarios(s) {
		setup, err := t.fullSetup(t.tx, scenario)
		if err == nil {
			err = app.AsRefusal(engine.CheckSetup(setup))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// varyCampaign gives a campaign that names no maps, or no missions, all the built-in ones that suit it.
func (t *leagueTx) varyCampaign(s *season.Settings, missionChosen bool) {
	if s.Format != season.Campaign {
		return
	}
	if len(s.Maps) == 0 {
		sized := lists.Filter(engine.Catalogue().Maps, func(m game.MapEntry) bool { return m.Size == t.Setup.Size })
		s.Maps = lists.Map(sized, func(m game.MapEntry) string { return m.Name })
	}
	if len(s.Missions) > 0 || missionChosen {
		return
	}
	for _, m := range engine.Catalogue().Missions {
		scoring, err := engine.ScoringOf(t.setupFor(season.Scenario{Mission: m.Title}))
		if err == nil && scoring.Together() > 0 && t.checkScenarios(season.Settings{Missions: []string{m.Title}, Maps: s.Maps}) == nil {
			s.Missions = append(s.Missions, m.Title)
		}
	}
}

// BuiltInMaps picks out the maps that have a size. A server's own map, or a random one, suits either.
func BuiltInMaps(maps []string) (sized []game.MapEntry) {
	for _, name := range maps {
		sized = append(sized, lists.Filter(engine.Catalogue().Maps, func(m game.MapEntry) bool { return m.Name == name })...)
	}
	return sized
}

// HasUnevenMap reports whether any of a league's maps gives a choice of edge.
func (s *Service) HasUnevenMap(id ID) (bool, error) {
	files, err := records.Read(s.env.Store, func(tx store.Reader) ([][]byte, error) { return mapFiles.All(tx, id.Key()) })
	return slices.ContainsFunc(files, func(file []byte) bool {
		_, uneven := engine.UnevenMap(game.Setup{MapFile: file})
		return uneven
	}), err
}

// rewordCopies changes the text of a league's maps or missions, and the names that they are kept under.
func rewordCopies(r *records.Rewording, files records.Table[[]byte], id ID, named []string) (err error) {
	for _, name := range slices.Compact(slices.Sorted(slices.Values(named))) {
		key := id.Key() + library.NameKey(name)
		file, found, failure := files.Find(r.Tx, key)
		if err = errors.Join(err, failure); found {
			err = errors.Join(err, files.Delete(r.Tx, key), files.Put(r.Tx, id.Key()+library.NameKey(r.Change(name)), r.File(file)))
		}
	}
	return err
}

// everNamed lists the missions and maps that a league has had at any time.
func (l *League) everNamed() (missions, maps []string) {
	missions, maps = slices.Clone(l.Settings.Missions), slices.Concat(l.Settings.Maps, l.Maps, []string{l.Setup.Map})
	for _, e := range l.State.Log {
		if e.Settings != nil {
			missions, maps = append(missions, e.Settings.Missions...), append(maps, e.Settings.Maps...)
		}
	}
	return missions, maps
}
