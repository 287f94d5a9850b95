package web

import (
	"errors"
	"slices"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/library"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/web/internal/wire"
)

// listedFinished is how many of a person's finished games are listed.
const listedFinished = 30

// guestChannel is where guests' games are said to be.
const guestChannel app.ChannelID = "web"

func heading(g games.Game, viewer app.UserID) wire.Heading {
	return wire.Heading{
		Number: g.ID.Number, Title: g.Title, Stage: g.Stage, Seat: g.Side(viewer), ToAct: g.ToAct, Result: g.Result,
		Players: game.PerSide[string]{Red: g.Players.Red.Name, Blue: g.Players.Blue.Name},
	}
}

func (b *Board) home(c call, _ none) (home wire.Home, err error) {
	played, gamesErr := b.app.Games.Played(c.Actor)
	finished := 0
	for _, g := range slices.Backward(played) {
		if g.Stage == games.Finished {
			finished++
		}
		if g.Stage != games.Withdrawn && (g.Stage != games.Finished || finished <= listedFinished) {
			home.Games = append(home.Games, heading(g, c.ID))
		}
	}
	if all := library.Catalogue(); b.options.Guests != "" {
		home.Menu = &wire.Menu{Rulesets: all.Rulesets, Missions: all.Missions, Maps: all.Maps, Levels: games.Levels(), Tunables: all.Tunables}
		home.Host = c.Name == hostName
	}
	held, leaguesErr := b.app.Leagues.List(c.Server)
	home.Leagues = lists.Map(held, leagueLine)
	return home, errors.Join(gamesErr, leaguesErr)
}

func (b *Board) newGame(c call, in wire.NewGame) (wire.Heading, error) {
	if b.options.Guests == "" {
		return wire.Heading{}, app.Forbidden.Errorf("Games start in Discord, with /game new.")
	}
	req, err := b.request(c, in.Key)
	if err == nil {
		err = b.start(req, in)
	}
	if err != nil && !errors.Is(err, app.ErrRepeated) {
		return wire.Heading{}, err
	}
	return b.latestGame(c)
}

func (b *Board) latestGame(c call) (wire.Heading, error) {
	id, err := b.app.Games.Latest(c.Actor)
	if err != nil {
		return wire.Heading{}, err
	}
	g, err := b.app.Sessions.Open(c.Session, id.Number)
	return heading(g.Game, c.ID), err
}

func (b *Board) start(req app.Request, in wire.NewGame) (err error) {
	setup := game.Setup{Rules: in.Rules, Mission: in.Mission, Size: in.Size, Map: in.Map, Tiebreak: in.Tiebreak}
	if setup.Values, err = library.ParseValues(in.Values); err != nil {
		return err
	}
	setup.Seats.Red.Force = in.Force
	switch {
	case in.Lesson:
		err = b.app.Tutorial.Start(req, guestChannel, "")
	case in.Level == "":
		_, err = b.app.Games.Challenge(req, guestChannel, b.guest("Guest").Person, setup, app.Untimed)
	case slices.Contains(games.Levels(), in.Level):
		_, err = b.app.Games.PlayComputer(req, guestChannel, setup, in.Level)
	default:
		err = app.Invalid.Errorf("The computer has no such level.")
	}
	return err
}

func rule(c call, _ none) (game.Rule, error) {
	_, found, ok := library.FindRule(game.RulesetID(c.PathValue("rules")), game.Slug(c.PathValue("slug")))
	if !ok {
		return found, app.NotFound.Errorf("There is no such rule.")
	}
	return found, nil
}
