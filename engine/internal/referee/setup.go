package referee

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/dice"
	"umpire/engine/internal/maps"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/internal/lists"
	"umpire/internal/names"
)

// randomMap is the name that asks for a table made from the dice.
const randomMap = "random"

// New starts a game.
func New(setup game.Setup, entropy game.Entropy) (Game, []game.Event, error) {
	if setup.Position != nil {
		return resume(setup, entropy)
	}
	g, err := layOut(setup, mapSeed(entropy))
	if err != nil {
		return Game{}, nil, err
	}
	return g.begin(setup, entropy)
}

// mapSeed takes a slice of the seed rather than dice, so that scripted dice are all the game's.
func mapSeed(entropy game.Entropy) uint64 { return binary.LittleEndian.Uint64(entropy.Seed[:]) }

// layOut makes a game with its map and its forces, in which no die has been rolled.
func layOut(setup game.Setup, seed uint64) (Game, error) {
	g, err := blank(setup)
	if err != nil {
		return Game{}, err
	}
	s := g.state
	if s.Size, err = pickSize(setup, g.ruleset.Forces); err != nil {
		return Game{}, err
	}
	if s.Table.Map, err = pickMap(setup, s.Size, seed); err != nil {
		return Game{}, err
	}
	g.laid, g.symmetric = len(s.Table.Terrain), maps.Symmetric(s.Table.Map)
	problems := []error{g.adviseTable(s.Mission.Lay(s), setup)}
	for i, side := range rules.Sides {
		seat := setup.Seats.Of(side)
		*s.GoSecond.Of(side) = seat.GoSecond
		force, err := g.pickForce(*seat, i)
		if err == nil {
			*g.forces.Of(side) = force.Name
			_, err = checkForce(s, side, force)
		}
		if err != nil && seat.Force != "" {
			problems = append(problems, fmt.Errorf("%s cannot be fielded: %w", names.Quote(seat.Force), err))
		} else if err != nil {
			problems = append(problems, fmt.Errorf("%s's force: %w", side, err))
		}
	}
	if err := errors.Join(problems...); err != nil {
		return Game{}, err
	}
	return g, g.checkEdges(setup)
}

// begin rolls off, in a game that has just been laid out and is not shared.
func (g Game) begin(setup game.Setup, entropy game.Entropy) (Game, []game.Event, error) {
	s := g.state
	p := &rules.Play{State: s, Dice: dice.NewRoller(entropy)}
	p.Announce(game.ActStartGame, game.Nobody, "%s on %s.", g.mission.Title, s.Table.Name)
	for _, line := range g.briefing().Lines() {
		p.Announce(game.ActBrief, game.Nobody, "%s", line)
	}
	if err := g.chooseEdge(p, setup, s.Ruleset.Begin(p)); err != nil {
		return Game{}, nil, err
	}
	g.settle(p)
	return g, p.Events, nil
}

// blank makes a game of a setup's rules, mission and values, with no table and no units.
func blank(setup game.Setup) (Game, error) {
	ruleset, rulesetErr := findRuleset(setup.Rules)
	mission, missionErr := missionOf(setup)
	if err := errors.Join(rulesetErr, missionErr); err != nil {
		return Game{}, err
	}
	return blankOn(ruleset, mission, setup)
}

// blankOn is blankOf on a setup's terms.
func blankOn(ruleset rules.RulesetDefinition, mission rules.MissionDefinition, terms game.Setup) (Game, error) {
	g, err := blankOf(ruleset, mission, terms.Values)
	tiebreak, tiebreakErr := findTiebreak(terms.Tiebreak)
	g.state.Tiebreak = tiebreak
	return g, errors.Join(err, tiebreakErr)
}

func blankOf(ruleset rules.RulesetDefinition, mission rules.MissionDefinition, values game.Values) (Game, error) {
	var rulesetErr, missionErr error
	s := &rules.State{}
	s.Ruleset, rulesetErr = ruleset.New(values)
	s.Mission, missionErr = mission.New(values)
	tuned := slices.Concat(ruleset.Settings.Changed(values), mission.Settings.Changed(values))
	return Game{&gameConfig{ruleset: ruleset, mission: mission, tuned: tuned}, s}, errors.Join(rulesetErr, missionErr)
}

