package commands

import (
	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
)

func gameDrawCommand() command {
	return command{
		Command: chat.Command{Name: "game draw", About: "Offer or accept a draw. An organiser can declare one", Options: []chat.Option{reasonOption}},
		run: func(c *call) (chat.Reply, error) {
			m, _, err := c.disputed()
			if err != nil {
				return chat.Reply{}, err
			}
			return c.ask(m, records.Motion{Kind: records.Drawn}, "The game would end now, as a draw.", records.Remark{})
		},
	}
}

func (s *Service) agreeDraw(p proposal) (*change, error) {
	kind := records.Drawn
	if p.Decided {
		kind = records.Ruled
	}
	return s.conclude(p.match, kind, game.Nobody, game.Draw, "The game ends as a draw.")
}
