package commands

import (
	"encoding/hex"
	"encoding/json"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine"
	"umpire/engine/game"
)

const (
	asJSON     = "json"
	asPosition = "position"
)

func gameExportCommand() command {
	return command{
		Command: chat.Command{Name: "game export", About: "Download a finished game as JSON, or the present position as a position file", Options: []chat.Option{
			wordOption("as", "What to give (default: json for a finished game, and otherwise position)", asJSON, asPosition),
			gameNumberOption,
		}},
		run: gameExport,
	}
}

func gameExport(c *call) (chat.Reply, error) {
	m, err := c.remembered()
	if err != nil {
		return chat.Reply{}, err
	}
	switch as := c.option("as"); {
	case m.Stage == records.Finished && as != asPosition:
		return c.exportRecord(m)
	case as == asJSON:
		return chat.Reply{}, refusef("The JSON holds the dice secret, so it waits until the game is over. Until then, use as:position or /game log.")
	}
	position, err := m.Table.Position()
	reply := say(chat.Join(chat.Plain("The position in "), m.link(), chat.Plain(", without anyone's secret orders. Play on from it with "),
		chat.Code("/game new position:"), chat.Plain(".")))
	if len(m.Table.Tuned()) > 0 {
		reply.Text = chat.Lines(reply.Text, chat.Plain("The file does not hold this game's house values."))
	}
	reply.Files = []chat.File{{Name: m.fileName("-position.yaml"), Data: position}}
	return reply, err
}

// exportRecord leaves out secret orders even now, because a player may keep the same ones in other games.
func (s *Service) exportRecord(m *match) (chat.Reply, error) {
	h, err := s.history(m)
	if err != nil {
		return chat.Reply{}, err
	}
	final := m.view(game.Nobody)
	final.Map.Picture = nil
	export := game.Export{
		Title: m.Title, Rules: final.Rules, Mission: final.Mission, Winner: m.Result.Winner, Score: m.Result.Score,
		Final: final,
	}
	exportSecrets(&export, m.Secrets())
	for _, e := range h {
		export.Entries = append(export.Entries, game.ExportEntry{
			Number: uint64(e.Step.Number), Release: e.Release, Kind: string(e.Kind), Time: e.Time.UTC(), Side: e.Side,
			Order: e.Order, TakenBack: e.takenBack, Loaded: e.Loaded, Events: e.Events,
		})
	}
	data, err := json.MarshalIndent(export, "", " ")
	if len(data) > engine.MaxExport {
		return chat.Reply{}, refusef("This game's export is larger than the limit of %d MB. Use /game log instead.", engine.MaxExport>>20)
	}
	name := m.fileName(".json")
	reply := say(chat.Join(chat.Plain("The record of "), m.link(), chat.Plain(". Anyone can check its dice with "), chat.Code("umpire verify "+name), chat.Plain(".")))
	reply.Files = []chat.File{{Name: name, Data: data}}
	return reply, err
}

// exportSecrets also sets the format: the first, which every version verifies, unless the game has had several secrets.
func exportSecrets(export *game.Export, spans []records.SecretSpan) {
	export.Format, export.Commitment, export.Secret = 1, spans[0].Secret.Commitment(), hex.EncodeToString(spans[0].Secret[:])
	for _, span := range spans[1:] {
		export.Format = game.ExportFormat
		export.LaterSecrets = append(export.LaterSecrets, game.LaterSecret{
			From: uint64(span.From), Commitment: span.Secret.Commitment(), Secret: hex.EncodeToString(span.Secret[:]),
		})
	}
}