// SizeOf gives the size that New would use. What New would refuse has no say in it.
func SizeOf(setup game.Setup) game.Size {
	ruleset, _ := findRuleset(setup.Rules)
	size, _ := pickSize(setup, ruleset.Forces)
	return cmp.Or(size, game.Quick)
}

// pickSize gives the one asked for, or else that of the map or ready-made force named.
func pickSize(setup game.Setup, forces []roster.Force) (game.Size, error) {
	size := setup.Size
	if entry, found := maps.Find(setup.Map); found && setup.MapFile == nil {
		size = cmp.Or(size, entry.Size)
	}
	if force, err := pick("force", setup.Seats.Red.Force, forces, forceName); err == nil && setup.Seats.Red.Force != "" && setup.Seats.Red.ForceFile == nil {
		size = cmp.Or(size, force.Size)
	}
	return pick("size", string(size), []game.Size{game.Quick, game.Standard}, func(s game.Size) string { return string(s) })
}

func pickMap(setup game.Setup, size game.Size, seed uint64) (game.Map, error) {
	if setup.MapFile != nil {
		return readMap(setup.MapFile)
	}
	if names.Same(setup.Map, randomMap) {
		return maps.Random(seed, size), nil
	}
	fitting := mapsOfSize(size)
	if setup.Map == "" {
		return fitting[seed%uint64(len(fitting))].Map, nil
	}
	entry, err := pick(string(size)+" map", setup.Map, fitting, func(e maps.Entry) string { return e.Name })
	return entry.Map, err
}

func mapsOfSize(size game.Size) []maps.Entry {
	return lists.Filter(maps.All(), func(e maps.Entry) bool { return e.Size == size })
}

func forceName(f roster.Force) string { return f.Name }

// pickForce gives a seat's force, or else the nth ready-made one of the game's size.
func (g Game) pickForce(seat game.Seat, nth int) (force roster.Force, err error) {
	if seat.ForceFile != nil {
		force, err = g.ownForce(seat)
		if err == nil && force.Rules.Text != "" && !names.Same(force.Rules.Text, string(g.ruleset.ID)) {
			err = force.Rules.Problemf("it is written for %s, and this game uses %s", force.Rules.Text, g.ruleset.ID)
		}
		return force, err
	}
	fitting := ofSize(g.ruleset.Forces, g.state.Size)
	if seat.Force == "" {
		return fitting[nth], nil
	}
	force, err = pick(fmt.Sprintf("%s %s force", g.state.Size, g.ruleset.ID), seat.Force, fitting, forceName)
	if faction := rules.FindFaction(builtInFactions(g.ruleset), seat.Force); err != nil && faction != nil {
		return fitting[slices.IndexFunc(fitting, func(f roster.Force) bool { return f.Faction.Text == faction.Name })], nil
	}
	return force, err
}

func ofSize(forces []roster.Force, size game.Size) []roster.Force {
	return lists.Filter(forces, func(f roster.Force) bool { return f.Size == size })
}

// ownForce reads a seat's file. That of a faction stands for its first ready-made force of the game's size.
func (g Game) ownForce(seat game.Seat) (roster.Force, error) {
	force, err := readForce(seat.ForceFile)
	if err == nil {
		force.List, err = ownFaction(seat.FactionFile, force)
		return force, err
	}
	if kind, _ := roster.Kind(seat.ForceFile); kind != game.FactionFile {
		return force, err
	}
	_, faction, err := readFaction(seat.ForceFile, game.ImportOptions{FallbackName: unnamedFaction})
	if err != nil {
		return force, err
	}
	if fitting := ofSize(faction.Forces, g.state.Size); len(fitting) > 0 {
		return fitting[0], nil
	}
	return force, fmt.Errorf("the faction has no ready-made force for a %s game; add one under forces", g.state.Size)
}
