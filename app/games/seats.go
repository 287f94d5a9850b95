package games

import (
	"errors"

	"umpire/app"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/store"
)

// These tables, with remarks and offers, alone hold people's ids and names.
const (
	// people is keyed by PersonKey.
	people records.Table[app.Person] = "person"
	// seats says who plays each side, by ID. An empty seat has no id.
	seats records.Table[game.PerSide[app.UserID]] = "seats"
	// played lists all of a person's games, and current those that are offered or being played, by PersonKey and then number.
	played  records.Table[ID] = "played"
	current records.Table[ID] = "current"
)

func (id ID) of(user app.UserID) records.Key {
	return app.PersonKey(id.Server, user) + records.Numbered(id.Number)
}

func sit(tx store.Tx, id ID, side game.Side, who app.Person) error {
	_, err := seats.Edit(tx, id.Key(), func(seated *game.PerSide[app.UserID]) { *seated.Of(side) = who.ID })
	return errors.Join(err, people.Put(tx, app.PersonKey(id.Server, who.ID), who), played.Put(tx, id.of(who.ID), id), current.Put(tx, id.of(who.ID), id))
}

// replace gives a seat to a newcomer, and takes the game off the lists of whoever had it.
func replace(tx store.Tx, g Game, side game.Side, newcomer app.Person) error {
	key := g.ID.of(g.Players.Of(side).ID)
	return errors.Join(played.Delete(tx, key), current.Delete(tx, key), sit(tx, g.ID, side, newcomer))
}

// retire takes a game off its players' lists of current games.
func retire(tx store.Tx, id ID) error {
	seated, err := seats.Get(tx, id.Key())
	return errors.Join(err, current.Delete(tx, id.of(seated.Red)), current.Delete(tx, id.of(seated.Blue)))
}

// readPlayers gives who plays each side. An empty seat has no ID, and its side's name.
func readPlayers(tx store.Reader, id ID) (players game.PerSide[app.Person], err error) {
	seated, err := seats.OrZero(tx, id.Key())
	if err != nil {
		return players, err
	}
	for _, side := range game.Sides() {
		person, found, err := people.Find(tx, app.PersonKey(id.Server, *seated.Of(side)))
		if err != nil {
			return players, err
		}
		if !found {
			person.Name = side.Title()
		}
		*players.Of(side) = person
	}
	return players, nil
}

// viewersOwn reads a side's secret record. A spectator has none, and nor has someone whose seat has since gone to another.
func viewersOwn[V any](tx store.Reader, table records.Table[V], g Seen) (none V, err error) {
	seated, err := seats.OrZero(tx, g.ID.Key())
	if err != nil || g.viewer == game.Nobody || *seated.Of(g.viewer) != g.Players.Of(g.viewer).ID {
		return none, err
	}
	return table.OrZero(tx, g.ID.forSide(g.viewer))
}
