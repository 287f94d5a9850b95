package leagues

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"umpire/app"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/internal/names"
)

// ForceRule is what may be fielded in a league.
type ForceRule struct {
	Allowed AllowedForces `json:"allowed"`
	// Points limits a player's own force, unless it is 0.
	Points int `json:"points,omitempty"`
	// Factions are those that it takes. None means all that are built in.
	Factions []string `json:"factions,omitempty"`
}

// AllowedForces says which forces a league's players may bring.
type AllowedForces string

// The kinds of force.
const (
	ReadyMadeForces AllowedForces = "ready-made"
	PricedForces    AllowedForces = "priced"
	AnyForces       AllowedForces = "any"
)

func (rule ForceRule) check(setup game.Setup) error {
	dearest := 0
	for _, force := range library.ReadyMadeForces(setup) {
		dearest = max(dearest, cmp.Or(force.Worth, force.Points))
	}
	switch {
	case rule.Allowed == ReadyMadeForces && rule.Points != 0:
		return app.Invalid.Errorf("With ready-made forces only, the option points has nothing to limit. Leave it out.")
	case rule.Allowed == AnyForces && rule.Points == 0:
		return app.Invalid.Errorf("With forces:any, give the option points as a limit. The ready-made forces of this league cost up to %d.", dearest)
	case rule.Points != 0 && rule.Points < dearest:
		return app.Invalid.Errorf("Anyone may field a ready-made force, and those cost up to %d points. Set points to that or more.", dearest)
	}
	return nil
}

// Terms says what a league takes.
func (rule ForceRule) Terms() string {
	if len(rule.Factions) == 0 {
		return rule.kinds()
	}
	return rule.kinds() + "; of the factions, only " + names.Or(rule.Factions)
}

// brief gives the options that ask for the rule, but for its factions.
func (rule ForceRule) brief() string {
	if rule.Points == 0 {
		return string(rule.Allowed)
	}
	return fmt.Sprintf("%s, up to %d points", rule.Allowed, rule.Points)
}

// named gives the factions as an organiser would type them.
func (rule ForceRule) named() []string {
	if len(rule.Factions) == 0 {
		return []string{AllBuiltIn}
	}
	return rule.Factions
}

func (rule ForceRule) kinds() string {
	limit := ""
	if rule.Points != 0 {
		limit = fmt.Sprintf(", up to %d points", rule.Points)
	}
	switch rule.Allowed {
	case ReadyMadeForces:
		return "ready-made only"
	case AnyForces:
		return "ready-made, or your own at the points that it states" + limit
	default:
		return "ready-made, or your own if Umpire prices it from an army list" + limit
	}
}

// mayField holds a seat's force to the league's rule.
func mayField(l Heading, seat game.Seat) error {
	if seat.Force == "" {
		return nil
	}
	var why string
	switch cost, rule := library.CostOf(l.Setup, seat), l.Forces; {
	case !cost.Stated && !rule.Takes(cost.Faction):
		taken := "the built-in factions"
		if len(rule.Factions) > 0 {
			taken = names.Or(rule.Factions)
		}
		return app.Invalid.Errorf("%s cannot be fielded in %s, which does not take the faction %s. It takes only %s.", names.Quote(seat.Force), l.Name, cost.Faction, taken).
			With(app.AllowFaction, strings.Join(append(slices.Clone(rule.named()), cost.Faction), "; "))
	case library.IsReadyMade(seat):
		return nil
	case rule.Allowed == ReadyMadeForces:
		why = "it is not ready-made"
	case cost.Stated && rule.Allowed != AnyForces:
		why = "Umpire cannot work out its points"
	case cost.Points == 0:
		why = "it states no points"
	case rule.Points != 0 && cost.Counts() > rule.Points:
		why = "it costs " + cost.Words()
	default:
		return nil
	}
	return app.Invalid.Errorf("%s cannot be fielded in %s, because %s. The league's forces are %s.", names.Quote(seat.Force), l.Name, why, l.Forces.Terms())
}

func sameForce(x, y game.Seat) bool {
	return x.Force == y.Force && bytes.Equal(x.ForceFile, y.ForceFile) && bytes.Equal(x.FactionFile, y.FactionFile)
}

var edgeEvents = map[game.Edge]season.EventKind{game.SouthEdge: season.ChoseSouth, game.NorthEdge: season.ChoseNorth}

// equip gives a player the seat for their games to come, and logs what that changes.
func (t *leagueTx) equip(p season.Player, seat game.Seat) error {
	place := &t.Entrants[p-1]
	was := place.Seat
	place.Seat = seat
	if err := entrants.Put(t.tx, t.ID.Key()+records.Numbered(p), *place); err != nil {
		return err
	}
	if !sameForce(was, seat) {
		if err := t.enterForce(season.Fielded, p, seat); err != nil {
			return err
		}
	}
	if seat.Edge != was.Edge {
		if err := t.enter(season.Event{Kind: edgeEvents[seat.Edge], Player: p}, ""); err != nil {
			return err
		}
	}
	switch seat.GoSecond {
	case was.GoSecond:
		return nil
	case true:
		return t.enter(season.Event{Kind: season.ChoseSecond, Player: p}, "")
	default:
		return t.enter(season.Event{Kind: season.ChoseFirst, Player: p}, "")
	}
}

func (t *leagueTx) enterForce(kind season.EventKind, p season.Player, seat game.Seat) error {
	if err := t.enter(season.Event{Kind: kind, Player: p}, ""); err != nil {
		return err
	}
	_, err := notes.Edit(t.tx, t.ID.Key()+records.Numbered(len(t.State.Log)), func(note *Note) {
		note.Force, note.Cost = seat.Force, library.CostOf(t.Setup, seat)
	})
	return err
}
