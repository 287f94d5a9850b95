package commands

import (
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/names"
)

func readyMadeForces(setup game.Setup) []game.ForceEntry {
	size := engine.SizeOf(setup)
	return filter(rulesetEntry(setup.Rules).Forces, func(f game.ForceEntry) bool { return f.Size == size })
}

// readyMadeForce gives the one that a name fits.
func readyMadeForce(among []game.ForceEntry, name string) game.ForceEntry {
	known := make([]string, len(among))
	for i, force := range among {
		known[i] = force.Name
	}
	if i, found := names.Find(name, known); found {
		return among[i]
	}
	return game.ForceEntry{Name: name}
}

// costOf prices a seat's force. One that cannot be read has no points that Umpire vouches for.
func costOf(setup game.Setup, seat game.Seat) records.Cost {
	if seat.ForceFile == nil {
		return records.Cost{Points: readyMadeForce(rulesetEntry(setup.Rules).Forces, seat.Force).Points}
	}
	found, _ := engine.Import(seat.ForceFile, game.ImportOptions{Values: setup.Values, Stored: true})
	return records.Cost{Points: found.Points, Stated: !found.Priced}
}

// forceWords gives a force as in "Dock Rats (250 points)".
func forceWords(name string, cost records.Cost) string {
	switch {
	case cost.Stated && cost.Points == 0:
		return name + " (no points stated)"
	case cost.Stated:
		return name + " (" + pointsOf(cost.Points) + ", as its list states)"
	case cost.Points == 0:
		return name
	}
	return name + " (" + pointsOf(cost.Points) + ")"
}
