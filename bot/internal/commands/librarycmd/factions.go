package librarycmd

import (
	"strings"

	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/text"
)

// factionCommands show and export the built-in factions too, since those are where a club's own start from.
func factionCommands() []commands.Command {
	ofAny := func(name chat.CommandName, about string, run func(*commands.Call, game.Import) (chat.Reply, error)) commands.Command {
		return commands.New(name, about, func(c *commands.Call) (chat.Reply, error) {
			found, err := c.Library.Faction(c.Server, c.Option("name"))
			if err != nil {
				return chat.Reply{}, err
			}
			return run(c, found)
		}, nameOption(game.FactionFile)).Suggesting((*commands.Call).SuggestFactions)
	}
	return []commands.Command{
		commands.New("faction import", "Bring in a faction for this server from a faction file",
			func(c *commands.Call) (chat.Reply, error) {
				return importFile(c, game.FactionFile, game.ImportOptions{})
			},
			chat.Option{Name: "file", About: "An Umpire .yaml file. /faction export gives one to start from", Kind: chat.FileOption, Required: true},
			chat.Option{Name: "name", About: "What to call it (default: the name in the file)"}),
		listCommand(game.FactionFile),
		ofAny("faction show", "Show a faction's units, prices and ready-made forces", func(c *commands.Call, found game.Import) (chat.Reply, error) { return present(c, found), nil }),
		ofAny("faction export", "Download a faction as YAML, to edit or to share", func(c *commands.Call, found game.Import) (chat.Reply, error) {
			return exportStored(c, library.Of(c.Actor(), game.FactionFile), library.Item{Label: library.Label{Name: found.Name}, File: found.File})
		}),
		deleteCommand(game.FactionFile),
	}
}

// factionNotes follow a faction's units.
func factionNotes(found game.Import) []chat.Text {
	forces := lists.Map(found.Forces, func(f game.ForceEntry) string { return text.Dotted(f.Name, string(f.Size), library.Points(f.Points)) })
	lines := []chat.Text{chat.Plainf("A force may cost %d points in a quick game, and %d in a standard one.", found.Limits[game.Quick], found.Limits[game.Standard])}
	if len(forces) > 0 {
		lines = append(lines, chat.Bold("Ready-made forces"), chat.Line(strings.Join(forces, "\n")))
	}
	return append(lines, chat.Line(strings.Join(found.Warnings, "\n")))
}
