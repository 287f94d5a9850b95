package ordercmd

import (
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/engine/game"
	"umpire/engine/notation"
)

var previewOption = commands.FlagOption("preview", "See the result and confirm it first (on unless you turn it off)")

// sharedOptions describe the options that notation reads.
var sharedOptions = []chat.Option{
	commands.SuggestedOption("unit", "The unit's number or name. Where the rules allow, several (1;2) or all"),
	commands.SuggestedOption("to", "Where to: a square (F7), a point (30,18), a step (6 north), or a unit, prisoner or terrain"),
	commands.SuggestedOption("at", "Where to set it up: a square (F7), a point (30,18), or auto"),
	commands.SuggestedOption("target", "The enemy unit"),
	commands.SuggestedOption("shoot", "An enemy unit to fire at after moving"),
	commands.SuggestedOption("weapons", "The weapons to prefer, in order, with ; between"),
	{Name: "via", About: "Places to pass on the way, with ; between"},
	commands.SuggestedOption("face", "A direction (north) or a place to turn toward"),
	commands.WordOption("formation", "The shape to form up in", game.Block, game.Line, game.Spread),
	{Name: "model", About: "Exact places for single models, as in 2=F7;3=30,18"},
	commands.FlagOption("far", "If the place is out of reach, go as far as the unit can"),
	commands.FlagOption("toss", "Throw grenades before the charge (on unless you turn it off)"),
	commands.SuggestedOption("consolidate", "Where to move after winning the fight"),
	commands.SuggestedOption("escort", "The prisoners or markers to take along: auto, none, or their letters"),
	commands.SuggestedOption("prisoner-to", "Where the escorted prisoner goes"),
	commands.SuggestedOption("rally", "Command points to spend on suppression first"),
	commands.SuggestedOption("trap", "The enemy units to spring Booby Traps on, with ; between"),
	commands.SuggestedOption("drag", "How many inches a weapon that drags its target pulls it"),
	commands.SuggestedOption("join", "A character that joins the unit"),
	commands.FlagOption("alone", "The character leaves its unit and acts alone"),
	commands.SuggestedOption("with", "A character that is set up with the unit"),
	commands.SuggestedOption("in", "The transport that the unit starts in"),
	commands.SuggestedOption("into", "The transport"),
	commands.SuggestedOption("reserve", "Hold the unit back, to arrive by edge, deep-strike, outflank or shadow-strike"),
	commands.SuggestedOption("from", "The point of the table's edge that a reserve enters by"),
	commands.WordOption("flank", "The edge that an outflanking unit prefers", game.Flanks...),
	commands.WordOption("through", "How much to end: this phase, or your whole turn", "phase", "turn"),
	commands.WordOption("then", "What the first unit to vanish also does", "none", game.RecoverRally, game.RecoverReturn),
}

var ownOptions = map[game.Verb][]chat.Option{
	game.PlacePrisoners: {commands.SuggestedOption("at", "Up to three squares or points, with ; between, or auto")},
	game.Vanish:         {commands.SuggestedOption("unit", "The units to try, in order, with ; between, or none")},
}

func orderOptions(verb game.Verb) []chat.Option {
	described := map[string]chat.Option{}
	for _, list := range [][]chat.Option{sharedOptions, ownOptions[verb]} {
		for _, option := range list {
			described[string(option.Name)] = option
		}
	}
	var options []chat.Option
	for _, name := range notation.OrderOptions(verb) {
		options = append(options, described[name])
	}
	return append(options, previewOption)
}
