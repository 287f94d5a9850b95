package commands

import (
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

// forfeitBy gives the result when a side forfeits a match. If its game has been played, that is a resignation.
func (sn *season) forfeitBy(tx *store.Tx, m league.Match, side game.Side) (league.Result, error) {
	result := league.ForfeitBy(side)
	g, err := matchGame(tx, sn.fixture(m.ID))
	if g == nil || err != nil || side == game.Nobody {
		return result, err
	}
	if played, err := wasPlayed(tx, g.Game); !played {
		return result, err
	}
	result.Basis, result.Score = league.ByOrganiser, g.Result.Score
	if g.Stage == records.Playing {
		result.Basis, result.Score = league.Refereed, g.view(game.Nobody).Score
	}
	return result, nil
}

// concededBy is forfeitBy for a player who gives a match up. One that has been reported was played, on a real table.
func (sn *season) concededBy(tx *store.Tx, m league.Match, loser league.Player) (league.Result, error) {
	result, err := sn.forfeitBy(tx, m, m.Side(loser))
	if result.Basis == league.Forfeit && m.Claimed() {
		result.Basis, result.Score = league.RealTable, sn.state.LastAccount(m).Score
	}
	return result, err
}

func (a *amendment) forfeit(m league.Match, loser league.Player) error {
	result, err := a.concededBy(a.tx, m, loser)
	switch {
	case err != nil:
		return err
	case loser == a.player(a.by.ID):
		return a.enter(league.Event{Kind: league.Decided, Match: m.ID, Result: result}, "")
	}
	return a.adjudicate(m, result, "")
}

// ladderGames gives the headings of a player's challenges and games on a ladder, which have no match until they end.
func (sn *season) ladderGames(tx *store.Tx, p league.Player) (games []*match, err error) {
	if sn.person(p).ID == "" {
		return nil, nil
	}
	current, err := loadHeadings(tx, records.Current, records.PersonKey(sn.ID.Server, sn.person(p).ID))
	if err != nil {
		return nil, err
	}
	for _, g := range current {
		f, _, err := records.Fixtures.Find(tx, g.ID.Key())
		if err != nil {
			return nil, err
		}
		if f == sn.fixture(0) {
			games = append(games, g)
		}
	}
	return games, nil
}

// leaveLadderGame calls off a challenge, or concedes a game in play.
func (a *amendment) leaveLadderGame(g *match, loser league.Player) (err error) {
	if !g.started() {
		return a.withdraw(a.tx, g)
	}
	side := g.side(a.person(loser).ID)
	if g.side(a.by.ID) == side.Other() {
		return refusef("You are playing in game %d, so another organiser must decide it.", g.ID.Number)
	}
	if g.Table, err = records.State(a.tx, g.ID, g.Head); err != nil {
		return err
	}
	ch, err := a.concession(a.tx, g, side)
	if err != nil {
		return err
	}
	ch.counted = true
	if err := a.record(a.tx, ch, nil); err != nil {
		return err
	}
	return a.addLadderGame(ch)
}

func (a *amendment) dropPlayer(p league.Player) error {
	games, err := a.ladderGames(a.tx, p)
	if err != nil {
		return err
	}
	// A ladder takes a game only while both players are on it.
	for _, g := range games {
		if err := a.leaveLadderGame(g, p); err != nil {
			return err
		}
	}
	if err := a.enter(league.Event{Kind: league.Dropped, Player: p}, ""); err != nil {
		return err
	}
	for _, m := range a.openMatches(p) {
		// A game that was played and reported still runs its course.
		if m.Claimed() {
			continue
		}
		if err := a.forfeit(m, p); err != nil {
			return err
		}
	}
	return nil
}
