package librarycmd

import (
	"slices"
	"strings"

	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/engine/game"
	"umpire/engine/notation"
	"umpire/internal/names"
	"umpire/internal/text"
	"umpire/render"
)

// replyRoom is the characters of cards, and of notes, that a reply shows before it attaches the rest.
const replyRoom = 700

func forceImportCommand() commands.Command {
	return commands.Command{
		Command: chat.Command{Name: "force import", About: "Bring in an army from BattleScribe, New Recruit or a force file", Options: []chat.Option{
			{Name: "file", About: "A .ros, .rosz, New Recruit .json or Umpire .yaml file", Kind: chat.FileOption, Required: true},
			{Name: "name", About: "What to call it (default: the name in the file)"},
		}},
		Run: func(c *commands.Call) (chat.Reply, error) { return importFile(c, game.ForceFile, game.ImportOptions{}) },
	}
}

func mapImportCommand() commands.Command {
	return commands.Command{
		Command: chat.Command{Name: "map import", About: "Bring in a table for this server from a Universal VTT export or a map file", Options: []chat.Option{
			{Name: "file", About: "A .dd2vtt, .uvtt, .df2vtt or Umpire .yaml file", Kind: chat.FileOption, Required: true},
			{Name: "name", About: "What to call it (default: the name of the file)"},
			{Name: "scale", About: "Inches to one of its squares, from 0.5 to 12 (default: 2)"},
			commands.WordOption("doors", "Whether shut doors stay as walls or are opened (default: as-drawn)", "as-drawn", "open"),
		}},
		Run: func(c *commands.Call) (chat.Reply, error) {
			options := game.ImportOptions{OpenDoors: c.Option("doors") == "open"}
			if typed := c.Option("scale"); typed != "" {
				var err error
				if options.Scale, err = notation.Length(typed); err != nil || options.Scale <= 0 {
					return chat.Reply{}, commands.Refusef("Give scale the inches to one square, such as 2 or 1.5, not %s.", names.Quote(typed))
				}
			}
			return importFile(c, game.MapFile, options)
		},
	}
}

// importFile shows what was understood, with a button to save it.
func importFile(c *commands.Call, kind game.FileKind, options game.ImportOptions) (chat.Reply, error) {
	options.Name = c.Option("name")
	done, err := c.Library.Import(c.Context, c.Req(), library.Upload{
		Kind: kind, FileName: c.Files["file"].Name, Options: options, SaveNow: c.Scripted,
		Read: func() ([]byte, error) { return c.FileUpTo("file", library.MaxImport) },
	})
	if err != nil {
		return chat.Reply{}, err
	}
	reply := present(c, done.Found)
	if c.Scripted {
		saved, _ := sayStored(done.Saved, nil)
		reply.Text = chat.Lines(reply.Text, saved.Text)
	} else {
		reply.Rows = controls.Rows(saveButton(done.Replaces, done.Name, controls.Save.ID(kind, done.Number)), controls.CancelButton())
	}
	return reply, nil
}

func saveButton(replaces bool, name string, id chat.ControlID) chat.Button {
	if replaces {
		return controls.Button("Save, replacing "+name, chat.Danger, id)
	}
	return controls.Button("Save", chat.Primary, id)
}

func pressSave(c *commands.Call) (chat.Reply, error) {
	return sayStored(c.Library.Confirm(c.Req(), game.FileKind(c.Args.Word(0)), c.Args.Number(1)))
}

// present shows a force or faction as cards, or a map or mission as a board, with all that is not refereed as written.
func present(c *commands.Call, found game.Import) chat.Reply {
	lines := []chat.Text{chat.Join(chat.Bold(found.Name), chat.Plain(" · "+library.LabelOf(found.Report).About))}
	var files []chat.File
	if g := found.Grid; g != nil {
		lines = append(lines, chat.Plainf("%d by %d squares, at %v to a square. The option scale changes that.", g.Columns, g.Rows, g.Scale))
	}
	if found.Map != nil {
		files = c.Draw(render.Scene{View: game.View{Map: *found.Map}})
		lines = append(lines, chat.Line(strings.Join(found.Warnings, "\n")))
	}
	if d := found.Diagram; d != nil {
		files = c.Draw(render.Scene{View: *d})
		lines = append(lines, chat.Line(strings.Join(slices.Concat(d.Briefing.Lines(), found.Warnings), "\n")))
	}
	var units, cards []string
	if found.Kind == game.FactionFile {
		lines = append(lines, chat.Plain(found.About), chat.Bold("Units, at their smallest"))
	}
	for _, unit := range found.Units {
		units = append(units, text.Dotted(unit.Name, text.Count(unit.Models, "model"), library.Points(unit.Points)))
	}
	for _, card := range found.Cards {
		cards = append(cards, card.Title+"\n  "+strings.Join(card.Lines, "\n  ")+"\n")
	}
	if len(found.Sources) > 0 {
		cards = append(cards, "Sources\n  "+strings.Join(found.Sources, "\n  ")+"\n")
	}
	if len(cards) > 0 {
		lines = append(lines, excerpt(units, "cards.txt"))
		files = append(files, chat.File{Name: "cards.txt", Data: []byte(strings.Join(cards, "\n"))})
	}
	if found.Kind == game.FactionFile {
		lines = append(lines, factionNotes(found)...)
	}
	if notes := found.Ignored; len(notes) > 0 {
		lines = append(lines, chat.Bold("Not refereed as written"), excerpt(notes, "not-refereed.txt"))
		if fitting(notes) < len(notes) {
			files = append(files, chat.File{Name: "not-refereed.txt", Data: []byte(strings.Join(notes, "\n") + "\n")})
		}
	}
	reply := chat.Say(lines...)
	reply.Files = files
	return reply
}

func fitting(lines []string) int {
	room := replyRoom
	for i, words := range lines {
		if room -= len(words) + 1; room < 0 {
			return i
		}
	}
	return len(lines)
}

func excerpt(lines []string, file string) chat.Text {
	n := fitting(lines)
	text := chat.Line(strings.Join(lines[:n], "\n"))
	if n < len(lines) {
		text = chat.Lines(text, chat.Plainf("…and %d more, in %s.", len(lines)-n, file))
	}
	return text
}
