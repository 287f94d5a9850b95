// Package librarycmd has /force, /map, /mission and /faction.
package librarycmd

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"unicode"

	"umpire/app"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/render"
)

// Family lists them.
func Family() commands.Family {
	return commands.Family{
		Commands: slices.Concat(
			[]commands.Command{forceImportCommand(), buildCommand()}, keepingCommands(game.ForceFile),
			[]commands.Command{mapImportCommand()}, keepingCommands(game.MapFile), missionCommands(), factionCommands(),
		),
		Presses: map[controls.Kind]commands.Handler{controls.Save: pressSave, controls.Delete: pressDelete, controls.Build: pressBuild},
	}
}

// keepingCommands are those that /force and /map share.
func keepingCommands(kind game.FileKind) []commands.Command {
	return []commands.Command{
		listCommand(kind),
		storedCommand(kind, "show", "Show one of %s %ss", showStored),
		storedCommand(kind, "export", "Download one of %s %ss as YAML, to edit or to share", exportStored),
		deleteCommand(kind),
	}
}

func listCommand(kind game.FileKind) commands.Command {
	return commands.New(chat.CommandName(kind+" list"), fmt.Sprintf("List %s %ss", library.Of(app.Actor{}, kind).Whose, kind),
		func(c *commands.Call) (chat.Reply, error) { return list(c, library.Of(c.Actor(), kind)) })
}

func deleteCommand(kind game.FileKind) commands.Command {
	return storedCommand(kind, "delete", "Delete one of %s %ss. Games keep their own copies", deleteStored)
}

func nameOption(kind game.FileKind) chat.Option {
	return commands.Required(commands.SuggestedOption("name", "Which "+string(kind)))
}

// storedCommand acts on one stored file. About is a format, for whose it is and its kind.
func storedCommand(kind game.FileKind, verb, about string, run func(*commands.Call, library.Collection, library.Item) (chat.Reply, error)) commands.Command {
	about = fmt.Sprintf(about, library.Of(app.Actor{}, kind).Whose, kind)
	return commands.New(chat.CommandName(string(kind)+" "+verb), about, func(c *commands.Call) (chat.Reply, error) {
		all := library.Of(c.Actor(), kind)
		item, err := c.Library.Find(all, c.Option("name"))
		if err != nil {
			return chat.Reply{}, err
		}
		return run(c, all, item)
	}, nameOption(kind)).Suggesting(func(c *commands.Call) ([]chat.Suggestion, error) {
		labels, err := c.Library.List(library.Of(c.Actor(), kind))
		return commands.LabelSuggestions(labels), err
	})
}

func list(c *commands.Call, all library.Collection) (chat.Reply, error) {
	labels, err := c.Library.List(all)
	lines := []chat.Text{chat.Plainf("%d of the %d places for %s %ss are taken.", len(labels), all.Limit, all.Whose, all.Kind)}
	if len(labels) == 0 {
		lines[0] = chat.Join(chat.Plainf("None yet. Bring in a %s with ", all.Kind), chat.Code("/"+string(all.Kind)+" import"), chat.Plain("."))
	}
	for _, label := range labels {
		lines = append(lines, chat.Join(chat.Bold(label.Name), chat.Plain(" · "+label.About)))
	}
	return chat.Say(append(lines, chat.Plainf("Built in: %s.", strings.Join(all.BuiltIn(), ", ")))...), err
}

// mostFiles is what one message holds.
const mostFiles = 10

func showStored(c *commands.Call, _ library.Collection, item library.Item) (chat.Reply, error) {
	found, err := c.Library.Describe(c.Server, item)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := present(c, found)
	if len(found.Cards) > 0 {
		cards := show.Pictures(c.Log, "card", func() ([]render.Picture, error) { return render.ForceCards(found) })
		reply.Files = append(reply.Files, cards[:min(len(cards), mostFiles-len(reply.Files))]...)
	}
	return reply, nil
}

func exportStored(_ *commands.Call, all library.Collection, item library.Item) (chat.Reply, error) {
	command, after := "/"+string(all.Kind)+" import", "."
	if slices.Contains(all.BuiltIn(), item.Name) {
		command, after = command+" name:", " and a name of your own, since the built-in "+string(all.Kind)+" keeps this one."
	}
	reply := chat.Say(chat.Join(chat.Bold(item.Name), chat.Plain(". Edit it as you like, and bring it back with "), chat.Code(command), chat.Plain(after)))
	words := strings.FieldsFunc(names.Fold(item.Name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	reply.Files = []chat.File{{Name: strings.Join(append(words, string(all.Kind)), "-") + ".yaml", Data: item.File}}
	return reply, nil
}

// fingerprint stands for a name in a button, which is too short to hold one.
func fingerprint(name string) string { return fmt.Sprintf("%x", crc32.ChecksumIEEE([]byte(name))) }

func deleteStored(c *commands.Call, all library.Collection, item library.Item) (chat.Reply, error) {
	if c.Scripted {
		return remove(c, all.Kind, fingerprint(item.Name))
	}
	after := "? Games that use it keep their own copies."
	if all.Kind == game.FactionFile {
		after = "? Games, leagues and saved forces that use it keep their own copies."
	}
	return commands.Ask("Delete", controls.Delete.ID(all.Kind, fingerprint(item.Name)),
		chat.Join(chat.Plainf("Delete %s %s ", all.Whose, all.Kind), chat.Bold(item.Name), chat.Plain(after)),
	), c.Library.MayDelete(c.Actor(), all.Kind, item.Name)
}

func pressDelete(c *commands.Call) (chat.Reply, error) {
	return remove(c, game.FileKind(c.Args.Word(0)), c.Args.Word(1))
}

func remove(c *commands.Call, kind game.FileKind, mark string) (chat.Reply, error) {
	name, err := c.Library.Delete(c.Req(), kind, func(name string) bool { return fingerprint(name) == mark })
	return chat.Say(chat.Join(chat.Plain("Deleted "), chat.Bold(name), chat.Plain("."))), err
}

func sayStored(saved library.Saved, err error) (chat.Reply, error) {
	deed := "Saved"
	if saved.Replaces {
		deed = "Replaced"
	}
	use, command := "Play it", "/game new "
	if saved.Kind == game.FactionFile {
		use, command = "Pick a force from it", "/force build "
	}
	command += string(saved.Kind) + ":" + saved.Name
	if saved.Kind == game.MissionFile && saved.Size != "" {
		command += " size:" + string(saved.Size)
	}
	next := chat.Join(chat.Plain(". "+use+" with "), chat.Code(command), chat.Plain("."))
	if saved.Unsuited && saved.Kind == game.MissionFile {
		next = chat.Join(chat.Plain(". It needs a larger table than any built-in map. Bring one in with "), chat.Code("/map import"), chat.Plain(", and name both in "), chat.Code("/game new"), chat.Plain("."))
	} else if saved.Unsuited {
		next = chat.Plain(". As it is, it does not suit the usual missions.")
	}
	return chat.Say(chat.Join(
		chat.Plainf("%s %s %s ", deed, library.Of(app.Actor{}, saved.Kind).Whose, saved.Kind), chat.Bold(saved.Name), next,
	)), err
}
