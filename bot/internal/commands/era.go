package commands

import (
	"context"
	"slices"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/store"
)

// eraMark goes between a control's id and the era in which it was made. After a restore the
// numbers in an older control, of a game, an order, a draft or a match, may mean something else.
const eraMark = "~"

// The controls that outlast a restore. Any other is good in its own era alone.
var (
	numberless = []controlKind{cancelControl, ruleControl, learnControl, forgetControl, deleteControl}
	// These mean the same for as long as their first argument names the same game, or league.
	ofOneGame = []controlKind{
		acceptControl, withdrawControl, resignControl, recapControl, playControl, showMeControl, logControl,
		planControl, listQueueControl, clearQueueControl, claimControl, resumeControl, agreeForceControl, declineForceControl,
	}
	ofOneLeague = []controlKind{leagueJoinControl, leagueStandingsControl, leaguePairingsControl}
)

var errEarlierEra = refusef("Umpire has gone back to a backup since that button was made, so it did nothing. " +
	"/game list shows your games as they stand, and /help what you can do.")

// checkEra takes the era off the pressed control's id, and refuses one that may have changed its meaning.
func (c *call) checkEra() error {
	id, era, _ := strings.Cut(string(c.Control), eraMark)
	c.Control = chat.ControlID(id)
	parts := strings.Split(id, ":")
	kind, number := controlKind(parts[0]), arguments(append(parts[1:], c.Picked...)).number(0)
	if records.Era(era) == c.era || slices.Contains(numberless, kind) {
		return nil
	}
	kept, err := records.Read(c.Store, func(tx *store.Tx) (records.Survivors, error) {
		return records.SurvivorsOf(tx, c.Server, records.Era(era))
	})
	if err != nil || slices.Contains(ofOneGame, kind) && number <= kept.Games || slices.Contains(ofOneLeague, kind) && number <= kept.Leagues {
		return err
	}
	return errEarlierEra
}

// markEra gives a message whose controls carry the present era.
func (s *Service) markEra(m chat.Message) chat.Message {
	if s.era == "" {
		return m
	}
	mark := chat.ControlID(eraMark + s.era)
	m.Rows = slices.Clone(m.Rows)
	for i, row := range m.Rows {
		m.Rows[i].Buttons = slices.Clone(row.Buttons)
		for j := range row.Buttons {
			m.Rows[i].Buttons[j].ID += mark
		}
		if row.Menu != nil {
			m.Rows[i].Menu = new(*row.Menu)
			m.Rows[i].Menu.ID += mark
		}
	}
	return m
}

// eraPlatform marks the controls of all that is posted.
type eraPlatform struct {
	chat.Platform
	service *Service
}

func (p eraPlatform) Post(ctx context.Context, to chat.ChannelID, key chat.PostKey, m chat.Message) (chat.MessageID, error) {
	return p.Platform.Post(ctx, to, key, p.service.markEra(m))
}

func (p eraPlatform) Edit(ctx context.Context, in chat.ChannelID, id chat.MessageID, m chat.Message) error {
	return p.Platform.Edit(ctx, in, id, p.service.markEra(m))
}

// mayBeLostThread reports whether a request that is in no game's thread may be in that of a
// game which was lost to a restore, or deleted with its server.
func (c *call) mayBeLostThread() bool {
	if c.Parent == "" || c.era != "" {
		return c.Parent != ""
	}
	deleted, err := records.Read(c.Store, records.Erasure{Server: records.DigestOf(c.Server)}.Done)
	return deleted || err != nil
}

func (c *call) refuseLostThread(playing []*match) error {
	list := c.listGames(playing)
	list.Text = chat.Lines(chat.Plain("This thread has no game. If it had one, that was deleted, or lost when Umpire went back to a backup. Say that in your game's own thread."), list.Text)
	return (*declined)(&list)
}
