package show

import (
	"fmt"

	"umpire/app/games"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/text"
)

// WhyAsk says how a force falls outside a challenge's terms.
func WhyAsk(offer *games.OpenOffer) string {
	if offer.Cost.Stated {
		return "Umpire cannot work out its points"
	}
	if offer.Cost.Own {
		return "its prices are not those of a built-in faction, or of the one that Red fields"
	}
	return "it costs more than Red's " + library.Points(offer.Most)
}

// Offer puts a force to a challenger. It attaches the whole force, since stated points say nothing of its profiles.
func Offer(g games.Game, offer *games.OpenOffer) chat.Message {
	var units []string
	for _, unit := range offer.Force.Units {
		units = append(units, fmt.Sprintf("%s ×%d", unit.Name, unit.Models))
	}
	files := []chat.File{{Name: "force.yaml", Data: offer.Seat.ForceFile}}
	if faction := offer.Seat.FactionFile; faction != nil {
		files = append(files, chat.File{Name: "faction.yaml", Data: faction})
	}
	against := "."
	if offer.Most > 0 {
		against = ", against your " + library.Points(offer.Most) + "."
	}
	return chat.Message{
		Text: chat.Lines(
			chat.Join(Mention(g.Players.Red), chat.Plain(", "), Mention(offer.By), chat.Plain(" accepts your challenge with "),
				chat.Bold(library.ForceWords(offer.Seat.Force, offer.Cost)), chat.Plain(against)),
			chat.Line(text.Dotted(units...)),
			chat.Plainf("The game begins only if you agree, because %s. What is attached has every profile.", WhyAsk(offer)),
		),
		Files: files,
		Rows: controls.Rows(
			controls.Button("Agree", chat.Primary, controls.AgreeForce.ID(g.ID.Number, offer.Mark())),
			controls.Button("Decline", chat.Quiet, controls.DeclineForce.ID(g.ID.Number, offer.Mark())),
		),
	}
}

// HouseTerms says how a game of a setup departs from the usual rules, if it does.
func HouseTerms(setup game.Setup) chat.Text {
	return chat.Lines(lists.Map(library.TermsOf(setup), chat.Plain)...)
}
