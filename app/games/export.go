package games

import (
	"encoding/json"

	"umpire/app"
	"umpire/engine"
	"umpire/engine/game"
)

// Export gives a finished game as JSON. It leaves out secret orders even now, because a player may keep the same ones in other games.
func (s *Service) Export(g Seen) ([]byte, error) {
	if g.Stage != Finished {
		return nil, app.Forbidden.Errorf("The JSON holds the dice secret, so it waits until the game is over.").With(app.ExportPosition)
	}
	h, err := s.history(g.Game)
	if err != nil {
		return nil, err
	}
	final, spans := g.Spectated().View(), g.Commitments()
	final.Map.Picture = nil
	// Every version verifies the first format, which has one secret.
	export := game.Export{
		Format: 1, Title: g.Title, Rules: final.Rules, Mission: final.Mission, Winner: g.Result.Winner, Score: g.Result.Score,
		Commitment: spans[0].Commitment, Secret: spans[0].Secret, Final: final,
	}
	if len(spans) > 1 {
		export.Format, export.LaterSecrets = game.ExportFormat, spans[1:]
	}
	for _, e := range h {
		export.Entries = append(export.Entries, game.ExportEntry{
			Number: uint64(e.Step.Number), DiceNonce: e.DiceNonce, Kind: string(e.Kind), Time: e.Time.UTC(), Side: e.Side,
			Order: e.Order, TakenBack: e.TakenBack, Loaded: e.Loaded, Events: e.Events,
		})
	}
	data, err := json.MarshalIndent(export, "", " ")
	if len(data) > engine.MaxExport {
		return nil, app.Limit.Errorf("This game's export is larger than the limit of %d MB.", engine.MaxExport>>20).With(app.ReadLog)
	}
	return data, err
}
