package commands

import (
	"umpire/bot/internal/chat"
	"umpire/engine/game"
	"umpire/internal/notation"
)

var previewOption = flagOption("preview", "See the result and confirm it first (on unless you turn it off)")

func suggestedOption(name chat.OptionName, about string) chat.Option {
	return chat.Option{Name: name, About: about, Suggested: true}
}

func flagOption(name chat.OptionName, about string) chat.Option {
	return chat.Option{Name: name, About: about, Kind: chat.FlagOption}
}

func wordOption[Word ~string](name chat.OptionName, about string, words ...Word) chat.Option {
	option := chat.Option{Name: name, About: about}
	for _, word := range words {
		option.Values = append(option.Values, string(word))
	}
	return option
}

func required(option chat.Option) chat.Option {
	option.Required = true
	return option
}

// sharedOptions describe the options that notation reads.
var sharedOptions = []chat.Option{
	suggestedOption("unit", "The unit's number or name. Where the rules allow, several (1;2) or all"),
	suggestedOption("to", "Where to: a square (F7), a point (30,18), a step (6 north), or a unit, prisoner or terrain"),
	suggestedOption("at", "Where to set it up: a square (F7), a point (30,18), or auto"),
	suggestedOption("target", "The enemy unit"),
	suggestedOption("shoot", "An enemy unit to fire at after moving"),
	suggestedOption("weapons", "The weapons to prefer, in order, with ; between"),
	{Name: "via", About: "Places to pass on the way, with ; between"},
	suggestedOption("face", "A direction (north) or a place to turn toward"),
	wordOption("formation", "The shape to form up in", game.Block, game.Line, game.Spread),
	{Name: "model", About: "Exact places for single models, as in 2=F7;3=30,18"},
	flagOption("far", "If the place is out of reach, go as far as the unit can"),
	flagOption("toss", "Throw grenades before the charge (on unless you turn it off)"),
	suggestedOption("consolidate", "Where to move after winning the fight"),
	suggestedOption("escort", "The prisoners to take along: auto, none, or their letters"),
	suggestedOption("prisoner-to", "Where the escorted prisoner goes"),
	suggestedOption("rally", "Command points to spend on suppression first"),
	suggestedOption("trap", "The enemy units to spring Booby Traps on, with ; between"),
	suggestedOption("drag", "How many inches a weapon that drags its target pulls it"),
	suggestedOption("join", "A character that joins the unit"),
	flagOption("alone", "The character leaves its unit and acts alone"),
	suggestedOption("with", "A character that is set up with the unit"),
	suggestedOption("in", "The transport that the unit starts in"),
	suggestedOption("into", "The transport"),
	suggestedOption("reserve", "Hold the unit back, to arrive by edge, deep-strike, outflank or shadow-strike"),
	suggestedOption("from", "The point of the table's edge that a reserve enters by"),
	wordOption("flank", "The short edge that an outflanking unit prefers", game.WestFlank, game.EastFlank),
	wordOption("through", "How much to end: this phase, or your whole turn", "phase", "turn"),
	wordOption("then", "What the first unit to vanish also does", "none", game.RecoverRally, game.RecoverReturn),
}

// ownOptions describe those that mean something else to one verb, or that it alone has.
var ownOptions = map[game.Verb][]chat.Option{
	game.PlacePrisoners: {suggestedOption("at", "Up to three squares or points, with ; between, or auto")},
	game.Vanish:         {suggestedOption("unit", "The units to try, in order, with ; between, or none")},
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
