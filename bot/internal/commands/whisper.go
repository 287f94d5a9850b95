package commands

import (
	"context"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

// keptWhispers is how many lines of secret news wait for a side.
const keptWhispers = 12

// whisper keeps secret news for the side's next private reply, since a thread has no private posts.
func (s *Service) whisper(tx *store.Tx, m *match, side game.Side, news []string) error {
	if len(news) == 0 {
		return nil
	}
	_, err := records.Whispers.Edit(tx, m.ID.For(side), func(kept *[]string) {
		*kept = append(*kept, news...)
		*kept = (*kept)[max(0, len(*kept)-keptWhispers):]
	})
	if err != nil {
		return err
	}
	return s.writeDirectly(tx, directMessage{Game: m.ID, To: side, Text: whispered(news)})
}

func whispered(news []string) chat.Text {
	lines := []chat.Text{chat.Bold("For your eyes only")}
	for _, item := range news {
		lines = append(lines, chat.Plain("• "+item))
	}
	return chat.Lines(lines...)
}

// withWhispers leads a reply with the caller's secret news of the game that it is about.
func (c *call) withWhispers(reply chat.Reply) chat.Reply {
	if c.about == nil || c.about.side(c.From.ID) == game.Nobody {
		return reply
	}
	key := c.about.ID.For(c.about.side(c.From.ID))
	find := func(tx *store.Tx) ([]string, error) {
		news, _, err := records.Whispers.Find(tx, key)
		return news, err
	}
	news, err := records.Read(c.Store, find)
	if len(news) > 0 {
		err = c.Store.Update(func(tx *store.Tx) (err error) {
			if news, err = find(tx); err != nil {
				return err
			}
			return records.Whispers.Delete(tx, key)
		})
	}
	if err != nil {
		c.Log.Error("cannot pass on secret news", "game", c.about.ID, "error", err)
	}
	if len(news) > 0 {
		reply.Text = paragraphs(whispered(news), reply.Text)
	}
	return reply
}

const directJob jobs.Kind[directMessage] = "direct"

// directMessage is addressed to a seat, so that no job holds a person's id.
type directMessage struct {
	Game records.GameID `json:"game"`
	To   game.Side      `json:"to"`
	Text chat.Text      `json:"text"`
}

// recipient gives the game and its player, who is "" unless they have asked for direct messages.
func (d directMessage) recipient(tx *store.Tx) (*match, chat.UserID, error) {
	m, err := loadHeading(tx, d.Game)
	if err != nil {
		return nil, "", err
	}
	user := m.Players.Of(d.To).ID
	preferred, err := preferencesOf(tx, d.Game.Server, user)
	if !preferred.DirectMessages {
		user = ""
	}
	return m, user, err
}

// writeDirectly uses a lane of its own, so that closed direct messages never hold a game up.
func (s *Service) writeDirectly(tx *store.Tx, d directMessage) error {
	if _, user, err := d.recipient(tx); user == "" {
		return err
	}
	return directJob.Add(s.Queue, tx, "direct/"+jobs.Lane(d.Game.Key()), d)
}

func (s *Service) postDirectly(ctx context.Context, job jobs.Job, d directMessage) error {
	var m *match
	var user chat.UserID
	err := s.Store.View(func(tx *store.Tx) (err error) {
		m, user, err = d.recipient(tx)
		return err
	})
	if user == "" {
		return err
	}
	channel, err := s.Platform.DirectChannel(ctx, user)
	if err == nil {
		_, err = s.Platform.Post(ctx, channel, job.PostKey(), chat.Message{Text: chat.Lines(m.link(), d.Text)})
	}
	return unlessLasting(err)
}

func (s *Service) callDirectly(tx *store.Tx, ch *change) error {
	if !ch.handsOff() {
		return nil
	}
	return s.writeDirectly(tx, directMessage{Game: ch.After.ID, To: ch.After.ToAct, Text: chat.Bold("Your move.")})
}
