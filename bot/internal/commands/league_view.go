package commands

import (
	"fmt"
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/store"
)

const (
	leaguePairingsControl controlKind = "league-pairings"
	leagueHistoryControl  controlKind = "league-history"

	// pageLines is how many players, matches or events one message lists.
	pageLines = 20
	mostPages = 9999
)

func leagueViewCommands() []command {
	return []command{
		leagueCommand("standings", "Show the table and the cross-table", func(c leagueCall) (chat.Reply, error) {
			page, err := c.wholeNumber("page", 1, mostPages)
			if err != nil {
				return chat.Reply{}, err
			}
			return c.standings(page)
		}, chat.Option{Name: "page", About: fmt.Sprintf("Which %d players to show", pageLines), Kind: chat.NumberOption}),
		leagueCommand("pairings", "Show a round's matches, yours first", func(c leagueCall) (chat.Reply, error) {
			round, err := c.wholeNumber("round", c.state.Round, league.MaxRounds)
			if err != nil {
				return chat.Reply{}, err
			}
			return c.pairings(round, 1)
		}, chat.Option{Name: "round", About: "The round (default: this one)", Kind: chat.NumberOption}),
		leagueCommand("history", "Show every result and change, latest first", func(c leagueCall) (chat.Reply, error) {
			p, err := c.named(entrantOption.Name)
			if err != nil {
				return chat.Reply{}, err
			}
			return c.history(p, 1)
		}, chat.Option{Name: entrantOption.Name, About: "Only this member's", Kind: chat.PersonOption}, suggestedOption(guestOption.Name, "Only this player's")),
	}
}

func pressLeagueStandings(c leagueCall, args arguments) (chat.Reply, error) {
	return c.standings(args.number(0))
}

func pressLeaguePairings(c leagueCall, args arguments) (chat.Reply, error) {
	return c.pairings(args.number(0), args.number(1))
}

func pressLeagueHistory(c leagueCall, args arguments) (chat.Reply, error) {
	return c.history(league.Player(args.number(0)), args.number(1))
}

// pageOf gives the items on the nearest page that exists, with buttons to turn it.
func pageOf[T any](items []T, page int, turn func(page int) chat.ControlID) (shown []T, nearest int, turners []chat.Button) {
	pages := max(1, (len(items)+pageLines-1)/pageLines)
	page = min(max(page, 1), pages)
	if page > 1 {
		turners = append(turners, button(fmt.Sprintf("Back to page %d", page-1), chat.Quiet, turn(page-1)))
	}
	if page < pages {
		turners = append(turners, button(fmt.Sprintf("Next: page %d of %d", page+1, pages), chat.Quiet, turn(page+1)))
	}
	return items[(page-1)*pageLines : min(page*pageLines, len(items))], page, turners
}

func (c leagueCall) standings(page int) (chat.Reply, error) {
	message, err := c.standingsPage(c.season, page)
	return chat.Reply{Message: message}, err
}

// listPage replies with a page of items, each worded inside one reading of the store.
func listPage[T any](c leagueCall, head chat.Text, items []T, page int, turn func(int) chat.ControlID,
	word func(*store.Tx, T) (chat.Text, error)) (chat.Reply, error) {
	shown, _, turners := pageOf(items, page, turn)
	return records.Read(c.Store, func(tx *store.Tx) (chat.Reply, error) {
		reply := chat.Reply{Message: chat.Message{Text: head, Rows: rows(turners...)}}
		for _, item := range shown {
			text, err := word(tx, item)
			if err != nil {
				return reply, err
			}
			reply.Text = chat.Lines(reply.Text, text)
		}
		return reply, nil
	})
}

func (c leagueCall) pairings(round, page int) (chat.Reply, error) {
	matches := c.state.Select(func(m league.Match) bool { return m.Round == round })
	if round > c.state.Round || len(c.state.Matches) == 0 {
		return chat.Reply{}, refusef("There are no such matches yet. %s is at: %s.", c.Name, c.progress())
	}
	head := chat.Bold(dotted(c.Name, roundTitle(round)))
	if c.Settings.Format == league.Ladder {
		slices.Reverse(matches)
	} else if round == c.state.Round && c.state.Stage == league.Running && !c.state.Deadline.IsZero() {
		head = chat.Join(head, chat.Plain(" · Deadline: "), chat.Time(c.due))
	}
	head = chat.Lines(head, c.holdWords())
	me := c.player(c.From.ID)
	matches = slices.Concat(filter(matches, func(m league.Match) bool { return m.Has(me) }), filter(matches, func(m league.Match) bool { return !m.Has(me) }))
	turn := func(page int) chat.ControlID { return leaguePairingsControl.id(c.season.ID.Number, round, page) }
	return listPage(c, head, matches, page, turn, func(tx *store.Tx, m league.Match) (chat.Text, error) {
		g, err := matchGame(tx, c.fixture(m.ID))
		if err != nil {
			return nil, err
		}
		return c.matchText(m, g), nil
	})
}

func (c leagueCall) history(p league.Player, page int) (chat.Reply, error) {
	var numbers []int
	for i, e := range slices.Backward(c.state.Log) {
		m, _ := c.state.Match(e.Match)
		if p == league.Nobody || e.Player == p || m.Has(p) || slices.ContainsFunc(e.Matches, func(m league.Match) bool { return m.Has(p) }) {
			numbers = append(numbers, i+1)
		}
	}
	head := chat.Join(chat.Bold(c.Name), chat.Plainf(" · History, latest first. Entries: %d.", len(numbers)))
	turn := func(page int) chat.ControlID { return leagueHistoryControl.id(c.season.ID.Number, p, page) }
	return listPage(c, head, numbers, page, turn, func(tx *store.Tx, number int) (chat.Text, error) {
		e := c.state.Log[number-1]
		note, err := c.note(tx, number)
		return chat.Join(chat.Time(e.Time), chat.Plain(" · "), c.tellWithNote(e, note)), err
	})
}
