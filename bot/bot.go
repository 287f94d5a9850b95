// Package bot is the chat front end. It parses what people type and press, calls a use-case, and words the answer.
package bot

import (
	"context"
	"errors"
	"maps"
	"strings"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/services"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/commands/gamecmd"
	"umpire/bot/internal/commands/helpcmd"
	"umpire/bot/internal/commands/leaguecmd"
	"umpire/bot/internal/commands/learncmd"
	"umpire/bot/internal/commands/librarycmd"
	"umpire/bot/internal/commands/mecmd"
	"umpire/bot/internal/commands/ordercmd"
	"umpire/bot/internal/commands/recordcmd"
	"umpire/bot/internal/commands/tablecmd"
	"umpire/bot/internal/commands/webcmd"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/drafts"
	"umpire/bot/internal/posts"
	"umpire/bot/internal/show"
	"umpire/internal/lists"
	"umpire/internal/panics"
)

// Bot is the chat.Handler.
type Bot struct {
	app     *services.Services
	parts   *commands.Parts
	poster  *posts.Poster
	presses map[controls.Kind]commands.Handler
}

// New makes the bot, and joins it to the use-cases, which must not have started.
func New(uses *services.Services, platform chat.Platform) *Bot {
	b := &Bot{app: uses, presses: map[controls.Kind]commands.Handler{controls.Cancel: cancel}}
	b.poster = posts.New(uses, eraPlatform{platform, b})
	b.parts = &commands.Parts{Services: uses, Poster: b.poster}
	drafts.Tidy(uses)
	leaguecmd.Post(b.poster)
	// This is the order of the reference.
	for _, family := range []commands.Family{
		gamecmd.Family(), ordercmd.Family().AsScreens(chat.OrderScreen), gamecmd.Corrections(),
		tablecmd.Family().AsScreens(chat.TableScreen), webcmd.Family(), helpcmd.Family(), learncmd.Family(),
		mecmd.Family(), librarycmd.Family(), leaguecmd.Family(), recordcmd.Family(),
	} {
		b.parts.Commands = append(b.parts.Commands, family.Commands...)
		maps.Copy(b.presses, family.Presses)
	}
	return b
}

// OfferBoard has /open and the games' posts lead to the web board. Call it before the use-cases start.
func (b *Bot) OfferBoard(links commands.Links) { b.parts.Links, b.poster.HasBoard = links, true }

func cancel(*commands.Call) (chat.Reply, error) {
	return chat.Say(chat.Plain("Cancelled. Nothing has changed.")), nil
}

// Commands lists what to register.
func (b *Bot) Commands() []chat.Command {
	return lists.Map(b.parts.Commands, func(c commands.Command) chat.Command { return c.Command })
}

func (b *Bot) call(ctx context.Context, request chat.Request) *commands.Call {
	return &commands.Call{Parts: b.parts, Request: legible(request), Context: ctx}
}

// Handle answers a command or a press.
func (b *Bot) Handle(ctx context.Context, request chat.Request) chat.Reply {
	const attempts = 5
	for attempt := 1; ; attempt++ {
		c := b.call(ctx, request)
		reply, err := panics.Catch(func() (chat.Reply, error) { return b.answer(c) })
		if errors.Is(err, app.ErrConflict) && attempt < attempts {
			continue
		}
		if err != nil {
			reply = c.Explain(err)
		}
		if reply.Screen = c.Screen; c.About != nil {
			reply = b.withNews(c, *c.About, reply)
		}
		reply.Message = b.markEra(reply.Message)
		return reply
	}
}

func (b *Bot) answer(c *commands.Call) (chat.Reply, error) {
	if c.Server == "" {
		return chat.Reply{}, commands.Refusef("Umpire's commands work in a server, not in direct messages.")
	}
	if err := b.app.CheckFresh(c.Req()); err != nil {
		return chat.Reply{}, err
	}
	if c.Control != "" {
		return b.press(c)
	}
	cmd, known := c.Find(c.Command)
	if !known {
		return chat.Reply{}, commands.Refusef("There is no command /%s. Try /help.", c.Command)
	}
	c.ReadLabels(cmd)
	if err := c.TidyOptions(cmd.Options); err != nil {
		return chat.Reply{}, err
	}
	return cmd.Run(c)
}

func (b *Bot) press(c *commands.Call) (chat.Reply, error) {
	id, era, _ := strings.Cut(string(c.Control), eraMark)
	kind, args := controls.Parse(chat.ControlID(id), c.Picked)
	c.Args = args
	if err := b.checkEra(c, kind, services.Era(era)); err != nil {
		return chat.Reply{}, err
	}
	answer, known := b.presses[kind]
	if !known {
		return chat.Reply{}, commands.Refusef("That button no longer works. /help says what you can do now.")
	}
	return answer(c)
}

// withNews leads a reply with the caller's private notices, since a thread has no private posts. It also
// tries a parked game's posts again, and says why they were held.
func (b *Bot) withNews(c *commands.Call, g games.Seen, reply chat.Reply) chat.Reply {
	notices, err := b.app.Games.ReadNotices(g)
	if err != nil {
		b.app.Log.Error("cannot pass on secret news", "game", g.ID, "error", err)
	}
	// A notice is shown once, so its screen stays.
	reply.Text, reply.Lasting = chat.Paragraphs(show.Notices(notices), reply.Text), len(notices) > 0
	if g.Parked == "" {
		return reply
	}
	if len(c.Missing) == 0 {
		b.app.Queue.Resume(g.ID.Lane())
	}
	reply.Text = chat.Paragraphs(reply.Text, show.ParkedNote(g.Game))
	return reply
}

// Suggest completes the focused option.
func (b *Bot) Suggest(ctx context.Context, request chat.Request) []chat.Suggestion {
	c := b.call(ctx, request)
	cmd, _ := c.Find(request.Command)
	if cmd.Suggest == nil {
		return nil
	}
	all, err := panics.Catch(func() ([]chat.Suggestion, error) {
		c.ReadLabels(cmd)
		return cmd.Suggest(c)
	})
	if err != nil && !commands.IsRefusal(err) {
		b.app.Log.Error("cannot suggest", "command", request.Command, "error", err)
	}
	return commands.Narrow(all, c.Option(c.Focused))
}

// ThreadChanged stops a game when its thread is locked, and lets it go on when that is unlocked.
func (b *Bot) ThreadChanged(server app.ServerID, thread app.ChannelID, locked bool) {
	if err := b.poster.ThreadChanged(server, thread, locked); err != nil {
		b.app.Log.Error("cannot follow a change to a thread", "server", server, "error", err)
	}
}

// TurnedAway notes that a person's request failed through no fault of theirs.
func (b *Bot) TurnedAway(server app.ServerID, who app.UserID) {
	b.app.Deadlines.TurnedAway(server, who)
}
