package referee

import (
	"errors"
	"fmt"

	"github.com/goccy/go-json"

	"umpire/engine/game"
	"umpire/engine/internal/mission/missionfile"
	"umpire/engine/internal/roster"
	"umpire/engine/internal/rules"
	"umpire/engine/internal/table"
)

// format is the version of a saved game. Raise it, and migrate in Open, when a stored field changes meaning.
const format = 1

// edition counts the corrections to the rules that a stored turn has to be brought into line with.
const edition = 1

type saved struct {
	Format  int            `json:"format"`
	Edition int            `json:"edition,omitempty"`
	Rules   game.RulesetID `json:"rules"`
	Mission game.MissionID `json:"mission,omitempty"`
	// MissionFile is the game's own copy of its mission. Without one, Mission names one that is built in.
	MissionFile *roster.Mission      `json:"mission_file,omitempty"`
	Forces      game.PerSide[string] `json:"forces"`
	Tuned       []game.Tunable       `json:"tuned,omitempty"`
	State       *rules.State         `json:"state"`
	// Laid counts the pieces of terrain that the game began with. Bare leaves those and the picture out of State.
	Laid int  `json:"laid,omitempty"`
	Bare bool `json:"bare,omitempty"`

	RulesetState json.RawMessage `json:"ruleset_state"`
	MissionState json.RawMessage `json:"mission_state"`
}

// Save gives the whole game, secrets included.
func (g Game) Save() ([]byte, error) { return g.save(g.state, false) }

// SaveBare is Save without the map that the game began with.
func (g Game) SaveBare() ([]byte, error) {
	bare := *g.state
	bare.Table = table.Table{Map: g.state.Table.Map, Units: g.state.Table.Units}
	bare.Table.Terrain, bare.Table.Picture = bare.Table.Terrain[g.laid:], nil
	return g.save(&bare, true)
}

func (g Game) save(state *rules.State, bare bool) ([]byte, error) {
	ruleset, rulesetErr := json.Marshal(g.state.Ruleset)
	mission, missionErr := json.Marshal(g.state.Mission)
	if err := errors.Join(rulesetErr, missionErr); err != nil {
		return nil, err
	}
	id := g.mission.ID
	if g.mission.File != nil {
		// It is made from the file's name, which may have to be reworded.
		id = ""
	}
	return json.Marshal(saved{format, edition, g.ruleset.ID, id, g.mission.File, g.forces, g.tuned, state, g.laid, bare, ruleset, mission})
}

// Open reads what Save wrote.
func Open(data []byte) (Game, error) { return Game{}.Reopen(data) }

// Reopen reads what Save or SaveBare wrote at any moment of this same game.
func (g Game) Reopen(data []byte) (Game, error) {
	var file saved
	if err := json.Unmarshal(data, &file); err != nil {
		return Game{}, fmt.Errorf("reading a saved game: %w", err)
	}
	if file.Format != format || file.State == nil {
		return Game{}, fmt.Errorf("the saved game has format %d, and this Umpire reads format %d", file.Format, format)
	}
	if file.Bare {
		if g.state == nil || g.laid != file.Laid {
			return Game{}, errors.New("the saved game lacks its map")
		}
		file.State.Table.Furnish(&g.state.Table, g.laid)
	}
	g, err := file.blank()
	if err != nil {
		return Game{}, err
	}
	file.State.Ruleset, file.State.Mission = g.state.Ruleset, g.state.Mission
	g.state, g.forces, g.tuned, g.laid = file.State, file.Forces, file.Tuned, file.Laid
	if err := errors.Join(json.Unmarshal(file.RulesetState, g.state.Ruleset), json.Unmarshal(file.MissionState, g.state.Mission)); err != nil {
		return Game{}, fmt.Errorf("reading a saved game: %w", err)
	}
	// A position names no forces.
	if ruleset, amends := g.state.Ruleset.(rules.Amender); amends && g.forces != (game.PerSide[string]{}) {
		ruleset.Amend(g.state)
	}
	if ruleset, updates := g.state.Ruleset.(rules.Updater); updates && file.Edition < edition {
		ruleset.Update(&rules.Play{State: g.state})
	}
	return g, nil
}

func (file saved) blank() (Game, error) {
	if file.MissionFile == nil {
		return blank(game.Setup{Rules: file.Rules, Mission: file.Mission})
	}
	ruleset, err := findRuleset(file.Rules)
	if err != nil {
		return Game{}, err
	}
	return blankOf(ruleset, missionfile.Definition(*file.MissionFile), nil)
}
