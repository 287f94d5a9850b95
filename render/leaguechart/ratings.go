// Package leaguechart turns leagues and careers into the plain data that render draws, for every front end.
package leaguechart

import (
	"fmt"

	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/internal/lists"
	"umpire/render"
)

// Ratings gives a chart for each ruleset in which a rating has had time to move.
func Ratings(c leagues.Career) (charts []render.Ratings) {
	for _, h := range c.Ratings {
		if len(h.After) < 2 {
			continue
		}
		charts = append(charts, render.Ratings{
			Title: c.Name, Subtitle: fmt.Sprint("Rating in ", h.Rules),
			From: h.After[0].Time, To: h.After[len(h.After)-1].Time,
			After: lists.Map(h.After, func(r season.DatedRating) int { return r.Rounded() }),
		})
	}
	return charts
}
