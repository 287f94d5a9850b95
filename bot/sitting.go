package bot

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/bot/internal/standin"
	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/notation"
	"umpire/store"
)

// maxOrders is far more than any game takes. It turns a game that would never end into an error.
const maxOrders = 3000

// sitting is two people at one game of a rehearsal. They type and press as anyone would,
// and read the store only to think of an order.
type sitting struct {
	*rehearsal
	server  *standin.Server
	channel *standin.Channel
	players game.PerSide[*standin.Person]
	level   engine.Level
	seed    uint64
	// witness, if set, is shown each exchange once the posts that it caused are out.
	witness func(exchange)

	// thread is set by begin.
	thread *standin.Channel
}

// exchange is a line typed or a button pressed, and the private reply.
type exchange struct {
	who            *standin.Person
	typed, pressed string
	reply          standin.Message
}

func (s *sitting) say(ctx context.Context, who *standin.Person, in *standin.Channel, line string) (standin.Message, error) {
	reply, err := who.Run(ctx, in, line)
	return reply, s.settle(ctx, exchange{who: who, typed: line, reply: reply}, err)
}

func (s *sitting) press(ctx context.Context, who *standin.Person, on standin.Message, label string) (standin.Message, error) {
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

// standing is a game as the store has it.
type standing struct {
	records.Game
	table engine.Game
}

func (s *sitting) standing() (standing, error) {
	return records.Read(s.bot.Store, func(tx *store.Tx) (standing, error) {
		id, err := records.Threads.Get(tx, records.ChannelKey(chat.ServerID(s.server.ID), chat.ChannelID(s.thread.ID)))
		if err != nil {
			return standing{}, err
		}
		return readStanding(tx, id)
	})
}

func readStanding(tx *store.Tx, id records.GameID) (now standing, err error) {
	if now.Game, err = records.Games.Get(tx, id.Key()); err == nil {
		now.table, err = records.State(tx, id, now.Head)
	}
	return now, err
}

// think gives the command that the side to act will type.
func (s *sitting) think(now standing) (string, error) {
	order, err := now.table.Suggest(s.level, s.seed*maxOrders+uint64(now.Head.Number)+uint64(now.Head.Aside))
	if err != nil {
		return "", err
	}
	return commandFor(now.table.View(now.ToAct), order), nil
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
func (s *sitting) playOrder(ctx context.Context, now standing) error {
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
	if err == nil && after.Head == now.Head {
		return fmt.Errorf("%s was not played: %s", line, reply.Text())
	}
	return err
}

// playUntil plays orders until the game is over or, if there is a test, it is met.
func (s *sitting) playUntil(ctx context.Context, enough func(standing) bool) (standing, error) {
	for range maxOrders {
		now, err := s.standing()
		if err != nil || now.Stage != records.Playing || enough != nil && enough(now) {
			return now, err
		}
		if err := s.playOrder(ctx, now); err != nil {
			return now, err
		}
	}
	return standing{}, errors.New("the game did not end")
}
