package commands

import (
	"cmp"
	"fmt"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/store"
)

const mostForcePoints = 99_999

var leagueForceOptions = []chat.Option{
	wordOption("forces", "What may be fielded (default: priced, which is ready-made forces and those that Umpire prices)",
		records.ReadyMadeForces, records.PricedForces, records.AnyForces),
	{Name: "points", About: "The most that a player's own force may cost. Needed with forces:any", Kind: chat.NumberOption},
}

// forceRule reads which forces a new league takes.
func (c *call) forceRule(setup game.Setup) (rule records.ForceRule, err error) {
	rule.Allowed = cmp.Or(records.AllowedForces(c.option("forces")), records.PricedForces)
	if rule.Points, err = c.wholeNumber("points", 0, mostForcePoints); err != nil {
		return rule, err
	}
	dearest := 0
	for _, force := range readyMadeForces(setup) {
		dearest = max(dearest, force.Points)
	}
	switch {
	case rule.Allowed == records.ReadyMadeForces && rule.Points != 0:
		err = refusef("With ready-made forces only, the option points has nothing to limit. Leave it out.")
	case rule.Allowed == records.AnyForces && rule.Points == 0:
		err = refusef("With forces:any, give the option points as a limit. The ready-made forces of this league cost up to %d.", dearest)
	case rule.Points != 0 && rule.Points < dearest:
		err = refusef("Anyone may field a ready-made force, and those cost up to %d points. Set points to that or more.", dearest)
	}
	return rule, err
}

// forceTerms says what a league takes.
func forceTerms(rule records.ForceRule) string {
	limit := ""
	if rule.Points != 0 {
		limit = fmt.Sprintf(", up to %d points", rule.Points)
	}
	switch rule.Allowed {
	case records.ReadyMadeForces:
		return "ready-made only"
	case records.AnyForces:
		return "ready-made, or your own at the points that it states" + limit
	default:
		return "ready-made, or your own if Umpire prices it from an army list" + limit
	}
}

// mayField holds a seat's force to the league's rule.
func mayField(l records.League, seat game.Seat) error {
	if seat.ForceFile == nil {
		return nil
	}
	var why string
	switch cost, rule := costOf(l.Setup, seat), l.Forces; {
	case rule.Allowed == records.ReadyMadeForces:
		why = "it is not ready-made"
	case cost.Stated && rule.Allowed != records.AnyForces:
		why = "Umpire cannot work out its points"
	case cost.Points == 0:
		why = "it states no points"
	case rule.Points != 0 && cost.Points > rule.Points:
		why = "it costs " + pointsOf(cost.Points)
	default:
		return nil
	}
	return refusef("%s cannot be fielded in %s, because %s. The league's forces are %s.", names.Quote(seat.Force), l.Name, why, forceTerms(l.Forces))
}

// mayFieldIn holds a seat's force to the rule of the game's league, if it has one.
func (s *Service) mayFieldIn(id records.GameID, seat game.Seat) error {
	return s.Store.View(func(tx *store.Tx) error {
		f, inLeague, err := records.Fixtures.Find(tx, id.Key())
		if !inLeague {
			return err
		}
		l, err := records.Leagues.Get(tx, f.League.Key())
		if err != nil {
			return err
		}
		return mayField(l, seat)
	})
}
