package web

import (
	"cmp"

	"umpire/app"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/internal/lists"
	"umpire/web/internal/wire"
)

// latestMeetings is how many results a player's page lists.
const latestMeetings = 20

func (c call) player(who app.Person) wire.Player {
	return wire.Player{Name: leagues.NameOf(who), ID: who.ID, You: who.ID == c.ID}
}

func (c call) title(t leagues.Title) wire.Title {
	return wire.Title{League: leagueLine(t.League), Finished: t.Finished, Players: t.Players, Teams: t.Teams, Champions: lists.Map(t.Champions, c.player)}
}

func (b *Board) champions(c call, _ none) (wire.Honours, error) {
	h, err := b.app.Leagues.Champions(c.Server, c.number())
	return wire.Honours{Page: h.Page, Pages: h.Pages, Titles: lists.Map(h.Titles, c.title)}, err
}

func (b *Board) career(c call, _ none) (wire.Career, error) {
	career, err := b.app.Leagues.Career(c.Actor, app.UserID(c.PathValue("user")))
	if career.ID == c.ID {
		career.Name = cmp.Or(c.Name, career.Name)
	}
	if err != nil || career.Name == "" {
		return wire.Career{}, cmp.Or[error](err, app.NotFound.Errorf("Nobody of that id has played on this server."))
	}
	byFaction := func(t leagues.FactionTally) wire.FactionTally {
		return wire.FactionTally{Faction: t.Faction, Tally: wire.Tally(t.Tally)}
	}
	return wire.Career{
		Player: c.player(career.Person), People: wire.Tally(career.People), Computer: wire.Tally(career.Computer),
		Ratings: lists.Map(career.Ratings, ratingHistory), With: lists.Map(career.With, byFaction), Against: lists.Map(career.Against, byFaction),
		Finishes: lists.Map(career.Finishes, func(f leagues.Finish) wire.Finish {
			return wire.Finish{League: leagueLine(f.League), Rank: f.Rank, Of: f.Of, Champion: f.Champion, Dropped: f.Dropped}
		}),
		Rivals: lists.Map(career.Rivals, func(r leagues.Rival) wire.Rival {
			return wire.Rival{Player: c.player(r.Person), Tally: wire.Tally(r.Tally)}
		}),
		Latest: lists.Map(career.Meetings[:min(len(career.Meetings), latestMeetings)], func(m leagues.Meeting) wire.Meeting {
			return wire.Meeting{At: m.At, League: m.League, Opponent: c.player(m.Opponent), Outcome: m.Outcome, Scored: m.Scored, Conceded: m.Conceded, Forfeit: m.Forfeit}
		}),
	}, nil
}

func ratingHistory(h leagues.RatingHistory) wire.RatingHistory {
	best, _ := h.Best()
	return wire.RatingHistory{
		Rules: string(h.Rules), From: h.After[0].Time, To: h.After[len(h.After)-1].Time, Best: best,
		After: lists.Map(h.After, func(r season.DatedRating) int { return r.Rounded() }),
	}
}
