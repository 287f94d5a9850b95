package commands

import (
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

var (
	remindersOption = flagOption("reminders", "Be reminded once before each deadline (on unless you turn it off)")
	previewsOption  = flagOption("preview", "See each typed order before it is played (on unless you turn it off)")
	directOption    = flagOption("direct-messages", "Also get turn notices, reminders and secret news by direct message (off unless you turn it on)")
)

func meGamesCommand() command {
	return command{
		Command: chat.Command{Name: "me games", About: "See your games, which of them wait for you, and your record"},
		run:     meGames,
	}
}

func meSettingsCommand() command {
	return command{
		Command: chat.Command{Name: "me settings", About: "See or change your reminders, previews and direct messages", Options: []chat.Option{
			remindersOption, previewsOption, directOption,
		}},
		run: meSettings,
	}
}

func meGames(c *call) (chat.Reply, error) {
	played, err := records.Read(c.Store, func(tx *store.Tx) ([]*match, error) {
		return loadHeadings(tx, records.Played, records.PersonKey(c.Server, c.From.ID))
	})
	if err != nil {
		return chat.Reply{}, err
	}
	current := filter(played, func(m *match) bool { return m.Stage == records.Offered || m.Stage == records.Playing })
	awaitsMe := func(m *match) bool {
		side := m.side(c.From.ID)
		return m.ToAct == side || m.Stage == records.Offered && side == game.Blue
	}
	mine := filter(current, awaitsMe)
	theirs := slices.DeleteFunc(slices.Clone(current), awaitsMe)
	games := paragraphs(c.gamesUnder("Waiting for you", mine), c.gamesUnder("Waiting for others", theirs))
	if len(current) == 0 {
		games = chat.Plain("You have no game in play. Start one with /game new.")
	}
	record, err := records.Read(c.Store, func(tx *store.Tx) (playerRecord, error) { return recordOf(tx, c.Server, c.From.ID, played) })
	if err != nil {
		return chat.Reply{}, err
	}
	ratings, err := c.ownRatings()
	reply := say(paragraphs(games, chat.Lines(recordWords(record), ratings)))
	reply.Rows = c.listGames(slices.Concat(mine, theirs)).Rows
	return reply, err
}

func (c *call) gamesUnder(heading string, matches []*match) chat.Text {
	if len(matches) == 0 {
		return nil
	}
	return chat.Lines(chat.Bold(heading), c.listGames(matches).Text)
}

func recordWords(record playerRecord) chat.Text {
	tally := func(heading string, w winsAndLosses) chat.Text {
		return chat.Join(chat.Bold(heading), chat.Plainf(" %d won, %d drawn, %d lost.", w.won, w.drawn, w.lost))
	}
	text := tally("Your record:", record.people)
	if record.computer != (winsAndLosses{}) {
		text = chat.Lines(text, tally("Against the computer:", record.computer))
	}
	return text
}

func preferencesOf(tx *store.Tx, server chat.ServerID, user chat.UserID) (records.Preferences, error) {
	preferences, _, err := records.Preferred.Find(tx, records.PersonKey(server, user))
	return preferences, err
}

func (s *Service) preferences(server chat.ServerID, user chat.UserID) (records.Preferences, error) {
	return records.Read(s.Store, func(tx *store.Tx) (records.Preferences, error) { return preferencesOf(tx, server, user) })
}

func meSettings(c *call) (chat.Reply, error) {
	p, err := c.preferences(c.Server, c.From.ID)
	if err == nil && len(c.Options) > 0 {
		err = c.update(c.receipt(), func(tx *store.Tx) (err error) {
			p, err = records.Preferred.Edit(tx, records.PersonKey(c.Server, c.From.ID), func(p *records.Preferences) {
				p.NoReminders = !c.flag(remindersOption.Name, !p.NoReminders)
				p.NoPreview = !c.flag(previewsOption.Name, !p.NoPreview)
				p.DirectMessages = c.flag(directOption.Name, p.DirectMessages)
			})
			return err
		})
	}
	setting := func(option chat.Option, on bool, ifOn, ifOff string) chat.Text {
		words := " is off: " + ifOff
		if on {
			words = " is on: " + ifOn
		}
		return chat.Join(chat.Plain("• "), chat.Code(string(option.Name)), chat.Plain(words))
	}
	return say(
		chat.Bold("Your settings on this server"),
		setting(remindersOption, !p.NoReminders, "I ping you once before a deadline.", "I ping you only when play passes to you."),
		setting(previewsOption, !p.NoPreview, "a typed order waits for Confirm.", "a typed order is played at once."),
		setting(directOption, p.DirectMessages, "I also write to you directly, if your privacy settings let me.", "I never write to you directly."),
	), err
}
