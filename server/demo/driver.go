package demo

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"umpire/app"
	"umpire/app/games"
	"umpire/bot/discordtest"
	"umpire/engine/game"
	"umpire/engine/notation"
)

// maxOrders is far more than any game takes. It turns a game that would never end into an error.
const maxOrders = 3000

// Driver plays one game for two people of a Harness. They type and press as anyone would,
// and read the store only to think of an order.
type Driver struct {
	*Harness
	Server  *discordtest.Server
	Channel *discordtest.Channel
	Players game.PerSide[*discordtest.Person]
	Level   game.Level
	Seed    uint64
	// onExchange, if set, is shown each exchange once the posts that it caused are out.
	onExchange func(exchange)

	// secret counts the secret orders that have followed each public one.
	secret map[games.OrderNumber]uint64
	// Thread is set by Begin.
	Thread *discordtest.Channel
}

// exchange is a line typed or a button pressed, and the private reply.
type exchange struct {
	who            *discordtest.Person
	typed, pressed string
	reply          discordtest.Message
}

func (d *Driver) say(ctx context.Context, who *discordtest.Person, in *discordtest.Channel, line string) (discordtest.Message, error) {
	reply, err := who.Run(ctx, in, line)
	return reply, d.settle(ctx, exchange{who: who, typed: line, reply: reply}, err)
}

func (d *Driver) press(ctx context.Context, who *discordtest.Person, on discordtest.Message, label string) (discordtest.Message, error) {
	reply, err := who.Press(ctx, on, label)
	return reply, d.settle(ctx, exchange{who: who, pressed: label, reply: reply}, err)
}

func (d *Driver) settle(ctx context.Context, e exchange, err error) error {
	if err == nil {
		err = d.Bot.Idle(ctx)
	}
	if err == nil && d.onExchange != nil {
		d.onExchange(e)
	}
	return err
}

// Begin has red challenge blue, with more options of /game new, and blue accept.
func (d *Driver) Begin(ctx context.Context, options string) error {
	posts, threads := len(d.Channel.Messages()), len(d.Channel.Threads())
	reply, err := d.say(ctx, d.Players.Red, d.Channel, strings.TrimSpace("/game new opponent:@"+d.Players.Blue.Name+" "+options))
	if err != nil {
		return err
	}
	if len(d.Channel.Messages()) == posts {
		return fmt.Errorf("no challenge was posted: %s", reply.Text())
	}
	if reply, err = d.press(ctx, d.Players.Blue, d.Channel.Messages()[posts], "Accept"); err != nil {
		return err
	}
	if len(d.Channel.Threads()) == threads {
		return fmt.Errorf("no thread was opened: %s", reply.Text())
	}
	d.Thread = d.Channel.Threads()[threads]
	return nil
}

// Game gives the game as the side to act knows it, or as anyone does once it is over.
func (d *Driver) Game() (games.Seen, error) {
	id, err := d.Bot.Games.InThread(app.ServerID(d.Server.ID), app.ChannelID(d.Thread.ID))
	if err != nil {
		return games.Seen{}, err
	}
	g, err := d.Bot.Games.Watch(id)
	if err != nil || g.ToAct == game.Nobody {
		return g, err
	}
	return d.Bot.Games.Open(app.Actor{Person: *g.Players.Of(g.ToAct), Server: id.Server}, id.Number)
}

// NextCommand gives the command that the side to act will type.
func (d *Driver) NextCommand(now games.Seen) (string, error) {
	order, err := now.Suggest(d.Level, d.Seed*maxOrders+uint64(now.Head.Number)+d.secret[now.Head.Number])
	if err != nil {
		return "", err
	}
	return CommandFor(now.View(), order), nil
}

// CommandFor writes an order as it is entered in Discord, where nothing is quoted.
func CommandFor(view game.View, order game.Order) string {
	line, options := "/"+string(order.Verb), notation.Options(view, order)
	for _, name := range notation.OrderOptions(order.Verb) {
		if options[name] != "" {
			line += " " + name + ":" + options[name]
		}
	}
	return line
}

// PlayOrder has the side to act type an order and confirm its preview.
func (d *Driver) PlayOrder(ctx context.Context, now games.Seen) error {
	line, err := d.NextCommand(now)
	if err != nil {
		return err
	}
	who := *d.Players.Of(now.ToAct)
	reply, err := d.say(ctx, who, d.Thread, line)
	if err == nil {
		reply, err = d.press(ctx, who, reply, "Confirm")
	}
	if err != nil {
		return fmt.Errorf("%s: %w", line, err)
	}
	after, err := d.Game()
	switch {
	case err != nil || after.Head != now.Head:
		return err
	case !strings.Contains(reply.Text(), "Noted in secret"):
		return fmt.Errorf("%s was not played: %s", line, reply.Text())
	}
	if d.secret == nil {
		d.secret = map[games.OrderNumber]uint64{}
	}
	d.secret[now.Head.Number]++
	return nil
}

// PlayUntil plays orders until the game is over or, if there is a test, it is met.
func (d *Driver) PlayUntil(ctx context.Context, enough func(games.Seen) bool) (games.Seen, error) {
	for range maxOrders {
		now, err := d.Game()
		if err != nil || now.Stage != games.Playing || enough != nil && enough(now) {
			return now, err
		}
		if err := d.PlayOrder(ctx, now); err != nil {
			return now, err
		}
	}
	return games.Seen{}, errors.New("the game did not end")
}
