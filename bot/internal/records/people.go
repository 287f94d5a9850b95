package records

import (
	"umpire/bot/internal/chat"
	"umpire/engine/game"
	"umpire/store"
)

// These tables alone hold people's ids and names.
const (
	// People is keyed by PersonKey.
	People Table[Person] = "person"
	// Seats says who plays each side, by GameID. An empty seat has no id.
	Seats Table[game.PerSide[chat.UserID]] = "seats"
	// Played lists all of a person's games, and Current those that are offered or
	// being played, by PersonKey and then game number.
	Played  Table[GameID] = "played"
	Current Table[GameID] = "current"
)

// Person is a member of one server.
type Person struct {
	ID   chat.UserID `json:"id"`
	Name string      `json:"name"`
}

// PersonKey is the key of a member of a server.
func PersonKey(server chat.ServerID, user chat.UserID) Key { return KeyOf(server) + KeyOf(user) }

// Of gives the game's key in a person's lists.
func (id GameID) Of(user chat.UserID) Key { return PersonKey(id.Server, user) + Numbered(id.Number) }

// Sit puts a person in a seat.
func Sit(tx *store.Tx, id GameID, side game.Side, who Person) error {
	_, err := People.Edit(tx, PersonKey(id.Server, who.ID), func(p *Person) { p.ID, p.Name = who.ID, who.Name })
	if err != nil {
		return err
	}
	_, err = Seats.Edit(tx, id.Key(), func(seats *game.PerSide[chat.UserID]) { *seats.Of(side) = who.ID })
	if err != nil {
		return err
	}
	if err := Played.Put(tx, id.Of(who.ID), id); err != nil {
		return err
	}
	return Current.Put(tx, id.Of(who.ID), id)
}

// Retire takes a game off its players' lists of current games.
func Retire(tx *store.Tx, id GameID) error {
	seats, err := Seats.Get(tx, id.Key())
	if err != nil {
		return err
	}
	if err := Current.Delete(tx, id.Of(seats.Red)); err != nil {
		return err
	}
	return Current.Delete(tx, id.Of(seats.Blue))
}

// Players gives who plays each side. An empty seat has no ID, and its side's name.
func Players(tx *store.Tx, id GameID) (players game.PerSide[Person], err error) {
	seats, _, err := Seats.Find(tx, id.Key())
	if err != nil {
		return players, err
	}
	for _, side := range []game.Side{game.Red, game.Blue} {
		person, found, err := People.Find(tx, PersonKey(id.Server, *seats.Of(side)))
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
