package librarycmd

import (
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/engine/game"
)

// missionCommands show and export the built-in missions too, since those are where a club's own start from.
func missionCommands() []commands.Command {
	ofAny := func(name chat.CommandName, about string, run func(*commands.Call, game.Import) (chat.Reply, error)) commands.Command {
		return commands.New(name, about, func(c *commands.Call) (chat.Reply, error) {
			found, err := c.Library.Mission(c.Server, c.Option("name"))
			if err != nil {
				return chat.Reply{}, err
			}
			return run(c, found)
		}, nameOption(game.MissionFile)).Suggesting((*commands.Call).SuggestMissions)
	}
	return []commands.Command{
		commands.New("mission import", "Bring in a mission for this server from a mission file",
			func(c *commands.Call) (chat.Reply, error) {
				return importFile(c, game.MissionFile, game.ImportOptions{})
			},
			chat.Option{Name: "file", About: "An Umpire .yaml file. /mission export gives one to start from", Kind: chat.FileOption, Required: true},
			chat.Option{Name: "name", About: "What to call it (default: the name in the file)"}),
		listCommand(game.MissionFile),
		ofAny("mission show", "Show a mission's briefing and diagram", func(c *commands.Call, found game.Import) (chat.Reply, error) { return present(c, found), nil }),
		ofAny("mission export", "Download a mission as YAML, to edit or to share", exportMission),
		deleteCommand(game.MissionFile),
	}
}

func exportMission(c *commands.Call, found game.Import) (chat.Reply, error) {
	if found.File == nil {
		return chat.Reply{}, commands.Refusef("%s has rules that a file cannot give, so it has none to export. Every other mission has.", found.Name)
	}
	return exportStored(c, library.Of(c.Actor(), game.MissionFile), library.Item{Label: library.Label{Name: found.Name}, File: found.File})
}
