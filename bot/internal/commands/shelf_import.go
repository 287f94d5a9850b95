package commands

import (
	"fmt"
	"path"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/internal/notation"
	"umpire/render"
	"umpire/store"
)

const (
	saveControl controlKind = "save"
	// maxImport is the limit of the largest kind of file. The engine holds each kind to its own.
	maxImport = 50 << 20
	// replyRoom is the characters of cards, and of notes, that a reply shows before it attaches the rest.
	replyRoom = 700
)

// importing lets few files be in memory at once, whatever their size.
var importing = make(chan struct{}, 2)

func forceImportCommand() command {
	return command{
		Command: chat.Command{Name: "force import", About: "Bring in an army from BattleScribe, New Recruit or a force file", Options: []chat.Option{
			{Name: "file", About: "A .ros, .rosz, New Recruit .json or Umpire .yaml file", Kind: chat.FileOption, Required: true},
			{Name: "name", About: "What to call it (default: the name in the file)"},
		}},
		run: func(c *call) (chat.Reply, error) { return c.importFile(game.ForceFile, game.ImportOptions{}) },
	}
}

func mapImportCommand() command {
	return command{
		Command: chat.Command{Name: "map import", About: "Bring in a table for this server from a Universal VTT export or a map file", Options: []chat.Option{
			{Name: "file", About: "A .dd2vtt, .uvtt, .df2vtt or Umpire .yaml file", Kind: chat.FileOption, Required: true},
			{Name: "name", About: "What to call it (default: the name of the file)"},
			{Name: "scale", About: "Inches to one of its squares, from 0.5 to 12 (default: 2)"},
			wordOption("doors", "Whether shut doors stay as walls or are opened (default: as-drawn)", "as-drawn", "open"),
		}},
		run: func(c *call) (chat.Reply, error) {
			options := game.ImportOptions{OpenDoors: c.option("doors") == "open"}
			if typed := c.option("scale"); typed != "" {
				var err error
				if options.Scale, err = notation.Length(typed); err != nil || options.Scale <= 0 {
					return chat.Reply{}, refusef("Give scale the inches to one square, such as 2 or 1.5, not %s.", names.Quote(typed))
				}
			}
			return c.importFile(game.MapFile, options)
		},
	}
}

// importFile shows what was understood, and keeps it aside until Save is pressed.
func (c *call) importFile(kind game.FileKind, options game.ImportOptions) (chat.Reply, error) {
	found, err := c.convert(kind, options)
	if err != nil {
		return chat.Reply{}, err
	}
	sh, reply := c.shelf(kind), c.present(found)
	item := stored{labelOf(found.Report), found.File}
	err = c.update(c.receipt(), func(tx *store.Tx) error {
		if c.Scripted {
			saved, err := c.shelve(tx, sh, item)
			reply.Text = chat.Lines(reply.Text, saved.Text)
			return err
		}
		replaces, err := c.mayShelve(tx, sh, item.Name)
		if err != nil {
			return err
		}
		number, err := records.Next(tx, records.KeyOf(c.Server)+records.KeyOf(records.Unsaved))
		if err != nil {
			return err
		}
		reply.Rows = rows(saveButton(replaces, item.Name, saveControl.id(kind, number)), cancelButton())
		return records.Unsaved.Put(tx, c.unsavedKey(kind), records.Unconfirmed{Number: number, Label: item.Label, File: item.file})
	})
	return reply, err
}

func (c *call) unsavedKey(kind game.FileKind) records.Key {
	return records.PersonKey(c.Server, c.From.ID) + records.KeyOf(kind)
}

func saveButton(replaces bool, name string, id chat.ControlID) chat.Button {
	if replaces {
		return button("Save, replacing "+name, chat.Danger, id)
	}
	return button("Save", chat.Primary, id)
}

