package commands

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"unicode"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/names"
	"umpire/store"
)

const deleteControl controlKind = "delete"

func shelfCommands() []command {
	return slices.Concat(
		[]command{forceImportCommand(), forceBuildCommand()}, keepingCommands(game.ForceFile, "your"),
		[]command{mapImportCommand()}, keepingCommands(game.MapFile, "this server's"),
	)
}

// keepingCommands are those that /force and /map share.
func keepingCommands(kind game.FileKind, whose string) []command {
	name := func(verb string) chat.CommandName { return chat.CommandName(string(kind) + " " + verb) }
	ofOne := func(verb, about string, run func(*call, shelf, stored) (chat.Reply, error)) command {
		return command{
			Command: chat.Command{
				Name: name(verb), About: fmt.Sprintf(about, whose, kind),
				Options: []chat.Option{required(suggestedOption("name", "Which "+string(kind)))},
			},
			run: func(c *call) (chat.Reply, error) {
				sh := c.shelf(kind)
				item, err := records.Read(c.Store, func(tx *store.Tx) (stored, error) { return sh.find(tx, c.option("name")) })
				if err != nil {
					return chat.Reply{}, err
				}
				if item.file == nil {
					return chat.Reply{}, refusef("%s is not one of %s %ss. /%[3]s list shows them.", names.Quote(c.option("name")), whose, kind)
				}
				return run(c, sh, item)
			},
			suggest: func(c *call) ([]chat.Suggestion, error) {
				labels, err := c.labels(c.shelf(kind))
				return labelSuggestions(labels), err
			},
		}
	}
	return []command{
		{
			Command: chat.Command{Name: name("list"), About: fmt.Sprintf("List %s %ss", whose, kind)},
			run:     func(c *call) (chat.Reply, error) { return c.listShelf(c.shelf(kind)) },
		},
		ofOne("show", "Show one of %s %ss", showStored),
		ofOne("export", "Download one of %s %ss as YAML, to edit or to share", exportStored),
		ofOne("delete", "Delete one of %s %ss. Games keep their own copies", deleteStored),
	}
}

func (c *call) listShelf(sh shelf) (chat.Reply, error) {
	labels, err := c.labels(sh)
	lines := []chat.Text{chat.Plainf("%d of the %d places for %s %ss are taken.", len(labels), sh.limit, sh.whose, sh.kind)}
	if len(labels) == 0 {
		lines[0] = chat.Join(chat.Plainf("None yet. Bring in a %s with ", sh.kind), chat.Code("/"+string(sh.kind)+" import"), chat.Plain("."))
	}
	for _, label := range labels {
		lines = append(lines, chat.Join(chat.Bold(label.Name), chat.Plain(" · "+label.About)))
	}
	return say(append(lines, chat.Plainf("Built in: %s.", strings.Join(sh.builtIn(), ", ")))...), err
}

func showStored(c *call, _ shelf, item stored) (chat.Reply, error) {
	found, err := engine.Import(item.file, game.ImportOptions{Values: c.Values, Stored: true})
	if err != nil {
		return chat.Reply{}, refusef("%s can no longer be played. Export it, mend this and import it again.\n%v", names.Quote(item.Name), err)
	}
	return c.present(found), nil
}

func exportStored(_ *call, sh shelf, item stored) (chat.Reply, error) {
	reply := say(chat.Join(chat.Bold(item.Name), chat.Plain(". Edit it as you like, and bring it back with "), chat.Code("/"+string(sh.kind)+" import"), chat.Plain(".")))
	words := strings.FieldsFunc(names.Fold(item.Name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	reply.Files = []chat.File{{Name: strings.Join(append(words, string(sh.kind)), "-") + ".yaml", Data: item.file}}
	return reply, nil
}

// fingerprint stands for a name in a button, which is too short to hold one.
func fingerprint(name string) string { return fmt.Sprintf("%x", crc32.ChecksumIEEE([]byte(name))) }

func deleteStored(c *call, sh shelf, item stored) (chat.Reply, error) {
	if c.Scripted {
		return pressDelete(c, arguments{string(sh.kind), fingerprint(item.Name)})
	}
	reply := say(chat.Join(chat.Plainf("Delete %s %s ", sh.whose, sh.kind), chat.Bold(item.Name), chat.Plain("? Games that use it keep their own copies.")))
	reply.Rows = rows(button("Delete", chat.Danger, deleteControl.id(sh.kind, fingerprint(item.Name))), cancelButton())
	return reply, c.Store.View(func(tx *store.Tx) error { return c.mayChange(tx, sh, item.Name) })
}

func pressDelete(c *call, args arguments) (reply chat.Reply, err error) {
	sh := c.shelf(game.FileKind(args.word(0)))
	err = c.update(c.receipt(), func(tx *store.Tx) error {
		labels, err := sh.Labels.All(tx, sh.owner)
		if err != nil {
			return err
		}
		i := slices.IndexFunc(labels, func(l records.Label) bool { return fingerprint(l.Name) == args.word(1) })
		if i < 0 {
			return refusef("That %s has already been deleted.", sh.kind)
		}
		reply = say(chat.Join(chat.Plain("Deleted "), chat.Bold(labels[i].Name), chat.Plain(".")))
		return c.unshelve(tx, sh, labels[i].Name)
	})
	return reply, err
}
