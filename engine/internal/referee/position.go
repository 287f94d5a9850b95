package referee

import (
	"errors"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/mission/missionfile"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
)

// quickWidth is the widest table on which a position counts as a quick game.
const quickWidth = 48 * game.Inch

// resume starts a game from a position file.
func resume(setup game.Setup, entropy game.Entropy) (Game, []game.Event, error) {
	position, err := roster.ReadPosition(setup.Position)
	if err != nil {
		return Game{}, nil, err
	}
	ruleset, err := findRuleset(game.RulesetID(position.Rules.Text))
	if err != nil {
		return Game{}, nil, position.Rules.Problemf("%v", err)
	}
	mission, err := findMission(game.MissionID(position.Mission.Text))
	if err != nil {
		return Game{}, nil, position.Mission.Problemf("%v", err)
	}
	if position.MissionFile != nil {
		mission = missionfile.Definition(*position.MissionFile)
	}
	g, err := blankOn(ruleset, mission, setup)
	if err != nil {
		return Game{}, nil, err
	}
	s := g.state
	s.Table.Map, s.Turn, s.ToAct, s.Points, s.Size = position.Map, position.Turn, position.ToAct, position.Score, game.Standard
	g.laid = len(position.Map.Terrain)
	if s.Table.Width <= quickWidth {
		s.Size = game.Quick
	}
	if err := errors.Join(enlist(s, position.Units), s.Mission.Resume(s, position)); err != nil {
		return Game{}, nil, err
	}
	if err := s.Table.Check(); err != nil {
		return Game{}, nil, err
	}
	p := &rules.Play{State: s, Dice: dice.NewRoller(entropy)}
	p.Announce(game.ActStartGame, game.Nobody, "%s, from a position in turn %d.", g.mission.Title, s.Turn)
	if err := s.Ruleset.Resume(p, position); err != nil {
		return Game{}, nil, err
	}
	g.settle(p)
	return g, p.Events, nil
}

// Position writes the game as a position file, which holds no secrets.
func (g Game) Position() ([]byte, error) {
	s := g.state
	if s.Turn == 0 {
		return nil, rules.Refuse("whose-turn", "There is no position until both sides have deployed.")
	}
	position := roster.Position{
		Rules: roster.Word{Text: string(g.ruleset.ID)}, Mission: roster.Word{Text: string(g.mission.ID)},
		Map: s.Table.Map, Turn: s.Turn, ToAct: s.ToAct, First: game.Red, Score: s.Points, UnderWay: !s.Over(),
	}
	if !isBuiltIn(g.mission) {
		position.MissionFile = g.mission.File
	}
	if s.Over() {
		position.ToAct = game.Red
	}
	s.Ruleset.Describe(s, &position)
	s.Mission.Describe(s, &position)
	return roster.WritePosition(position), nil
}
