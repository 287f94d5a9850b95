package leaguecmd

import (
	"errors"
	"fmt"
	"slices"

	"umpire/app/leagues/season"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/internal/lists"
	"umpire/internal/text"
)

const (
	// pageLines is how many players, matches or events one message lists.
	pageLines = 20
	mostPages = 9999
)

func viewCommands() []commands.Command {
	return []commands.Command{
		command("standings", "Show the table and the cross-table", func(c call) (chat.Reply, error) {
			page, err := c.WholeNumber("page", 1, mostPages)
			if err != nil {
				return chat.Reply{}, err
			}
			if c.Flag("singles", false) {
				return c.singles(page)
			}
			return c.standings(page)
		}, chat.Option{Name: "page", About: fmt.Sprintf("Which %d players to show", pageLines), Kind: chat.NumberOption}, commands.FlagOption("singles", "Players, not teams")),
		listsCommand(),
		command("pairings", "Show a round's matches, yours first", func(c call) (chat.Reply, error) {
			round, err := c.WholeNumber("round", c.State.Round, season.MaxRounds)
			if err != nil {
				return chat.Reply{}, err
			}
			if draft := c.State.Draft; draft != nil && (round == draft.Round || c.Option("round") == "") && c.isOrganiser() {
				return c.draft(1)
			}
			return c.pairings(round, 1)
		}, chat.Option{Name: "round", About: "The round (default: this one)", Kind: chat.NumberOption}),
		command("history", "Show every result and change, latest first", func(c call) (chat.Reply, error) {
			p, err := c.named(entrantOption.Name)
			if err != nil {
				return chat.Reply{}, err
			}
			return c.history(p, 1)
		}, chat.Option{Name: entrantOption.Name, About: "Only this member's", Kind: chat.PersonOption}, commands.SuggestedOption(guestOption.Name, "Only this player's")),
	}
}

// pageOf gives the items on the nearest page that exists, with buttons to turn it.
func pageOf[T any](items []T, page int, turn func(page int) chat.ControlID) (shown []T, nearest int, turners []chat.Button) {
	pages := max(1, (len(items)+pageLines-1)/pageLines)
	page = min(max(page, 1), pages)
	if page > 1 {
		turners = append(turners, controls.Button(fmt.Sprintf("Back to page %d", page-1), chat.Quiet, turn(page-1)))
	}
	if page < pages {
		turners = append(turners, controls.Button(fmt.Sprintf("Next: page %d of %d", page+1, pages), chat.Quiet, turn(page+1)))
	}
	return items[(page-1)*pageLines : min(page*pageLines, len(items))], page, turners
}

func (c call) standings(page int) (chat.Reply, error) {
	message, err := poster{c.Poster}.standingsPage(c.league, page)
	return chat.Reply{Message: message}, err
}

func (c call) singles(page int) (chat.Reply, error) {
	message, err := poster{c.Poster}.playersPage(c.league, page)
	return chat.Reply{Message: message}, err
}

// listPage replies with a page of items.
func listPage[T any](head chat.Text, items []T, page int, turn func(int) chat.ControlID, word func(T) (chat.Text, error)) (chat.Reply, error) {
	shown, _, turners := pageOf(items, page, turn)
	reply := chat.Reply{Message: chat.Message{Text: head, Rows: controls.Rows(turners...)}}
	for _, item := range shown {
		words, err := word(item)
		if err != nil {
			return reply, err
		}
		reply.Text = chat.Lines(reply.Text, words)
	}
	return reply, nil
}

func (c call) pairings(round, page int) (chat.Reply, error) {
	matches := c.State.Select(func(m season.Match) bool { return m.Round == round })
	if round > c.State.Round || len(c.State.Matches) == 0 {
		return chat.Reply{}, commands.Refusef("There are no such matches yet. %s is at: %s.%s", c.Name, c.Progress(), c.foretell(max(round, 1)))
	}
	head := chat.Bold(text.Dotted(c.Name, c.State.RoundTitle(round)))
	if c.State.Format == season.Ladder {
		slices.Reverse(matches)
	} else if round == c.State.Round {
		head = chat.Join(head, c.deadline())
	}
	if c.varied() && len(matches) > 0 {
		head = chat.Lines(head, chat.Plain(c.scenarioWords(matches[0].Scenario)))
	}
	turn := func(page int) chat.ControlID { return controls.LeaguePairings.ID(c.League.ID.Number, round, page) }
	shown, _, turners := pageOf(c.ownFirst(matches), page, turn)
	var err error
	lines := c.underTies(shown, func(m season.Match) chat.Text {
		g, failure := c.Leagues.GameOf(c.League, m.ID)
		err = errors.Join(err, failure)
		return c.matchText(m, g)
	})
	reply := chat.Say(head, c.holdWords(), chat.Lines(lines...))
	reply.Rows = controls.Rows(turners...)
	return reply, err
}

// foretell gives the mission and map of a round to come, where it has its own.
func (l league) foretell(round int) string {
	if last := l.State.TotalRounds(); !l.varied() || l.Over || last != 0 && round > last {
		return ""
	}
	return "\n" + l.roundTerms(round) + "."
}

// ownFirst puts the caller's matches, or their team's, before the rest.
func (c call) ownFirst(matches []season.Match) []season.Match {
	me, team := c.Player(c.From.ID), season.NoTeam
	if me != season.Nobody {
		team = c.State.Entrant(me).Team
	}
	own := func(m season.Match) bool {
		return m.Has(me) || team != season.NoTeam && (m.Teams.Red == team || m.Teams.Blue == team)
	}
	return slices.Concat(lists.Filter(matches, own), lists.Filter(matches, func(m season.Match) bool { return !own(m) }))
}

func (c call) history(p season.Player, page int) (chat.Reply, error) {
	var numbers []int
	for i, e := range slices.Backward(c.State.Log) {
		m, _ := c.State.Match(e.Match)
		if p == season.Nobody || e.Player == p || m.Has(p) || e.Kind != season.Drafted && slices.ContainsFunc(e.Matches, func(m season.Match) bool { return m.Has(p) }) {
			numbers = append(numbers, i+1)
		}
	}
	reader, err := c.Leagues.ListReader(c.Actor(), c.League)
	if err != nil {
		return chat.Reply{}, err
	}
	head := chat.Join(chat.Bold(c.Name), chat.Plainf(" · History, latest first. Entries: %d.", len(numbers)))
	turn := func(page int) chat.ControlID { return controls.LeagueHistory.ID(c.League.ID.Number, p, page) }
	return listPage(head, numbers, page, turn, func(number int) (chat.Text, error) {
		e := c.State.Log[number-1]
		note, err := c.Leagues.NoteFor(reader, c.League, number)
		return chat.Join(chat.Time(e.Time), chat.Plain(" · "), c.tellWithNote(e, note)), err
	})
}
