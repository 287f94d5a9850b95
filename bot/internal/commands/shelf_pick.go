package commands

import (
	"cmp"
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

const randomMap = "random"

// resolveForce puts a copy of a person's own force in a seat that names one. Any other name is left to the engine.
func resolveForce(tx *store.Tx, server chat.ServerID, user chat.UserID, seat game.Seat) (game.Seat, records.Label, error) {
	own, err := forcesOf(server, user).find(tx, seat.Force)
	if own.file != nil {
		seat.Force, seat.ForceFile = own.Name, own.file
	}
	return seat, own.Label, err
}

// resolveMap puts a copy of a server's own map in a setup that names one. Any other name is left to the engine.
func resolveMap(tx *store.Tx, server chat.ServerID, setup game.Setup) (game.Setup, error) {
	own, err := mapsOf(server).find(tx, setup.Map)
	if own.file != nil {
		setup.Map, setup.MapFile = own.Name, own.file
	}
	return setup, err
}

// copyLeagueMaps gives a league its own copies, so that deleting a map cannot spoil a later round.
func copyLeagueMaps(tx *store.Tx, l records.League) error {
	for _, name := range l.Maps {
		setup, err := resolveMap(tx, l.ID.Server, game.Setup{Map: name})
		if setup.MapFile != nil {
			err = records.LeagueMaps.Put(tx, l.ID.Key()+records.NameKey(name), setup.MapFile)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ownForce tells whoever is challenged what they would face, because some rulesets set no limit on points.
func ownForce(setup game.Setup) chat.Text {
	seat := setup.Seats.Red
	if seat.ForceFile == nil {
		return nil
	}
	return chat.Plainf("Red brings their own force: %s.", forceWords(seat.Force, costOf(setup, seat)))
}

// resolveSetup gives a challenge its stored map and force. The force settles the rules and size if they were left out.
func (c *call) resolveSetup(setup game.Setup) (game.Setup, error) {
	return records.Read(c.Store, func(tx *store.Tx) (game.Setup, error) {
		seat, label, err := resolveForce(tx, c.Server, c.From.ID, setup.Seats.Red)
		if err != nil {
			return setup, err
		}
		setup.Seats.Red, setup.Rules, setup.Size = seat, cmp.Or(setup.Rules, label.Rules), cmp.Or(setup.Size, label.Size)
		return resolveMap(tx, c.Server, setup)
	})
}

// resolveSeat is resolveForce outside a transaction.
func (c *call) resolveSeat(user chat.UserID, seat game.Seat) (game.Seat, error) {
	return records.Read(c.Store, func(tx *store.Tx) (game.Seat, error) {
		seat, _, err := resolveForce(tx, c.Server, user, seat)
		return seat, err
	})
}

func labelSuggestions(labels []records.Label) []chat.Suggestion {
	list := make([]chat.Suggestion, len(labels))
	for i, label := range labels {
		list[i] = chat.Suggestion{Label: dotted(label.Name, label.About), Value: label.Name}
	}
	return list
}

// suggestForces lists the caller's own forces for a ruleset, or for any if it is still open, and then the ready-made ones.
func (c *call) suggestForces(setup game.Setup, open bool) ([]chat.Suggestion, error) {
	labels, err := c.labels(c.shelf(game.ForceFile))
	labels = filter(labels, func(l records.Label) bool { return open || l.Rules == rulesetEntry(setup.Rules).ID })
	return slices.Concat(labelSuggestions(labels), forceSuggestions(setup)), err
}

// withOwnMaps adds the server's maps to the built-in ones.
func (c *call) withOwnMaps(builtIn []chat.Suggestion) ([]chat.Suggestion, error) {
	labels, err := c.labels(mapsOf(c.Server))
	return slices.Concat(builtIn, []chat.Suggestion{{Label: dotted(randomMap, "a new table, made from the dice"), Value: randomMap}}, labelSuggestions(labels)), err
}
