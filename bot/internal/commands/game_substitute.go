package commands

import (
	"cmp"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

func gameSubstituteCommand() command {
	return command{
		Command: chat.Command{Name: "game substitute", About: "Hand a side to someone else, if both players agree or an organiser decides", Options: []chat.Option{
			{Name: "player", About: "Who takes over. They must agree too", Kind: chat.PersonOption, Required: true},
			wordOption("side", "The side that they take (default: yours)", game.Red, game.Blue),
			reasonOption,
		}},
		run: gameSubstitute,
	}
}

func gameSubstitute(c *call) (chat.Reply, error) {
	m, own, err := c.disputed()
	if err != nil {
		return chat.Reply{}, err
	}
	seat, newcomer := cmp.Or(game.Side(c.option("side")), own), c.People[chat.UserID(c.option("player"))]
	switch {
	case seat == game.Nobody:
		return chat.Reply{}, refusef("Say which side changes hands, with the option side.")
	case newcomer.ID == "" || newcomer.Bot:
		return chat.Reply{}, refusef("A substitute must be a member of this server, and not a bot.")
	case m.side(newcomer.ID) != game.Nobody:
		return chat.Reply{}, refusef("%s is already playing in this game.", newcomer.Name)
	case m.Players.Of(seat).ID == "":
		return chat.Reply{}, refusef("The computer keeps its side to the end.")
	}
	return c.ask(m, records.Motion{Kind: records.Substituted, Seat: seat},
		"The side's secret orders would go with it, and the game would not be rated.",
		records.Remark{Newcomer: personOf(newcomer), Leaver: *m.Players.Of(seat)})
}

// substitute prepares the entry, for reseat to go with.
func (s *Service) substitute(p proposal) (*change, error) {
	ch, err := s.prepare(p.match, p.match.Table, records.Entry{
		Kind: records.Substituted, Events: []game.Event{{Kind: game.Noted, Side: p.Seat, Text: p.Seat.Title() + " has a new player."}},
	})
	if err == nil {
		*ch.After.Players.Of(p.Seat) = p.remark.Newcomer
	}
	return ch, err
}

// reseat leaves a round's match with the entrants who were paired. A ladder is
// ordered by ratings, which the game can no longer change, so it becomes a friendly.
func (p proposal) reseat(tx *store.Tx, ch *change) error {
	ch.After.Substituted = true
	if !p.leagueMatch {
		if err := records.Fixtures.Delete(tx, ch.After.ID.Key()); err != nil {
			return err
		}
	}
	return records.Replace(tx, ch.After.ID, p.Seat, p.remark.Newcomer)
}

// substitutedIn reports whether a match's game changed hands.
func substitutedIn(tx *store.Tx, f records.Fixture) (bool, error) {
	id, found, err := records.MatchGames.Find(tx, f.Key())
	if !found {
		return false, err
	}
	g, err := records.Games.Get(tx, id.Key())
	return g.Substituted, err
}
