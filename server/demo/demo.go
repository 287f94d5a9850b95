// Package demo plays a scripted game through the real bot, on a stand-in for Discord. The
// end-to-end tests use its Harness and Driver too.
package demo

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"

	"umpire/app"
	"umpire/app/games"
	"umpire/bot/discord"
	"umpire/bot/discordtest"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/internal/names"
	"umpire/server"
)

// seeds give games that are worth watching, and that show a rescue.
var seeds = map[game.Size]uint64{game.Quick: 1, game.Standard: 10}

// Options choose a demonstration.
type Options struct {
	// Dir receives transcript.md and its pictures.
	Dir string
	// Rules is the default ruleset if empty.
	Rules game.RulesetID
	// Seed fixes the dice and the players' choices. Without one, the game shows a rescue.
	Seed *uint64
	// Out is told the result, and Err how the game is going.
	Out, Err io.Writer
}

// Run plays a whole game through the real bot and a stand-in Discord on loopback, and leaves a
// transcript.
func Run(ctx context.Context, options Options) error {
	if err := engine.CheckSetup(game.Setup{Rules: options.Rules}); err != nil {
		return err
	}
	rules, size := chooseGame(options.Rules)
	options.Seed = cmp.Or(options.Seed, new(seeds[size]))
	data, err := os.MkdirTemp("", "umpire-demo-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(data)
	local, err := discordtest.New(discordtest.Config{})
	if err != nil {
		return err
	}
	defer local.Close()
	h := &Harness{Discord: local, Timing: discord.LocalTiming(), Wiring: server.Wiring{
		Data: data,
		Env:  app.Env{Clock: clock.NewManual(discordtest.Epoch), Secrets: server.SeededSecrets(*options.Seed), Log: server.Config{LogLevel: slog.LevelWarn}.Logger(options.Err)},
	}}
	if err := h.Start(ctx); err != nil {
		return err
	}
	err = h.demonstrate(ctx, options, fmt.Sprintf("rules:%s size:%s", rules, size))
	for _, violation := range local.TakeViolations() {
		err = errors.Join(err, errors.New("the bot broke a rule of Discord's: "+violation))
	}
	return errors.Join(err, h.Stop())
}

// chooseGame picks a quick game of the default ruleset, so that a first look
// is short, and a standard game of any other.
func chooseGame(rules game.RulesetID) (game.RulesetID, game.Size) {
	usual := engine.Catalogue().Rulesets[0].ID
	if rules == "" || names.Same(string(rules), string(usual)) {
		return usual, game.Quick
	}
	return rules, game.Standard
}

func (h *Harness) demonstrate(ctx context.Context, options Options, challenge string) error {
	club := h.Discord.AddServer("The Club")
	d := &Driver{
		Harness: h, Server: club, Channel: club.AddChannel("games"), Level: game.Hard, Seed: *options.Seed,
		Players: game.PerSide[*discordtest.Person]{Red: club.AddPerson("Ruby"), Blue: club.AddPerson("Cobalt")},
	}
	t, err := newTranscript(options, d.Channel)
	if err != nil {
		return err
	}
	d.onExchange = t.add
	t.heading("The challenge")
	if err := d.Begin(ctx, challenge); err != nil {
		return errors.Join(err, t.close())
	}
	turn, handOffs, awaited := -1, 0, game.Nobody
	end, err := d.PlayUntil(ctx, func(now games.Seen) bool {
		if now.ToAct != awaited {
			handOffs, awaited = handOffs+1, now.ToAct
		}
		if view := now.View(); view.Turn != turn {
			turn = view.Turn
			title := fmt.Sprint("Turn ", turn)
			if turn == 0 {
				title = "Setting up"
			}
			t.heading(title)
			fmt.Fprintln(options.Err, title+"…")
		}
		return t.err != nil
	})
	if err := errors.Join(err, t.close()); err != nil {
		return err
	}
	outcome := "a draw"
	if end.Result.Winner != game.Draw {
		outcome = game.Side(end.Result.Winner).Title() + " wins"
	}
	_, err = fmt.Fprintf(options.Out, "%s: %s, Red %d and Blue %d, after %d orders.\nIts thread has %d posts, for %d hand-offs.\nRead %s, which shows %d pictures.\n",
		end.Title, outcome, end.Result.Score.Red, end.Result.Score.Blue, end.Head.Number, len(d.Thread.Messages()), handOffs, t.path(), t.pictures)
	return err
}
