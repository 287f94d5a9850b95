package commands

import (
	"cmp"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/store"
)

var edgeOption = wordOption("edge", "The edge of an uneven map that you take if you win the roll-off (default: your side's)", game.SouthEdge, game.NorthEdge)

func offersEdge(setup game.Setup) bool {
	_, uneven := engine.UnevenMap(setup)
	return uneven
}

// edgeNote tells a player what will come of their preference.
func edgeNote(setup game.Setup, edge game.Edge) chat.Text {
	switch {
	case edge == "":
		return nil
	case setup.Position != nil:
		return chat.Plain("A position has no roll-off, so there is no edge to choose.")
	case !offersEdge(setup):
		return chat.Plain("The map is the same from both edges, so there is no edge to choose.")
	}
	return chat.Plainf("If you win the roll-off, you take the map's %s edge.", edge)
}

// edgeOffer gives the line and the button by which a challenge on an uneven map lets Blue prefer the other edge.
func edgeOffer(m *match, setup game.Setup) (chat.Text, chat.Button) {
	usual, other := cmp.Or(setup.Seats.Blue.Edge, game.Blue.Edge()), game.SouthEdge
	if usual == other {
		other = game.NorthEdge
	}
	return chat.Plainf("The map's edges differ, and the winner of the roll-off chooses one. Accept asks for the %s edge. North is at the top.", usual),
		button("Accept, "+string(other)+" edge", chat.Quiet, acceptControl.id(m.ID.Number, other))
}

// edgeNote tells a player who joins whether any of the league's maps gives a choice of edge.
func (c leagueCall) edgeNote(edge game.Edge) (chat.Text, error) {
	files, err := records.Read(c.Store, func(tx *store.Tx) ([][]byte, error) { return records.LeagueMaps.All(tx, c.season.ID.Key()) })
	uneven := filter(files, func(file []byte) bool { return offersEdge(game.Setup{MapFile: file}) }) != nil
	switch p := c.player(c.From.ID); {
	case uneven && edge == "" && (p == league.Nobody || c.entrants[p-1].Seat.Edge == ""):
		return chat.Join(chat.Plain("This league has a map whose edges differ, and the winner of the roll-off chooses one. Give your preference with "), chat.Code("/league join edge:south"), chat.Plain(" or north.")), err
	case !uneven && edge != "":
		return chat.Plain("This league's maps are the same from both edges, so there is no edge to choose."), err
	}
	return nil, err
}
