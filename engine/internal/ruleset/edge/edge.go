// Package edge is the ruleset that follows Maelstrom's Edge: alternating
// activations, suppression, and its factions.
package edge

import (
	"slices"

	"umpire/engine/game"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
	"umpire/engine/internal/tuning"
)

// Definition lists the ruleset.
func Definition() rules.RulesetDefinition {
	play, house := tuning.MustLoad("edge", valuesFile), tuning.MustLoad("edge", houseFile)
	setValues, setFigures := tuning.Setter[values](play), tuning.Setter[houseFigures](house)
	return rules.RulesetDefinition{
		ID: "edge", About: "Units take turns to act, and suppression wears them down. After Maelstrom's Edge.",
		Settings: tuning.Settings{Owner: "edge", All: slices.Concat(play.All, house.All)},
		Standing: standingOptions, ObjectivePoints: objectiveCap,
		Forces: readyMadeForces(),
		Factions: func(overrides game.Values) ([]*roster.Faction, error) {
			figures, err := setFigures(overrides)
			if err != nil {
				return nil, err
			}
			return builtIn(figures), nil
		},
		CheckFaction: checkFaction,
		ArmyList: func(f *roster.Faction, overrides game.Values) (game.ArmyList, error) {
			figures, err := setFigures(overrides)
			return armyList(f, figures), err
		},
		Terms: func(overrides game.Values) ([]game.Term, error) {
			figures, err := setFigures(overrides)
			if err != nil {
				return nil, err
			}
			return builtIn(figures).terms()
		},
		New: func(overrides game.Values) (rules.Ruleset, error) {
			v, err := setValues(overrides)
			if err != nil {
				return nil, err
			}
			figures, err := setFigures(overrides)
			return &ruleset{Values: &v, house: figures}, err
		},
	}
}

func readyMadeForces() (forces []roster.Force) {
	for _, f := range usualFactions() {
		for _, force := range f.Forces {
			// A game finds the faction by name, under its own house figures.
			force.List = nil
			forces = append(forces, force)
		}
	}
	return forces
}

// ruleset is one game's rules. Values and Sheets are fixed once play begins.
type ruleset struct {
	Values *values `json:"values"`
	Sheets sheets  `json:"sheets"`
	// These are needed only while forces are read. A side's held faction is the one whose list binds it.
	house   houseFigures
	builtIn catalogue
	held    game.PerSide[*roster.Faction]

	Conditions []condition        `json:"conditions"`
	Commanders []commander        `json:"commanders,omitempty"`
	Armies     game.PerSide[army] `json:"armies"`

	// Priority is the side that deploys first, and then the one that activates first.
	Priority game.Side `json:"priority"`
	// Activations is how many the side to act has left before play passes, and Begun that it has used one.
	Activations int  `json:"activations"`
	Begun       bool `json:"begun,omitempty"`
	// Holding is set while the other side keeps its last unit back.
	Holding bool `json:"holding,omitempty"`
}

// condition is what a unit has done and is doing. A joined character's mirrors its unit's.
type condition struct {
	Unit      game.UnitID `json:"unit"`
	Activated bool        `json:"activated,omitempty"`
	OnTheMove bool        `json:"on_the_move,omitempty"`
	DugIn     bool        `json:"dug_in,omitempty"`
	Defences  int         `json:"defences,omitempty"`
	Trapped   bool        `json:"trapped,omitempty"`
	// Withdrawn may arrive by Shadow Strike, and Declared must.
	Withdrawn bool `json:"withdrawn,omitempty"`
	Declared  bool `json:"declared,omitempty"`
}

// army is what a side has beyond its units.
type army struct {
	Pool         int  `json:"pool,omitempty"`
	ShadowStrike bool `json:"shadow-strike,omitempty"`
	NowYouSeeMe  bool `json:"now-you-see-me,omitempty"`
	NowYouDont   bool `json:"now-you-dont,omitempty"`
	// ObjectivePoints are the VPs that Now You See Me has given.
	ObjectivePoints int `json:"objective_points,omitempty"`
}

func (r *ruleset) Clone() rules.Ruleset {
	clone := *r
	clone.Conditions, clone.Commanders = slices.Clone(r.Conditions), slices.Clone(r.Commanders)
	return &clone
}

// battle is a play together with its own copy of the ruleset.
type battle struct {
	*rules.Play
	*ruleset
}

func during(p *rules.Play) battle { return battle{p, p.Ruleset.(*ruleset)} }

// reading gives a battle for asking questions of a state.
func reading(s *rules.State) battle { return during(&rules.Play{State: s}) }

func (r *ruleset) condition(id game.UnitID) *condition {
	i := 0
	for r.Conditions[i].Unit != id {
		i++
	}
	return &r.Conditions[i]
}

// mark changes the condition of a unit and of any character with it.
func (b battle) mark(id game.UnitID, change func(*condition)) {
	for _, u := range b.Table.Party(id) {
		change(b.condition(u.ID))
	}
}

func (r *ruleset) profile(ref table.Ref) *profile {
	s := r.Sheets[ref.Unit]
	return &s.Profiles[s.ProfileOf[ref.Index]]
}

func (*ruleset) Plan(s *rules.State, side game.Side, order game.Order) (rules.Plan, *game.Refusal) {
	b := during(&rules.Play{State: s, Quiet: s.Unread})
	switch {
	case order.Verb == game.Embark || order.Verb == game.Disembark:
		return rules.Plan{}, rules.Refuse("orders-and-options", "This ruleset has no vehicles.")
	case order.Verb == game.Vanish:
		return b.planVanish(side, order)
	case s.Turn == 0:
		return b.planDeployment(side, order)
	case order.Verb == game.Done:
		return b.planDone(side, order)
	case order.Verb == game.Hold:
		return b.planHold(side, order)
	default:
		return b.planActivation(side, order)
	}
}
