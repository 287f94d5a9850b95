package commands

import (
	"fmt"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/league"
)

// holdWords says which disputes the league is waiting for, if it waits for nothing else.
func (sn *season) holdWords() chat.Text {
	holding := sn.state.Holding()
	if len(holding) == 0 {
		return nil
	}
	var named []string
	for _, m := range holding[:min(len(holding), reportsNamed)] {
		named = append(named, fmt.Sprintf("match %d (%s v %s)", m.ID, sn.names.Of(m.Players.Red), sn.names.Of(m.Players.Blue)))
	}
	if more := len(holding) - len(named); more > 0 {
		named = append(named, fmt.Sprint(more, " more"))
	}
	waiting := "The next round is"
	if sn.state.InLastRound() {
		waiting = "The title is"
	}
	return chat.Plainf("%s held up by the dispute over %s.", waiting, strings.Join(named, ", "))
}

// holdNotice has no text if the disputes have been settled since.
func (s *Service) holdNotice(sn *season) (chat.Message, error) {
	held := sn.holdWords()
	if held == nil {
		return chat.Message{}, nil
	}
	message, err := s.callOrganiser(sn)
	message.Text = chat.Lines(
		chat.Join(chat.Bold(sn.Name), chat.Plain(" · "), held),
		chat.Join(message.Text, chat.Plain(", not in that match: decide it with "), chat.Code("/league set-result"),
			chat.Plain(". Giving the same result upholds it.")),
	)
	return message, err
}

func (c leagueCall) withdrawDispute() (chat.Reply, error) {
	me, err := c.me()
	if err != nil {
		return chat.Reply{}, err
	}
	m, err := c.whichMatch(func() (league.Match, error) {
		mine := c.state.Select(func(m league.Match) bool { return m.Disputed && m.DisputedBy == me })
		if len(mine) == 0 {
			return league.Match{}, refusef("You have no open dispute in %s.", c.Name)
		}
		return mine[len(mine)-1], nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.change(func(a *amendment) (chat.Text, error) {
		text := chat.Plainf("You have withdrawn your dispute of match %d.", m.ID)
		if m.Open() {
			text = chat.Join(text, chat.Plain(" Either player can report it again."))
		}
		return text, a.enter(league.Event{Kind: league.Withdrew, Match: m.ID, Player: me}, "")
	})
}
