package library

import (
	"umpire/app"
	"umpire/app/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/names"
	"umpire/store"
)

func missionTitles() []string {
	return lists.Map(engine.Catalogue().Missions, func(m game.MissionEntry) string { return m.Title })
}

// ResolveMission gives a setup the id of the built-in mission that it names, or else a copy of the server's own in place of the name.
func ResolveMission(tx store.Reader, server app.ServerID, setup game.Setup) (game.Setup, error) {
	name := string(setup.Mission)
	own, err := Of(app.Actor{Server: server}, game.MissionFile).find(tx, name)
	if own.File != nil {
		setup.Mission, setup.MissionFile = "", own.File
	}
	if err != nil || setup.Mission == "" {
		return setup, err
	}
	i, found := names.Find(name, missionTitles())
	if !found {
		return setup, app.NotFound.Errorf("There is no mission called %s.%s", names.Quote(name), names.DidYouMean(name, missionTitles())).
			With(app.SeeLibrary, string(game.MissionFile))
	}
	setup.Mission = engine.Catalogue().Missions[i].ID
	return setup, nil
}

// WithMission is ResolveMission, outside a transaction.
func (s *Service) WithMission(server app.ServerID, setup game.Setup) (game.Setup, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (game.Setup, error) { return ResolveMission(tx, server, setup) })
}

// Mission describes the stored or built-in one that a name means.
func (s *Service) Mission(server app.ServerID, name string) (game.Import, error) {
	switch setup, err := s.WithMission(server, game.Setup{Mission: game.MissionID(name)}); {
	case err != nil:
		return game.Import{}, err
	case setup.MissionFile != nil:
		return s.Describe(server, Item{Label: Label{Name: name}, File: setup.MissionFile})
	default:
		found, err := engine.BuiltInMission(setup.Mission, s.env.Values)
		return found, app.AsRefusal(err)
	}
}
