package terminal

import "umpire/engine/game"

// view is a game.View for scripts, in inches. Its JSON is a contract.
type view struct {
	Turn      int         `json:"turn"`
	Phase     game.Phase  `json:"phase"`
	ToAct     game.Side   `json:"to_act"`
	Over      bool        `json:"over"`
	Winner    game.Winner `json:"winner"`
	Score     game.Score  `json:"score"`
	Units     []unit      `json:"units"`
	Prisoners []objective `json:"prisoners"`
	Markers   []objective `json:"markers,omitempty"`
}

type unit struct {
	ID          game.UnitID `json:"id"`
	Side        game.Side   `json:"side"`
	Name        string      `json:"name"`
	Where       game.Where  `json:"where"`
	Suppression int         `json:"suppression"`
	Acted       bool        `json:"acted"`
	// Undeployed marks a unit whose Where is reserve only because it has yet to be set up.
	Undeployed bool `json:"undeployed,omitempty"`
	// Models is empty for a unit that is not on the table. Survivors counts them wherever it is.
	Models    []inches `json:"models"`
	Survivors int      `json:"survivors"`
}

type objective struct {
	ID      game.ObjectiveID `json:"id"`
	Side    game.Side        `json:"side,omitempty"`
	At      inches           `json:"at"`
	State   game.Control     `json:"state"`
	Holder  game.Side        `json:"holder,omitempty"`
	Rescued bool             `json:"rescued"`
}

type inches [2]float64

func inchesOf(p game.Point) inches { return inches{p.X.Inches(), p.Y.Inches()} }

func viewOf(v game.View) *view {
	out := &view{
		Turn: v.Turn, Phase: v.Phase, ToAct: v.ToAct, Over: v.Over, Winner: v.Winner, Score: v.Score,
		Units: []unit{}, Prisoners: []objective{},
	}
	for _, u := range v.Units {
		models := []inches{}
		if u.Where == game.OnTable {
			for _, model := range u.Models {
				models = append(models, inchesOf(model.At))
			}
		}
		undeployed := u.Where == game.Undeployed
		if undeployed {
			u.Where = game.InReserve
		}
		out.Units = append(out.Units, unit{
			ID: u.ID, Side: u.Side, Name: u.Name, Where: u.Where, Suppression: u.Suppression, Acted: u.Acted,
			Models: models, Survivors: len(u.Models), Undeployed: undeployed,
		})
	}
	for _, o := range v.Objectives {
		list := &out.Prisoners
		if o.Owner == game.Nobody {
			list = &out.Markers
		}
		*list = append(*list, objective{ID: o.ID, Side: o.Owner, At: inchesOf(o.At), State: o.State, Holder: o.Holder, Rescued: o.Rescued})
	}
	return out
}
