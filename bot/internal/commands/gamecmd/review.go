package gamecmd

import (
	"context"
	"fmt"
	"time"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/render"
)

// How long a person waits for a review before they are told how far it has come, and how long a script does.
const (
	reviewPatience = 30 * time.Second
	scriptPatience = 10 * time.Minute
)

func review(c *commands.Call, g games.Seen) (chat.Reply, error) {
	patience := reviewPatience
	if c.Scripted {
		patience = scriptPatience
	}
	ctx, cancel := context.WithTimeout(c.Context, patience)
	defer cancel()
	a, err := c.Games.AwaitAnalysis(ctx, g)
	if err != nil {
		return chat.Reply{}, err
	}
	if !a.Done {
		reply := chat.Say(chat.Plainf("I am still working through game %d, and have done %d%%.", g.ID.Number, a.Percent))
		reply.Rows = controls.Rows(controls.Button("Show the review", chat.Primary, controls.Review.ID(g.ID.Number)))
		return reply, nil
	}
	reply := chat.Say(chat.Join(chat.Bold(fmt.Sprintf("Review of game %d.", g.ID.Number)), chat.Plain(" "), show.Verdict(g.Game)))
	for _, line := range a.Summary {
		reply.Text = chat.Lines(reply.Text, chat.Plain(line))
	}
	reply.Files = show.Pictures(c.Log, "review", func() ([]render.Picture, error) {
		return []render.Picture{render.DrawReview(a.Review, game.PerSide[string]{Red: g.Players.Red.Name, Blue: g.Players.Blue.Name})}, nil
	})
	var buttons []chat.Button
	for i, l := range a.Lessons {
		reply.Text = chat.Paragraphs(reply.Text, lessonWords(i+1, l))
		reply.Files = append(reply.Files, lessonBoard(c, i+1, l)...)
		if g.Viewer() != game.Nobody {
			buttons = append(buttons, controls.Button(fmt.Sprint("Play on from ", i+1), chat.Quiet, controls.PlayOn.ID(g.ID.Number, int(l.From))))
		}
	}
	if len(a.Lessons) == 0 {
		reply.Text = chat.Paragraphs(reply.Text, chat.Plain("I found no order that another would clearly have bettered."))
	}
	reply.Rows = controls.Rows(buttons...)
	return reply, nil
}

func lessonWords(n int, l games.Lesson) chat.Text {
	return chat.Lines(
		chat.Join(chat.Bold(fmt.Sprintf("%d. %s in %s", n, l.Side.Title(), games.TurnName(l.Turn))), chat.Plainf(" (order %d) gave up %s of chance.", l.Number, games.PointsWords(l.Cost))),
		chat.Plainf("Played: %s.", l.PlayedWords),
		chat.Plainf("Better: %s. %s", l.BetterWords, l.Reason),
	)
}

func lessonBoard(c *commands.Call, n int, l games.Lesson) []chat.File {
	return show.Pictures(c.Log, fmt.Sprint("decision-", n), func() ([]render.Picture, error) {
		picture, err := render.Board(render.Scene{
			View: l.Preview.View, Marks: show.MarksOf(l.Preview.Events), Caption: fmt.Sprintf("Decision %d. Better: %s", n, l.BetterWords),
			Focus: append(show.CloseUp(l.Before, l.Preview, l.Better), show.UnitPoints(l.Before, l.Played.Unit())...),
		})
		return []render.Picture{picture}, err
	})
}

func playOn(c *commands.Call, g games.Seen) (chat.Reply, error) {
	if err := c.MayPostIn(g.Channel); err != nil {
		return chat.Reply{}, err
	}
	made, err := c.Games.PlayOn(c.Req(), g, games.OrderNumber(max(c.Args.Number(1), 0)))
	return chat.Say(chat.Plain(gameOn(made.HostSide()))), err
}
