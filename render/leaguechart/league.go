package leaguechart

import (
	"strconv"

	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/text"
	"umpire/render"
)

// Pictures draws a league's bracket or its map, if it has either yet.
func Pictures(l *leagues.League) []render.Picture {
	if bracket, seeded := Bracket(l); seeded {
		return render.DrawBracket(bracket)
	}
	if campaign, started := Campaign(l); started {
		return []render.Picture{render.DrawCampaign(campaign)}
	}
	return nil
}

func subtitle(l *leagues.League, format string) string {
	if l.Over {
		return text.Dotted(format, "Finished")
	}
	return text.Dotted(format, l.State.RoundTitle(l.State.Round))
}

// Bracket gives a league's knockout, or false until it has been seeded.
func Bracket(l *leagues.League) (render.Bracket, bool) {
	b, seeded := l.State.Bracket()
	chart := render.Bracket{Title: l.Name, Subtitle: subtitle(l, "Knockout")}
	for _, r := range b.Rounds {
		chart.Rounds = append(chart.Rounds, render.BracketRound{
			Title: r.Title, Pairings: lists.Map(r.Pairings, func(p season.Pairing) render.Pairing { return pairing(l, p) }),
		})
	}
	if b.ThirdPlace != nil {
		chart.ThirdPlace = new(pairing(l, *b.ThirdPlace))
	}
	return chart, seeded
}

func pairing(l *leagues.League, p season.Pairing) render.Pairing {
	m, _ := l.State.Match(p.Match)
	box := render.Pairing{Done: p.Done, Bye: p.Bye, Decider: decider(p, m.Result)}
	for i, slot := range p.Slots {
		box.Slots[i] = render.Slot{Name: l.Names.Of(slot.Player), Seed: slot.Seed, Won: slot.Player != season.Nobody && slot.Player == p.Winner}
		// A result that people gave may have no score.
		if slot.Scored && (m.Result.Score != game.Score{} || m.Result.Basis == season.Refereed) {
			box.Slots[i].Score = strconv.Itoa(slot.Score)
		}
	}
	return box
}

func decider(p season.Pairing, r season.Result) string {
	switch {
	case p.Winner == season.Nobody || p.Bye:
		return ""
	case p.Stands:
		return "The result was corrected too late to change who went on"
	case p.OnSeed:
		return "Drawn, so the higher seed won"
	case r.Basis == season.Forfeit:
		return "Won by forfeit"
	case r.Basis == season.Refereed && r.Score.Red == r.Score.Blue:
		return "Level score: won on fewer losses, or by resignation"
	}
	return ""
}

// Campaign gives a league's map, with its holders in the order of the standings, or false if it has none.
func Campaign(l *leagues.League) (render.Campaign, bool) {
	territories := l.State.Map()
	if len(territories) == 0 {
		return render.Campaign{}, false
	}
	chart := render.Campaign{Title: l.Name, Subtitle: subtitle(l, "Campaign")}
	for _, s := range l.OwnStandings() {
		if !s.Dropped {
			chart.Holders = append(chart.Holders, render.Holder{Number: int(s.Player), Name: l.Names.Of(s.Player)})
		}
	}
	for _, t := range territories {
		chart.Territories = append(chart.Territories, render.Territory{Name: t.Name, X: t.X, Y: t.Y, Holder: int(t.Holder)})
		if m, attacked := l.State.Match(t.Battle); attacked {
			chart.Attacks = append(chart.Attacks, render.Attack{Attacker: int(m.Players.Red), From: int(m.From), To: int(t.ID)})
		}
	}
	return chart, true
}
