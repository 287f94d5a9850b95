package posts

import (
	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
)

// withBoard adds the way to the web board, if there is one, to a post's buttons.
func (p *Poster) withBoard(rows []chat.Row, id games.ID) []chat.Row {
	if !p.HasBoard {
		return rows
	}
	var buttons []chat.Button
	for _, row := range rows {
		buttons = append(buttons, row.Buttons...)
	}
	return controls.Rows(append(buttons, controls.Button("Open board", chat.Quiet, controls.OpenBoard.ID(id.Number)))...)
}
