package leagues

import (
	"cmp"
	"errors"
	"slices"

	"umpire/app"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/store"
)

// Career is a member's page. Nothing of it is stored, so it follows every correction, and forgetting.
type Career struct {
	// Person has no name if they have never played or entered a league.
	app.Person
	Record
	// Meetings are all those with people, the latest first.
	Meetings []Meeting
	Ratings  []RatingHistory
	// Finishes are their places in leagues, the latest first.
	Finishes []Finish
	// With and Against go by the faction that they fielded, and that their opponent did. Like Rivals, they have the most played first.
	With, Against []FactionTally
	Rivals        []Rival
}

// RatingHistory is a rating after each game in one ruleset. It is never empty.
type RatingHistory struct {
	Rules game.RulesetID
	After []season.DatedRating
}

// Now is the latest rating.
func (h RatingHistory) Now() season.Rating { return h.After[len(h.After)-1].Rating }

// Best is the highest rating that was not provisional, if there was one.
func (h RatingHistory) Best() (best int, found bool) {
	for _, r := range h.After {
		if !r.Provisional() {
			best, found = max(best, r.Rounded()), true
		}
	}
	return best, found
}

// Finish is where someone, or their team, came in a league, or stands in it.
type Finish struct {
	League   Heading
	Rank, Of int
	Champion bool
	Dropped  bool
}

// Rival is an opponent, as in a Meeting, with the results against them.
type Rival struct {
	app.Person
	Tally
}

// Career gives a member's page to someone on their server. Another's has only league matches and the viewer's own games,
// since the rest may have been played where the viewer cannot look.
func (s *Service) Career(viewer app.Actor, user app.UserID) (Career, error) {
	if user == "" {
		return Career{}, app.NotFound.Errorf("This server has no such player.")
	}
	who := app.Actor{Person: app.Person{ID: user}, Server: viewer.Server}
	return records.Read(s.env.Store, func(tx store.Reader) (c Career, err error) {
		p, err := readPast(tx, who)
		if err != nil {
			return c, err
		}
		if viewer.ID != user {
			p = p.knownTo(viewer.ID)
		}
		c = Career{Person: app.Person{ID: user, Name: p.name}, Record: p.Record, Meetings: p.meetings, Finishes: finishes(p.entries), Rivals: rivals(p.meetings)}
		c.With, c.Against, err = byFaction(tx, p.meetings)
		histories, failure := ratingHistories(tx, who, viewer.ID, p.meetings)
		c.Ratings = histories
		return c, errors.Join(err, failure)
	})
}

// ratingHistories reads only the rulesets that were played, since a rating follows from everyone's games.
func ratingHistories(tx store.Reader, who app.Actor, viewer app.UserID, meetings []Meeting) (all []RatingHistory, err error) {
	for _, rules := range library.RulesetIDs() {
		if !slices.ContainsFunc(meetings, func(m Meeting) bool { return m.rules().ID == rules }) {
			continue
		}
		rated, err := ratedGames.All(tx, ratingsKey(who.Server, rules))
		if err != nil {
			return nil, err
		}
		unseen, err := friendliesKeptFrom(tx, viewer, who, rules)
		if err != nil {
			return nil, err
		}
		if after := season.RatingHistory(rated, who.ID, unseen); after != nil {
			all = append(all, RatingHistory{rules, after})
		}
	}
	return all, nil
}

// friendliesKeptFrom gives someone's rated friendly games in which the viewer had no part.
func friendliesKeptFrom(tx store.Reader, viewer app.UserID, who app.Actor, rules game.RulesetID) ([]season.RatedGame[app.UserID], error) {
	if viewer == who.ID {
		return nil, nil
	}
	all, err := ratedGames.All(tx, friendliesKey(who.Server, rules))
	return slices.DeleteFunc(all, func(g season.RatedGame[app.UserID]) bool { return !g.Has(who.ID) || g.Has(viewer) }), err
}

func (m Meeting) rules() game.RulesetEntry {
	if m.in != nil {
		return library.Ruleset(m.in.Setup.Rules)
	}
	return library.Ruleset(m.friendly.Rules)
}

func finishes(entries []Entry) (all []Finish) {
	for _, e := range slices.Backward(entries) {
		if f, found := e.finish(); found {
			all = append(all, f)
		}
	}
	return all
}

// finish is false until the player has a result.
func (e Entry) finish() (Finish, bool) {
	l, table := e.League, e.League.OwnStandings()
	i := slices.IndexFunc(table, func(s season.Standing) bool { return s.Player == e.Place && s.Played() > 0 })
	if i < 0 {
		return Finish{}, false
	}
	f := Finish{League: l.Heading, Rank: table[i].Rank, Of: len(table), Dropped: table[i].Dropped, Champion: slices.Contains(l.Winners(), e.Place)}
	teams := l.State.TeamStandings()
	if i := slices.IndexFunc(teams, func(s season.TeamStanding) bool { return slices.Contains(s.Members, e.Place) }); i >= 0 {
		f.Rank, f.Of = teams[i].Rank, len(teams)
	}
	return f, true
}

// rivals takes guests of one name for one person, and everyone who has been forgotten for another.
func rivals(meetings []Meeting) (all []Rival) {
	places := map[app.Person]int{}
	for _, m := range meetings {
		key := m.Opponent
		if key.ID != "" {
			key.Name = ""
		}
		if _, known := places[key]; !known {
			places[key], all = len(all), append(all, Rival{Person: m.Opponent})
		}
		all[places[key]].add(m.Outcome)
	}
	slices.SortStableFunc(all, func(a, b Rival) int { return cmp.Compare(b.Played(), a.Played()) })
	return all
}

// Facing gives the meetings with one member, and their tally.
func (c Career) Facing(opponent app.UserID) (met []Meeting, tally Tally) {
	for _, m := range c.Meetings {
		if m.Opponent.ID == opponent {
			met = append(met, m)
			tally.add(m.Outcome)
		}
	}
	return met, tally
}

// NameOf names someone who may have been forgotten.
func NameOf(who app.Person) string { return cmp.Or(who.Name, "A former player") }