func (c *call) convert(kind game.FileKind, options game.ImportOptions) (game.Import, error) {
	select {
	case importing <- struct{}{}:
		defer func() { <-importing }()
	case <-c.ctx.Done():
		return game.Import{}, refusef("Umpire is busy with other imports. Try again in a minute.")
	}
	file, err := c.fileUpTo("file", maxImport)
	if err != nil {
		return game.Import{}, err
	}
	fileName := path.Base(c.Files["file"].Name)
	options.Name, options.Values = tidyName(c.option("name")), c.Values
	options.FallbackName = tidyName(strings.ReplaceAll(strings.TrimSuffix(fileName, path.Ext(fileName)), "_", " "))
	found, err := engine.Import(file, options)
	if err == nil && found.Name != tidyName(found.Name) {
		options.Name = tidyName(found.Name)
		found, err = engine.Import(file, options)
	}
	switch {
	case err != nil:
		return found, refusef("%s was not imported.\n%v", names.Quote(fileName), err)
	case found.Kind == game.PositionFile:
		return found, refusef("%s is a position, not a %s. Play it with /game new position:.", names.Quote(fileName), kind)
	case found.Kind != kind:
		return found, refusef("%s is a %s, not a %s. Use /%[2]s import.", names.Quote(fileName), found.Kind, kind)
	}
	return found, nil
}

func pressSave(c *call, args arguments) (reply chat.Reply, err error) {
	sh := c.shelf(game.FileKind(args.word(0)))
	err = c.update(c.receipt(), func(tx *store.Tx) error {
		unsaved, _, err := records.Unsaved.Find(tx, c.unsavedKey(sh.kind))
		if err != nil {
			return err
		}
		if unsaved.Number != args.number(1) || unsaved.File == nil {
			return refusef("That import has been saved already, or a later one has taken its place. /%s list shows what is saved.", sh.kind)
		}
		if reply, err = c.shelve(tx, sh, stored{unsaved.Label, unsaved.File}); err != nil {
			return err
		}
		return records.Unsaved.Delete(tx, c.unsavedKey(sh.kind))
	})
	return reply, err
}

func labelOf(r game.Report) records.Label {
	if r.Map != nil {
		return records.Label{Name: r.Name, About: fmt.Sprintf("%v by %v", r.Map.Width, r.Map.Depth)}
	}
	return records.Label{Name: r.Name, About: dotted(string(r.Rules), string(r.Size), pointsOf(r.Points)), Rules: r.Rules, Size: r.Size}
}

func pointsOf(points int) string {
	switch points {
	case 0:
		return ""
	case 1:
		return "1 point"
	}
	return fmt.Sprint(points, " points")
}

// present shows a force as cards, or a map as a board, with all that is not refereed as written.
func (c *call) present(found game.Import) chat.Reply {
	lines := []chat.Text{chat.Join(chat.Bold(found.Name), chat.Plain(" · "+labelOf(found.Report).About))}
	var files []chat.File
	if g := found.Grid; g != nil {
		lines = append(lines, chat.Plainf("%d by %d squares, at %v to a square. The option scale changes that.", g.Columns, g.Rows, g.Scale))
	}
	if found.Map != nil {
		files = c.draw(render.Scene{View: game.View{Map: *found.Map}})
		lines = append(lines, line(strings.Join(found.Warnings, "\n")))
	}
	var units, cards []string
	for _, unit := range found.Units {
		units = append(units, dotted(fmt.Sprintf("%d × %s", unit.Models, unit.Name), pointsOf(unit.Points)))
	}
	for _, card := range found.Cards {
		cards = append(cards, card.Title+"\n  "+strings.Join(card.Lines, "\n  ")+"\n")
	}
	if len(cards) > 0 {
		lines = append(lines, excerpt(units, "cards.txt"))
		files = append(files, chat.File{Name: "cards.txt", Data: []byte(strings.Join(cards, "\n"))})
	}
	if notes := found.Ignored; len(notes) > 0 {
		lines = append(lines, chat.Bold("Not refereed as written"), excerpt(notes, "not-refereed.txt"))
		if fitting(notes) < len(notes) {
			files = append(files, chat.File{Name: "not-refereed.txt", Data: []byte(strings.Join(notes, "\n") + "\n")})
		}
	}
	reply := say(lines...)
	reply.Files = files
	return reply
}

// fitting counts the leading lines that fit in replyRoom.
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
	text := line(strings.Join(lines[:n], "\n"))
	if n < len(lines) {
		text = chat.Lines(text, chat.Plainf("…and %d more, in %s.", len(lines)-n, file))
	}
	return text
}
