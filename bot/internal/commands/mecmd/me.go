// Package mecmd has /me and /setup: what a person and a server have chosen.
package mecmd

import (
	"errors"
	"fmt"
	"slices"

	"umpire/app/accounts"
	"umpire/app/games"
	"umpire/app/leagues"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/internal/lists"
)

var (
	remindersOption = commands.FlagOption("reminders", "Be reminded once before each deadline (on unless you turn it off)")
	previewsOption  = commands.FlagOption("preview", "See each typed order before it is played (on unless you turn it off)")
	directOption    = commands.FlagOption("direct-messages", "Also get turn notices, reminders and secret news by direct message (off unless you turn it on)")
)

// Family lists them.
func Family() commands.Family {
	setup := commands.New("setup", "Pick the league channel and the organiser role, and check my permissions", setUp,
		chat.Option{Name: "channel", About: "Where leagues are run (default: as before, or else here)", Kind: chat.ChannelOption},
		chat.Option{Name: "organisers", About: "The role that runs leagues and decides rulings", Kind: chat.RoleOption})
	setup.ForManagers = true
	return commands.Family{
		Commands: []commands.Command{
			commands.New("me games", "See your games, which of them wait for you, and your record", myGames),
			commands.New("me settings", "See or change your reminders, previews and direct messages", settings, remindersOption, previewsOption, directOption),
			commands.New("me forget", "Remove your id, name and typed text from Umpire, on every server. The games stay", forget),
			setup,
		},
		Presses: map[controls.Kind]commands.Handler{controls.Forget: forget},
	}
}

func myGames(c *commands.Call) (chat.Reply, error) {
	current, err := c.Games.Current(c.Actor())
	record, recordErr := c.Leagues.Record(c.Actor())
	ratings, ratingsErr := c.Leagues.Ratings(c.Actor())
	mine, theirs := lists.Filter(current, c.AwaitsCaller), slices.DeleteFunc(slices.Clone(current), c.AwaitsCaller)
	listed := chat.Paragraphs(gamesUnder(c, "Waiting for you", mine), gamesUnder(c, "Waiting for others", theirs))
	if len(current) == 0 {
		listed = chat.Plain("You have no game in play. Start one with /game new.")
	}
	reply := chat.Say(chat.Paragraphs(listed, chat.Lines(recordWords(record), chat.Lines(lists.Map(ratings, ratingWords)...))))
	reply.Rows = c.ListGames(slices.Concat(mine, theirs)).Rows
	return reply, errors.Join(err, recordErr, ratingsErr)
}

func gamesUnder(c *commands.Call, heading string, matches []games.Game) chat.Text {
	if len(matches) == 0 {
		return nil
	}
	return chat.Lines(chat.Bold(heading), c.ListGames(matches).Text)
}

func recordWords(record leagues.Record) chat.Text {
	tally := func(heading string, w leagues.Tally) chat.Text {
		return chat.Join(chat.Bold(heading), chat.Plainf(" %d won, %d drawn, %d lost.", w.Won, w.Drawn, w.Lost))
	}
	text := tally("Your record:", record.People)
	if record.Computer != (leagues.Tally{}) {
		text = chat.Lines(text, tally("Against the computer:", record.Computer))
	}
	return text
}

func ratingWords(own leagues.RulesetRating) chat.Text {
	words := fmt.Sprint(" ", own.Rounded())
	if own.Provisional() {
		words += " (provisional)"
	}
	return chat.Join(chat.Bold(fmt.Sprintf("Your %s rating:", own.Rules)), chat.Plain(words+"."))
}

func settings(c *commands.Call) (chat.Reply, error) {
	p, err := c.Accounts.Preferences(c.Server, c.From.ID)
	if err == nil && len(c.Options) > 0 {
		p, err = c.Accounts.Prefer(c.Req(), func(p *accounts.Preferences) {
			p.NoReminders = !c.Flag(remindersOption.Name, !p.NoReminders)
			p.NoPreview = !c.Flag(previewsOption.Name, !p.NoPreview)
			p.DirectMessages = c.Flag(directOption.Name, p.DirectMessages)
		})
	}
	setting := func(option chat.Option, on bool, ifOn, ifOff string) chat.Text {
		words := " is off: " + ifOff
		if on {
			words = " is on: " + ifOn
		}
		return chat.Join(chat.Plain("• "), chat.Code(string(option.Name)), chat.Plain(words))
	}
	return chat.Say(
		chat.Bold("Your settings on this server"),
		setting(remindersOption, !p.NoReminders, "I ping you once before a deadline.", "I ping you only when play passes to you."),
		setting(previewsOption, !p.NoPreview, "a typed order waits for Confirm.", "a typed order is played at once."),
		setting(directOption, p.DirectMessages, "I also write to you directly, if your privacy settings let me.", "I never write to you directly."),
	), err
}

func forget(c *commands.Call) (chat.Reply, error) {
	if !c.Sure() {
		return commands.Ask("Forget me", controls.Forget.ID(),
			chat.Bold("Have Umpire forget you, on every server?"),
			chat.Plain("• You resign your games in play, your challenges are called off, and you leave your leagues."),
			chat.Plain("• Your id, name, settings, forces, imported maps, missions and factions, and typed reasons are deleted, and your record and rating with them."),
			chat.Plain("• Games and results stay, as Red's or Blue's, with the names of the units, maps, missions, factions and leagues in them."),
			chat.Plain("• Messages already in Discord stay. So do earlier backups until they are deleted, but restoring one does not bring you back."),
			chat.Plain("It cannot be undone."),
		), nil
	}
	reply := chat.Say(chat.Plain("Umpire has forgotten you. If you play again, you start afresh."))
	reply.Forgotten = true
	return reply, c.Privacy.ForgetPerson(c.From.ID)
}
