package server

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

// sitting is two people at one game of a rehearsal. They type and press as anyone would,
// and read the store only to think of an order.
type sitting struct {
	*rehearsal
	server  *discordtest.Server
	channel *discordtest.Channel
	players game.PerSide[*discordtest.Person]
	level   game.Level
	seed    uint64
	// witness, if set, is shown each exchange once the posts that it caused are out.
	witness func(exchange)

	// secret counts the secret orders that have followed each public one.
	secret map[games.OrderNumber]uint64
	// thread is set by begin.
	thread *discordtest.Channel
}

// exchange is a line typed or a button pressed, and the private reply.
type exchange struct {
	who            *discordtest.Person
	typed, pressed string
	reply          discordtest.Message
}

func (s *sitting) say(ctx context.Context, who *discordtest.Person, in *discordtest.Channel, line string) (discordtest.Message, error) {
	reply, err := who.Run(ctx, in, line)
	return reply, s.settle(ctx, exchange{who: who, typed: line, reply: reply}, err)
}

func (s *sitting) press(ctx context.Context, who *discordtest.Person, on discordtest.Message, label string) (discordtest.Message, error) {
	reply, err := who.Press(ctx, on, label)
	return reply, s.settle(ctx, exchange{who: who, pressed: label, reply: reply}, err)
}

func (s *sitting) settle(ctx context.Context, e exchange, err error) error {
	if err == nil {
		err = s.bot.Idle(ctx)
	}
	if err == nil && s.witness != nil {
		s.witness(e)
	}
	return err
}

// begin has red challenge blue, with more options of /game new, and blue accept.
func (s *sitting) begin(ctx context.Context, options string) error {
	posts, threads := len(s.channel.Messages()), len(s.channel.Threads())
	reply, err := s.say(ctx, s.players.Red, s.channel, strings.TrimSpace("/game new opponent:@"+s.players.Blue.Name+" "+options))
	if err != nil {
		return err
	}
	if len(s.channel.Messages()) == posts {
		return fmt.Errorf("no challenge was posted: %s", reply.Text())
	}
	if reply, err = s.press(ctx, s.players.Blue, s.channel.Messages()[posts], "Accept"); err != nil {
		return err
	}
	if len(s.channel.Threads()) == threads {
		return fmt.Errorf("no thread was opened: %s", reply.Text())
	}
	s.thread = s.channel.Threads()[threads]
	return nil
}

// standing gives the game as the side to act knows it, or as anyone does once it is over.
func (s *sitting) standing() (games.Seen, error) {
	id, err := s.bot.Games.InThread(app.ServerID(s.server.ID), app.ChannelID(s.thread.ID))
	if err != nil {
		return games.Seen{}, err
	}
	g, err := s.bot.Games.Watch(id)
	if err != nil || g.ToAct == game.Nobody {
		return g, err
	}
	return s.bot.Games.Open(app.Actor{Person: *g.Players.Of(g.ToAct), Server: id.Server}, id.Number)
}

// think gives the command that the side to act will type.
func (s *sitting) think(now games.Seen) (string, error) {
	order, err := now.Suggest(s.level, s.seed*maxOrders+uint64(now.Head.Number)+s.secret[now.Head.Number])
	if err != nil {
		return "", err
	}
	return commandFor(now.View(), order), nil
}

// commandFor writes an order as it is entered in Discord, where nothing is quoted.
func commandFor(view game.View, order game.Order) string {
	line, options := "/"+string(order.Verb), notation.Options(view, order)
	for _, name := range notation.OrderOptions(order.Verb) {
		if options[name] != "" {
			line += " " + name + ":" + options[name]
		}
	}
	return line
}

// playOrder has the side to act type an order and confirm its preview.
func (s *sitting) playOrder(ctx context.Context, now games.Seen) error {
	line, err := s.think(now)
	if err != nil {
		return err
	}
	who := *s.players.Of(now.ToAct)
	reply, err := s.say(ctx, who, s.thread, line)
	if err == nil {
		reply, err = s.press(ctx, who, reply, "Confirm")
	}
	if err != nil {
		return fmt.Errorf("%s: %w", line, err)
	}
	after, err := s.standing()
	switch {
	case err != nil || after.Head != now.Head:
		return err
	case !strings.Contains(reply.Text(), "Noted in secret"):
		return fmt.Errorf("%s was not played: %s", line, reply.Text())
	}
	if s.secret == nil {
		s.secret = map[games.OrderNumber]uint64{}
	}
	s.secret[now.Head.Number]++
	return nil
}

// playUntil plays orders until the game is over or, if there is a test, it is met.
func (s *sitting) playUntil(ctx context.Context, enough func(games.Seen) bool) (games.Seen, error) {
	for range maxOrders {
		now, err := s.standing()
		if err != nil || now.Stage != games.Playing || enough != nil && enough(now) {
			return now, err
		}
		if err := s.playOrder(ctx, now); err != nil {
			return now, err
		}
	}
	return games.Seen{}, errors.New("the game did not end")
}
