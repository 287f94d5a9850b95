package library

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/names"
	"umpire/internal/text"
)

// Catalogue lists what is built in.
func Catalogue() game.Catalogue { return engine.Catalogue() }

// Rules gives a ruleset's reference.
func Rules(id game.RulesetID) []game.Rule { return engine.Rules(id) }

// SizeOf gives the size at which a setup would be played.
func SizeOf(setup game.Setup) game.Size { return engine.SizeOf(setup) }

// UnevenMap gives the setup's map if its long edges differ, so that a seat's edge matters.
func UnevenMap(setup game.Setup) (game.Map, bool) { return engine.UnevenMap(setup) }

// FindRule looks in the preferred ruleset, and then in the others.
func FindRule(preferred game.RulesetID, slug game.Slug) (game.RulesetID, game.Rule, bool) {
	for _, id := range append([]game.RulesetID{preferred}, RulesetIDs()...) {
		rules := engine.Rules(id)
		if i := slices.IndexFunc(rules, func(r game.Rule) bool { return r.Slug == slug }); i >= 0 {
			return id, rules[i], true
		}
	}
	return "", game.Rule{}, false
}

// Ruleset describes a ruleset, or the default one if the id is unknown.
func Ruleset(id game.RulesetID) game.RulesetEntry {
	rulesets := engine.Catalogue().Rulesets
	return rulesets[max(0, slices.IndexFunc(rulesets, func(r game.RulesetEntry) bool { return r.ID == id }))]
}

// RulesetIDs lists the rulesets, the default first.
func RulesetIDs() []game.RulesetID {
	var ids []game.RulesetID
	for _, ruleset := range engine.Catalogue().Rulesets {
		ids = append(ids, ruleset.ID)
	}
	return ids
}

// Title says what a setup plays, as in "Jailbreak (edge, quick)".
func Title(setup game.Setup) string {
	if setup.Position != nil {
		return "A set position"
	}
	return fmt.Sprintf("%s (%s, %s)", engine.MissionTitle(setup), Ruleset(setup.Rules).ID, engine.SizeOf(setup))
}

// ReadyMadeForces lists those that suit a setup.
func ReadyMadeForces(setup game.Setup) []game.ForceEntry {
	size := engine.SizeOf(setup)
	return lists.Filter(Ruleset(setup.Rules).Forces, func(f game.ForceEntry) bool { return f.Size == size })
}

// ReadyMadeForce gives the one that a name fits, or else the first of the faction that it fits.
func ReadyMadeForce(among []game.ForceEntry, name string) game.ForceEntry {
	known := make([]string, len(among))
	for i, force := range among {
		known[i] = force.Name
	}
	if i, found := names.Find(name, known); found {
		return among[i]
	}
	if i, found := names.Find(name, BuiltInFactions()); found && name != "" {
		if first := slices.IndexFunc(among, func(f game.ForceEntry) bool { return f.Faction == BuiltInFactions()[i] }); first >= 0 {
			return among[first]
		}
	}
	return game.ForceEntry{Name: name}
}

// Cost is what a force comes to in points.
type Cost struct {
	Points int `json:"points,omitempty"`
	// Stated marks points that are the file's own word.
	Stated bool `json:"stated,omitempty"`
	// Worth is what a list's points count as beside those of another.
	Worth int `json:"worth,omitempty"`
	// Faction is the one whose list gives the points, and Own marks one that is not built in.
	Faction string `json:"faction,omitempty"`
	Own     bool   `json:"own,omitempty"`
}

// Counts gives the points by which the force is compared with others.
func (c Cost) Counts() int { return cmp.Or(c.Worth, c.Points) }

// Words gives the points, and what they count as if that differs.
func (c Cost) Words() string {
	if c.Counts() == c.Points {
		return text.Count(c.Points, "point")
	}
	return fmt.Sprintf("%s, counting as %d", text.Count(c.Points, "point"), c.Worth)
}

// CostOf prices a seat's force. One that cannot be read has no points that Umpire vouches for.
func CostOf(setup game.Setup, seat game.Seat) Cost {
	if seat.ForceFile == nil {
		force := ReadyMadeForce(ReadyMadeForces(setup), seat.Force)
		if force.Points == 0 {
			force = ReadyMadeForce(Ruleset(setup.Rules).Forces, seat.Force)
		}
		return Cost{Points: force.Points, Worth: force.Worth, Faction: force.Faction}
	}
	found, _ := engine.Import(seat.ForceFile, game.ImportOptions{Values: setup.Values, FactionFile: seat.FactionFile, Stored: true})
	if !found.Priced {
		return Cost{Points: found.Points, Stated: true}
	}
	return Cost{Points: found.Points, Worth: found.Worth, Faction: found.Faction, Own: seat.FactionFile != nil}
}

// ForceWords names a force with its cost.
func ForceWords(name string, cost Cost) string {
	switch {
	case cost.Stated && cost.Points == 0:
		return name + " (no points stated)"
	case cost.Stated:
		return name + " (" + Points(cost.Points) + ", as its list states)"
	case cost.Own:
		return fmt.Sprintf("%s (%s, by this server's list for %s)", name, cost.Words(), cost.Faction)
	case cost.Points == 0:
		return name
	}
	return name + " (" + cost.Words() + ")"
}

// Points gives a cost in words, or nothing for none.
func Points(points int) string {
	if points == 0 {
		return ""
	}
	return text.Count(points, "point")
}
