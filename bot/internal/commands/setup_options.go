package commands

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"umpire/app"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/text"
)

// The options that games and leagues share.
var (
	MissionOption = SuggestedOption("mission", "A built-in mission, or one of this server's (default: jailbreak)")
	ForceOption   = SuggestedOption("force", "The force that you will field")
	FirstOption   = WordOption("first", "Who goes first if you win the roll-off (default: you)", "me", "opponent")
	EdgeOption    = WordOption("edge", "The edge of an uneven map that you take if you win the roll-off (default: your side's)", game.SouthEdge, game.NorthEdge)
	PaceOption    = WordOption("pace", "The time for each move: live is 10 minutes (default: 2d)", app.Live, app.OneDay, app.TwoDays, app.ThreeDays, app.Untimed)
)

// SetupOptions are those that TypedSetup reads, but for the map. The usual size is said in words.
func SetupOptions(usualSize string) []chat.Option {
	rulesets := library.RulesetIDs()
	return []chat.Option{
		WordOption("rules", fmt.Sprintf("The ruleset (default: %s)", rulesets[0]), rulesets...),
		MissionOption,
		WordOption("size", "The size of the table and the forces (default: "+usualSize+", or else quick)", game.Quick, game.Standard),
	}
}

// TypedSetup reads what is to be played.
func (c *Call) TypedSetup() game.Setup {
	return game.Setup{
		Rules:   game.RulesetID(c.Option("rules")),
		Mission: game.MissionID(c.Option(MissionOption.Name)),
		Size:    game.Size(c.Option("size")),
		Map:     c.Option("map"),
	}
}

// Seat reads the caller's own part of a setup.
func (c *Call) Seat() library.SeatChoice {
	first := c.Option(FirstOption.Name)
	return library.SeatChoice{
		Seat: game.Seat{Force: c.Option(ForceOption.Name), GoSecond: first == "opponent", Edge: game.Edge(c.Option(EdgeOption.Name))}, FirstGiven: first != "",
	}
}

// LabelSuggestions lists stored files.
func LabelSuggestions(labels []library.Label) []chat.Suggestion {
	return lists.Map(labels, func(l library.Label) chat.Suggestion {
		return chat.Suggestion{Label: text.Dotted(l.Name, l.About), Value: l.Name}
	})
}

// ForceSuggestions lists ready-made forces.
func ForceSuggestions(forces []game.ForceEntry) []chat.Suggestion {
	return lists.Map(forces, func(force game.ForceEntry) chat.Suggestion {
		faction := force.Faction
		if strings.HasSuffix(force.Name, "("+faction+")") {
			faction = ""
		}
		return chat.Suggestion{Label: text.Dotted(force.Name, faction, library.Points(force.Points)), Value: force.Name}
	})
}

// SuggestForces lists the caller's own forces for a ruleset, or for any if it is still open, and then the ready-made ones.
func (c *Call) SuggestForces(setup game.Setup, open bool) ([]chat.Suggestion, error) {
	own, err := c.SuggestOwnForces(setup, open)
	clubs, failure := c.Library.FactionForces(c.Server)
	clubs = lists.Filter(clubs, func(f game.ForceEntry) bool {
		return f.Size == library.SizeOf(setup) && len(library.Ruleset(setup.Rules).Factions) > 0
	})
	return slices.Concat(own, ForceSuggestions(library.ReadyMadeForces(setup)), ForceSuggestions(clubs)), errors.Join(err, failure)
}

// SuggestOwnForces is SuggestForces without the ready-made ones.
func (c *Call) SuggestOwnForces(setup game.Setup, open bool) ([]chat.Suggestion, error) {
	labels, err := c.Library.List(library.Of(c.Actor(), game.ForceFile))
	return LabelSuggestions(lists.Filter(labels, func(l library.Label) bool { return open || l.Rules == library.Ruleset(setup.Rules).ID })), err
}

// SuggestFactions lists the built-in factions, and then the server's own.
func (c *Call) SuggestFactions() ([]chat.Suggestion, error) {
	list := lists.Map(library.BuiltInFactions(), func(name string) chat.Suggestion { return chat.Suggestion{Label: name, Value: name} })
	own, err := c.Library.List(library.Of(c.Actor(), game.FactionFile))
	return append(list, LabelSuggestions(own)...), err
}

// SuggestMaps lists the maps of a size or, while the map is still to settle that, of every size.
func (c *Call) SuggestMaps(size game.Size) ([]chat.Suggestion, error) {
	var list []chat.Suggestion
	for _, m := range library.Catalogue().Maps {
		if size == "" || m.Size == size {
			list = append(list, chat.Suggestion{Label: text.Dotted(m.Name, string(m.Size)), Value: m.Name})
		}
	}
	list = append(list, chat.Suggestion{Label: text.Dotted(library.RandomMap, "a new table, made from the dice"), Value: library.RandomMap})
	own, err := c.Library.List(library.Of(c.Actor(), game.MapFile))
	return append(list, LabelSuggestions(own)...), err
}

// SuggestMissions lists the built-in missions, and then the server's own.
func (c *Call) SuggestMissions() ([]chat.Suggestion, error) {
	list := lists.Map(library.Catalogue().Missions, func(m game.MissionEntry) chat.Suggestion {
		return chat.Suggestion{Label: m.Title, Value: string(m.ID)}
	})
	own, err := c.Library.List(library.Of(c.Actor(), game.MissionFile))
	return append(list, LabelSuggestions(own)...), err
}
