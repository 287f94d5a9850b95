package web

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strconv"

	"umpire/app"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/text"
	"umpire/render"
	"umpire/render/leaguechart"
	"umpire/web/internal/wire"
)

func leagueLine(l leagues.Heading) wire.LeagueLine {
	return wire.LeagueLine{Number: l.ID.Number, Name: l.Name, Over: l.Over}
}

// leagueCall is a request about one of the leagues of the caller's server.
type leagueCall struct {
	call
	league *leagues.League
}

func inLeague[Out any](b *Board, answer func(leagueCall) (Out, error)) http.Handler {
	return signedIn(b, func(c call, _ none) (out Out, err error) {
		l, err := b.app.Leagues.Get(leagues.ID{Server: c.Server, Number: c.number()})
		if err != nil {
			return out, err
		}
		return answer(leagueCall{c, l})
	})
}

// part is the round or the player in the path, or else 0.
func (c leagueCall) part() int {
	number, _ := strconv.Atoi(c.PathValue("part"))
	return number
}

// entrant gives Nobody no name.
func (c leagueCall) entrant(p season.Player) wire.Player {
	if p == season.Nobody {
		return wire.Player{}
	}
	return c.player(c.league.Person(p))
}

func league(c leagueCall) (wire.League, error) {
	l := c.league
	page := wire.League{
		LeagueLine: leagueLine(l.Heading), About: l.Progress(), Round: l.State.Round, Rounds: roundLines(l), HasMap: len(l.State.Map()) > 0,
		Revision:  fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, len(l.State.Log), l.Name, l.Names))),
		Standings: c.standings(), Teams: c.teamStandings(), Waiting: lists.Map(l.State.WaitingList(), c.entrant),
	}
	if l.State.Stage == season.Running && !l.State.Deadline.IsZero() && len(l.State.Unfinished()) > 0 {
		page.Due = l.Due
	}
	if l.Over {
		page.Title = new(c.title(l.Title()))
	}
	if bracket, seeded := leaguechart.Bracket(l); seeded {
		page.Bracket = &bracket
	}
	return page, nil
}

func scenarioWords(l *leagues.League, s season.Scenario) string {
	return text.Dotted(l.MissionName(s), cmp.Or(s.Map, l.Setup.Map))
}

func campaignMap(c leagueCall) (wire.CampaignMap, error) {
	l := c.league
	chart, started := leaguechart.Campaign(l)
	if !started {
		return wire.CampaignMap{}, app.NotFound.Errorf("Only a campaign that has started has a map.")
	}
	picture := render.DrawCampaign(chart)
	return wire.CampaignMap{PNG: picture.Data, Alt: picture.Alt, Territories: lists.Map(l.State.Map(), func(t season.Territory) wire.Territory {
		battle, _ := l.State.Match(t.Battle)
		return wire.Territory{Name: t.Name, Holder: c.entrant(t.Holder), Scenario: scenarioWords(l, t.Scenario), Attacker: l.Names.Of(battle.Players.Red)}
	})}, nil
}

func (b *Board) lists(c leagueCall) ([]wire.List, error) {
	all, err := b.app.Leagues.Lists(c.Actor, c.league)
	return lists.Map(all, func(list leagues.List) wire.List {
		line := wire.List{
			Number: list.Player, Player: c.entrant(list.Player), Hidden: list.Hidden,
			Force: list.Force, Faction: list.Cost.Faction, Cost: library.Points(list.Cost.Points),
		}
		if c.league.State.Lists.Approve {
			line.State = list.State
		}
		return line
	}), err
}

func (b *Board) list(c leagueCall) ([]game.Card, error) {
	force, err := b.app.Leagues.ListOf(c.Actor, c.league, season.Player(c.part()))
	return force.Cards, err
}
